import { useState, type ReactElement } from 'react';
import type { Findings, Review, ReviewMark } from '../../../protocol/coach.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Progress } from '../../ui/progress.tsx';
import { useBack, useNavigation } from '../navigation.ts';
import { count, percent, together } from '../wording.ts';
import { ChanceChart, ChanceList } from './chance-chart.tsx';
import { MarkTable } from './mark-table.tsx';
import { Actions, Cost } from './mark-words.tsx';
import { RetryButton } from './retry-button.tsx';
import { useReview } from './use-review.ts';
import './coach.css';
import './review.css';

export function ReviewScreen({ gameId }: { readonly gameId: string }): ReactElement {
  const session = useSession();
  const { go } = useNavigation();
  const back = useBack();
  const [asked, setAsked] = useState<number>();
  const [shown, setShown] = useState<number | null>(null);
  const { review: latest, problem } = useReview(gameId, asked);
  const review = asked === undefined || latest?.seat === asked ? latest : null;
  const findings = review?.findings;

  const retry = ({ step }: ReviewMark): void =>
    void session.send('retryDecision', { gameId, seat: review!.seat, step }).then(() => setShown(null));
  const cancel = (): void => {
    back.go();
    void session.send('cancelReview', { gameId });
  };

  if (review && findings && shown !== null)
    return (
      <MarkTable
        gameId={gameId}
        seat={review.seat}
        marks={findings.marks}
        rank={shown}
        onShow={setShown}
        onRetry={retry}
      />
    );

  const other = review && (review.seat + 1) % review.players.length;
  const tools = review && findings && (
    <>
      <Button icon="swap" onPress={() => setAsked(other!)}>
        Review {review.players[other!]!.name}
      </Button>
      <Button icon="play" onPress={() => go({ to: 'replay', gameId })}>
        Replay
      </Button>
    </>
  );
  return (
    <Page title="Game review" back={back} tools={tools}>
      {problem !== null ? (
        <p className="ui-problem ui-review-alone" role="alert">
          {problem}
        </p>
      ) : review && findings ? (
        <div className="ui-review">
          <Course review={review} findings={findings} onPick={(step) => go({ to: 'replay', gameId, step })} />
          <Marks findings={findings} onShow={setShown} onRetry={retry} />
        </div>
      ) : (
        <Working progress={review?.progress ?? 0} onCancel={cancel} />
      )}
    </Page>
  );
}

function Working({
  progress,
  onCancel,
}: {
  readonly progress: number;
  readonly onCancel: () => void;
}): ReactElement {
  return (
    <section className="ui-panel ui-review-alone ui-review-working">
      <h2 className="ui-label">Going through the game</h2>
      <Progress label="Review so far" share={progress}>
        {percent(progress)}
      </Progress>
      <p className="ui-dim">It takes some seconds, and goes on if you leave this screen.</p>
      <Button onPress={onCancel}>Cancel</Button>
    </section>
  );
}

interface CourseProps {
  readonly review: Review;
  readonly findings: Findings;
  readonly onPick: (step: number) => void;
}

function Course({ review: { players, seat, result }, findings, onPick }: CourseProps): ReactElement {
  const [isListed, setListed] = useState(false);
  const own = players[seat]!;
  const rivals = together(players.filter((_, each) => each !== seat).map(({ name }) => name));
  const Chances = isListed ? ChanceList : ChanceChart;
  return (
    <section className="ui-panel ui-review-course">
      <header className="ui-tools">
        <h2 className="ui-label">Win chance: {own.name}</h2>
        <p className="ui-dim">
          {{ won: 'Won', lost: 'Lost', drawn: 'Drew' }[result]} against {rivals}, with {own.deck}
        </p>
        {findings.points.length > 0 && (
          <Button tone="quiet" onPress={() => setListed(!isListed)}>
            {isListed ? 'Show as a chart' : 'Show as a list'}
          </Button>
        )}
      </header>
      {findings.points.length > 0 ? (
        <Chances findings={findings} onPick={onPick} />
      ) : (
        <p className="ui-review-alone">The game ended before this player’s first action.</p>
      )}
    </section>
  );
}

interface MarksProps {
  readonly findings: Findings;
  readonly onShow: (rank: number) => void;
  readonly onRetry: (mark: ReviewMark) => void;
}

function Marks({ findings: { marks, points }, onShow, onRetry }: MarksProps): ReactElement | null {
  if (points.length === 0) return null;
  return (
    <section className="ui-review-marks">
      <header>
        <h2 className="ui-label">{marks.length > 0 ? 'The costliest decisions' : 'No clear mistake'}</h2>
        <p className="ui-hint">
          Judged by what the player could see then. Differences that could be the search’s own noise are not
          marked.
        </p>
      </header>
      {marks.length === 0 ? (
        <p className="ui-panel ui-review-clean">
          The search went through {count(points.length, 'decision')}, and found no action that was clearly
          better. A fall in the chart can also come from a good play of the opponent’s, or from a card that
          could not be seen.
        </p>
      ) : (
        <ol className="ui-list">
          {marks.map((mark, rank) => (
            <li key={mark.step} className="ui-panel">
              <h3>
                <span>{rank + 1}</span> Round {mark.round}
              </h3>
              <Cost mark={mark} />
              <Actions mark={mark} />
              <footer className="ui-tools">
                <Button icon="eye" onPress={() => onShow(rank)}>
                  Show on the table
                </Button>
                <RetryButton isPrimary={rank === 0} onPress={() => onRetry(mark)} />
              </footer>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
