import { Fragment, type ReactElement } from 'react';
import type { CardId } from '../../../../games/unlimited/contract/basics.ts';
import type { EventView, GameResult, MatchView } from '../../../../protocol/events.ts';
import { useSessionState } from '../../../session/context.ts';
import { CardFace } from '../../../unlimited/card-face.tsx';
import { recordOf } from '../../wording.ts';
import { nameOf, sidesOf } from '../entrants.ts';
import { EntrantIcon } from '../people.tsx';
import { bestOf } from '../wording.ts';

interface VersusProps {
  readonly event: EventView;
  readonly match: MatchView;
  /** The viewer's, and that of an opponent who has shown theirs. */
  readonly leaders: readonly (CardId | undefined)[];
  /** Only the names and the score. */
  readonly isBare: boolean;
}

/** Who meets whom, with the score between them. */
export function Versus({ event, match, leaders, isBare }: VersusProps): ReactElement {
  const images = useSessionState('images');
  const sides = sidesOf(event, match);
  const isScored = sides.length === 2 && (bestOf(event.plan) > 1 || match.stage === 'over');
  const width = [280, 224, 170, 128][sides.length - 1]!;

  return (
    <div className="ui-versus" data-bare={isBare || undefined} data-many={sides.length > 2 || undefined}>
      {sides.map(({ entrant }, place) => {
        const leader = leaders[place];
        const standing = event.standings.find((each) => each.entrant === entrant);
        return (
          <Fragment key={entrant}>
            {place > 0 && (
              <p className="ui-versus-score">{isScored ? sides.map(({ wins }) => wins).join('–') : 'vs'}</p>
            )}
            <div className="ui-versus-side" data-won={match.winners?.includes(entrant) || undefined}>
              {!isBare && (
                <div className="ui-versus-figure" style={{ width }}>
                  {leader ? (
                    <CardFace id={leader} width={width} images={images} />
                  ) : (
                    <EntrantIcon entrant={event.entrants[entrant]!} />
                  )}
                </div>
              )}
              <strong className="ui-clip">{nameOf(event.entrants[entrant]!)}</strong>
              {standing && event.rounds.length > 1 && (
                <span className="ui-hint">{recordOf(standing)} so far</span>
              )}
            </div>
          </Fragment>
        );
      })}
    </div>
  );
}

function markOf({ winners, reason }: GameResult, own: number): { words: string; tone?: 'good' | 'bad' } {
  const how = reason === 'time' ? ' on time' : '';
  if (winners.length === 0) return { words: `drawn${how}` };
  return winners.includes(own) ? { words: `won${how}`, tone: 'good' } : { words: `lost${how}`, tone: 'bad' };
}

export function GameMarks({
  match: { games },
  own,
}: {
  readonly match: MatchView;
  readonly own: number;
}): ReactElement {
  return (
    <ul className="ui-list ui-game-marks" aria-label="Games">
      {games.map((game, index) => {
        const { words, tone } = markOf(game, own);
        return (
          <li key={index} className="ui-chip" data-tone={tone}>
            Game {index + 1} {words}
          </li>
        );
      })}
    </ul>
  );
}
