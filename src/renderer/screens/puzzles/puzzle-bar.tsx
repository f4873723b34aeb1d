import { useState, type ReactElement } from 'react';
import type { Prompt } from '../../../games/unlimited/contract/prompt.ts';
import type { TableView } from '../../../games/unlimited/contract/table.ts';
import type { PuzzleHelp, PuzzleStatus } from '../../../protocol/coach.ts';
import type { TableUpdate } from '../../../protocol/table.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { DrawnActions, InSideBar, useLimit, useTable } from '../../unlimited/guide.tsx';
import { OpenHand } from '../../unlimited/hud/open-hand.tsx';
import { RulesLine } from '../../unlimited/hud/rules-line.tsx';
import { sameChoice } from '../../unlimited/play/picks.ts';
import { useLeaveFor } from '../navigation.ts';
import { count } from '../wording.ts';
import { usePuzzle } from './use-puzzle.ts';
import '../review/coach.css';
import './puzzles.css';

const TITLES = {
  open: 'Win this round',
  solved: 'Solved!',
  slipped: 'The win is gone',
  missed: 'Not solved',
} as const;
const TONES = { open: undefined, solved: 'good', slipped: 'bad', missed: 'bad' } as const;

const GOAL = 'Defeat the enemy base, whatever the defender does.';

const OVER = {
  step: 'missed',
  allows: (): boolean => false,
  title: 'The puzzle is over',
  hint: 'Press Try again.',
  why: 'The puzzle is over. Press Try again.',
};

function newsOf({ puzzle, standing }: PuzzleStatus, hasBegun: boolean, table: TableView): string {
  if (standing === 'solved') return 'The base fell against the most stubborn defence.';
  if (standing === 'slipped') return 'The defender can now hold out. Try again, or play on to see how.';
  if (standing === 'missed')
    return table.outcome ? 'The game ended without your win.' : 'The round is over, and the base stands.';
  if (hasBegun) return 'So far, so good. Keep going.';
  const task = `${GOAL} It takes ${count(puzzle.actions, 'action')}.`;
  if (table.initiative.taken) return `${task} They have taken the initiative, so only you act.`;
  return table.seats[1]!.hand.count > 0
    ? `${task} Their hand is at the top: point at a card to read it.`
    : task;
}

function hintOf({ help, line }: PuzzleStatus, prompt: Prompt | null): string | undefined {
  const first = help === 'hint' ? line[0]?.choices[0] : undefined;
  return first && prompt?.options.find(({ choice }) => sameChoice(choice, first))?.label;
}

/** Lies over the table of a puzzle. */
export function PuzzleBar({ table }: { readonly table: TableUpdate }): ReactElement {
  const session = useSession();
  const { moment, hands } = useTable();
  const puzzle = usePuzzle(table);
  const leave = useLeaveFor({ to: 'puzzles' });
  const isSettled = moment.activity === 'settled' && moment.update.decision === table.decision;
  // The verdict waits until the table has played out what led to it.
  const [status, setStatus] = useState<PuzzleStatus | null>(null);
  if (isSettled && status !== puzzle.status) setStatus(puzzle.status);
  const [firstDecision] = useState(table.decision);
  const standing = status?.standing ?? 'open';
  const isCurrent = puzzle.isCurrent && isSettled;
  useLimit(standing === 'missed' ? OVER : null);
  const wayOut = (
    <Button tone="quiet" onPress={leave}>
      All puzzles
    </Button>
  );
  // The first status waits for a search, which takes seconds in a hard puzzle.
  if (!status)
    return (
      <>
        <OpenHand />
        <InSideBar>
          <section className="ui-coach" aria-label="Puzzle">
            <p className="ui-label">Puzzle</p>
            <h2>{TITLES.open}</h2>
            <p>{GOAL}</p>
            <footer className="ui-tools">{wayOut}</footer>
          </section>
        </InSideBar>
      </>
    );

  const { id, number, level } = status.puzzle;
  const start = (next: string, help?: PuzzleHelp): void =>
    void session.send('startPuzzle', { id: next, help });
  const askFor = (help: PuzzleHelp): void => (standing === 'open' ? puzzle.askFor(help) : start(id, help));
  const hasBegun = table.decision !== firstDecision;
  const hint = isCurrent ? hintOf(status, table.scene.prompt) : undefined;
  const showsSolution = status.help === 'solution' && standing === 'open';
  const drawn = isCurrent && !moment.drafting && hands.heldKey === null ? status.line[0] : undefined;

  return (
    <>
      <OpenHand />
      {drawn && <DrawnActions actions={[{ ...drawn, label: showsSolution ? 'Next' : 'Hint' }]} />}
      <InSideBar>
        <section className="ui-coach" aria-label="Puzzle" data-tone={TONES[standing]}>
          <p className="ui-label">
            Puzzle {number} · {level}
          </p>
          <div role="status">
            <h2>{TITLES[standing]}</h2>
            {showsSolution ? (
              <Solution line={status.line} seat={table.seat} />
            ) : (
              <p>{newsOf(status, hasBegun, table.scene.table)}</p>
            )}
            {hint && (
              <p>
                <b>Hint:</b> <RulesLine text={hint} />
              </p>
            )}
          </div>
          {status.problem && <p className="ui-problem">{status.problem}</p>}
          <footer className="ui-tools">
            {standing === 'solved' && status.nextId !== null && (
              <Button tone="primary" autoFocus onPress={() => start(status.nextId!)}>
                Next puzzle
              </Button>
            )}
            {standing !== 'solved' && (
              <>
                {!showsSolution && <Button onPress={() => askFor('hint')}>Hint</Button>}
                {!showsSolution && <Button onPress={() => askFor('solution')}>Solution</Button>}
                {hasBegun && (
                  <Button tone={standing === 'open' ? 'plain' : 'primary'} onPress={() => start(id)}>
                    Try again
                  </Button>
                )}
              </>
            )}
            {wayOut}
          </footer>
        </section>
      </InSideBar>
    </>
  );
}

function Solution({
  line,
  seat,
}: {
  readonly line: PuzzleStatus['line'];
  readonly seat: number | null;
}): ReactElement {
  return (
    <ol className="ui-list ui-puzzle-solution" aria-label="Solution">
      {line.map((move, index) => (
        <li key={index} data-own={move.seat === seat || undefined}>
          <b>{move.seat === seat ? 'You' : 'They'}</b>{' '}
          <span>
            <RulesLine text={move.text} />
          </span>
        </li>
      ))}
    </ol>
  );
}
