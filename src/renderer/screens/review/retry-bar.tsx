import { useEffect, useState, type ReactElement } from 'react';
import { retriedBy, type SecondTry } from '../../../protocol/coach.ts';
import type { TableUpdate } from '../../../protocol/table.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { DrawnActions, InSideBar, useTable } from '../../unlimited/guide.tsx';
import { RulesLine } from '../../unlimited/hud/rules-line.tsx';
import { useWayBack } from '../navigation.ts';
import { Actions } from './mark-words.tsx';
import { useReview } from './use-review.ts';
import './coach.css';

const VERDICTS: Readonly<Record<SecondTry['verdict'], string>> = {
  best: 'That is as good as anything that the review found.',
  better: 'That is better, and the review found better still.',
  noBetter: 'That is not clearly better than before.',
  same: 'That is the same as before.',
};

/** What the host makes of the first action: null before it is taken, and undefined while it is being weighed. */
function useSecondTry(
  { gameId, canUndo, decision }: TableUpdate,
  hasBegun: boolean,
): SecondTry | null | undefined {
  const session = useSession();
  const [attempt, setAttempt] = useState<SecondTry | null>();
  // The action may go on for several decisions, and undo may take it back.
  const moment = `${canUndo} ${decision}`;
  useEffect(() => {
    if (!hasBegun) return () => setAttempt(undefined);
    let isWanted = true;
    session.request('judgeRetry', { gameId }).then(
      (answer) => isWanted && setAttempt(answer.attempt),
      () => isWanted && setAttempt(null),
    );
    return () => {
      isWanted = false;
    };
  }, [session, gameId, hasBegun, moment]);
  return hasBegun ? attempt : null;
}

/** Lies over a game that began at a decision of a review. */
export function RetryBar({ table }: { readonly table: TableUpdate }): ReactElement {
  const session = useSession();
  const wayBack = useWayBack();
  const { moment, hands } = useTable();
  const { gameId, seat, step } = retriedBy(table.origin!.id);
  const { review } = useReview(gameId, seat);
  const mark = review?.findings?.marks.find((each) => each.step === step);
  const hasBegun = moment.log.length > 0 && !moment.drafting;
  const attempt = useSecondTry(table, hasBegun);
  const [isShown, setShown] = useState(false);

  return (
    <>
      {mark && isShown && !hasBegun && !moment.drafting && hands.heldKey === null && (
        <DrawnActions actions={[{ ...mark.better, label: 'Better' }]} />
      )}
      <InSideBar>
        <section
          className="ui-coach"
          aria-label="Second try"
          data-tone={attempt?.verdict === 'best' ? 'good' : undefined}
        >
          <h2>Second try</h2>
          {mark && (
            <>
              {!hasBegun && <Actions mark={mark} hidesBetter={!isShown} />}
              <div role="status">
                {attempt && (
                  <p className="ui-dim">
                    <RulesLine text={attempt.text} />
                  </p>
                )}
                <p>
                  {attempt
                    ? `${VERDICTS[attempt.verdict]} Play on, or start over.`
                    : attempt === undefined
                      ? 'Weighing your action…'
                      : hasBegun
                        ? 'Play on, or start over.'
                        : 'Find a better action.'}
                </p>
              </div>
            </>
          )}
          <footer className="ui-tools">
            {mark && !hasBegun && !isShown && (
              <Button icon="bulb" onPress={() => setShown(true)}>
                Show me
              </Button>
            )}
            {hasBegun && (
              <Button icon="undo" onPress={() => void session.send('rematch', { gameId: table.gameId })}>
                Start over
              </Button>
            )}
            <Button tone="quiet" icon="back" onPress={() => void session.leave()}>
              {wayBack}
            </Button>
          </footer>
        </section>
      </InSideBar>
    </>
  );
}
