import type { ReactElement } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { PuzzleEntry } from '../../../protocol/coach.ts';
import { useSession } from '../../session/context.ts';
import { useAnswer } from '../../session/use-answer.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { Emblem } from '../decks/emblem.tsx';
import { useBack } from '../navigation.ts';
import './puzzles.css';

const RESULTS = { solved: 'Solved', helped: 'Solved with help', tried: 'Tried' } as const;

const isDone = ({ result }: PuzzleEntry): boolean => result === 'solved' || result === 'helped';

export function PuzzlesScreen(): ReactElement {
  const session = useSession();
  const listed = useAnswer('listPuzzles', {});
  const puzzles = listed.value?.puzzles ?? [];
  const problem = listed.problem?.text ?? listed.value?.problem;

  const start = ({ id }: PuzzleEntry): void => void session.send('startPuzzle', { id });
  const next = puzzles.find((puzzle) => !isDone(puzzle));
  const footer = puzzles.length > 0 && (
    <>
      <p className="ui-puzzles-about">
        <b>Defeat the enemy base this round, whatever the defender does.</b> Both hands are face up, and no
        deck or luck plays a part. Any winning line counts.
      </p>
      {next && (
        <Button tone="primary" onPress={() => start(next)}>
          Play puzzle {next.number}
        </Button>
      )}
    </>
  );
  const tally = puzzles.length > 0 && (
    <span className="ui-chip">
      {puzzles.filter(isDone).length} of {puzzles.length} solved
    </span>
  );

  return (
    <Page title="Puzzles" back={useBack()} tools={tally} footer={footer}>
      <div className="ui-puzzles">
        <Alert>{problem}</Alert>
        {[...new Set(puzzles.map(({ level }) => level))].map((level) => (
          <section key={level}>
            <h2 className="ui-label">{level}</h2>
            <ul className="ui-list">
              {puzzles
                .filter((puzzle) => puzzle.level === level)
                .map((puzzle) => (
                  <li key={puzzle.id}>
                    <Tile puzzle={puzzle} onPress={() => start(puzzle)} />
                  </li>
                ))}
            </ul>
          </section>
        ))}
      </div>
    </Page>
  );
}

function Tile({
  puzzle,
  onPress,
}: {
  readonly puzzle: PuzzleEntry;
  readonly onPress: () => void;
}): ReactElement {
  const { number, leaders, actions, result } = puzzle;
  return (
    <AriaButton className="ui-puzzle" data-result={result ?? undefined} onPress={onPress}>
      <Emblem id={leaders[0]} size={40} />
      <span>
        <b className="ui-clip">
          {number}. {cardInfo(leaders[0]!).name}
        </b>{' '}
        <small>
          {isDone(puzzle) && <Icon name="check" />}
          {isDone(puzzle) ? RESULTS[result!] : `Win in ${actions}${result ? ` · ${RESULTS[result]}` : ''}`}
        </small>
      </span>
    </AriaButton>
  );
}
