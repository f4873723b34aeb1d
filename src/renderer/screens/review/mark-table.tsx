import type { ReactElement } from 'react';
import type { ReviewMark } from '../../../protocol/coach.ts';
import { Button } from '../../ui/button.tsx';
import { DrawnActions, InSideBar } from '../../unlimited/guide.tsx';
import { MomentTable } from '../history/moment-table.tsx';
import { Actions, Cost } from './mark-words.tsx';
import { RetryButton } from './retry-button.tsx';

interface MarkTableProps {
  readonly gameId: string;
  readonly seat: number;
  readonly marks: readonly ReviewMark[];
  readonly rank: number;
  /** With null, back to the whole review. */
  readonly onShow: (rank: number | null) => void;
  readonly onRetry: (mark: ReviewMark) => void;
}

/** The table as the player saw it at a marked decision, with the better action and the played one drawn on it. */
export function MarkTable({ gameId, seat, marks, rank, onShow, onRetry }: MarkTableProps): ReactElement {
  const mark = marks[rank]!;
  const bar = (
    <div className="ui-review-bar ui-tools">
      <Button tone="quiet" icon="back" autoFocus onPress={() => onShow(null)}>
        Review
      </Button>
      {marks.length > 1 && (
        <Button icon="next" onPress={() => onShow((rank + 1) % marks.length)}>
          Next costly decision
        </Button>
      )}
      <RetryButton isPrimary onPress={() => onRetry(mark)} />
    </div>
  );
  return (
    <MomentTable gameId={gameId} viewer={seat} step={mark.step} bar={bar}>
      <DrawnActions
        actions={[
          { ...mark.better, label: 'Better' },
          { ...mark.played, label: 'Played' },
        ]}
      />
      <InSideBar>
        <section className="ui-coach" aria-label="Costly decision" aria-live="polite">
          <h2>
            Costly decision {rank + 1} of {marks.length}
          </h2>
          <Cost mark={mark} />
          <Actions mark={mark} />
        </section>
      </InSideBar>
    </MomentTable>
  );
}
