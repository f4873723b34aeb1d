import { useEffect, useState, type ReactElement } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { PuzzleEntry, PuzzleList } from '../../../protocol/coach.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { problemOf } from '../../session/session.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { Emblem } from '../decks/emblem.tsx';
import './puzzles.css';

const RESULTS = { solved: 'Solved', helped: 'Solved with help', tried: 'Tried' } as const;

const isDone = ({ result }: PuzzleEntry): boolean => result === 'solved' || result === 'helped';

export function PuzzlesScreen({ onBack }: { readonly onBack: () => void }): ReactElement {
  const session = useSession();
  const connected = useSessionState('link') === 'up';
  const [{ puzzles, problem }, setList] = useState<PuzzleList>({ puzzles: [], problem: null });

  // It runs again on coming back from a table.
  useEffect(() => {
    if (!connected) return;
    session
      .request('listPuzzles', {})
      .then(setList, (error: unknown) => setList({ puzzles: [], problem: problemOf(error).text }));
  }, [session, connected]);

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
    <Page title="Puzzles" back={{ label: 'Learn', go: onBack }} tools={tally} footer={footer}>
      <div className="ui-puzzles">
        {problem && (
          <p className="ui-problem" role="alert">
            {problem}
          </p>
        )}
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
