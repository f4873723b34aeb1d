import { useState, type ReactElement } from 'react';
import type { EventView } from '../../../../protocol/events.ts';
import { useSession } from '../../../session/context.ts';
import { downloadGame } from '../../../session/download.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { ReviewAndReplay } from '../../game/looking-back.tsx';
import { useNavigation } from '../../navigation.ts';
import { roundsOf } from '../wording.ts';

interface Props {
  readonly event: EventView;
}

/** The player's games in matches that are over. A guest in a browser can only save them. */
export function GamesButton({ event: { plan, own } }: Props): ReactElement | null {
  const session = useSession();
  const [isOpen, setIsOpen] = useState(false);
  if (!own?.records.length) return null;

  const ways = (gameId: string): ReactElement =>
    session.role === 'guest' ? (
      <Button icon="download" onPress={() => void downloadGame(session, 'record', gameId)}>
        Save game
      </Button>
    ) : (
      <ReviewAndReplay gameId={gameId} canBeReviewed={plan.play.kind === 'swiss'} />
    );
  return (
    <>
      <Button icon="chart" onPress={() => setIsOpen(true)}>
        Your games
      </Button>
      {isOpen && (
        <Dialog title="Your games" size="small" onClose={() => setIsOpen(false)}>
          <ul className="ui-list ui-menu">
            {own.records.map(({ gameId, round, game }) => (
              <li key={gameId} className="ui-spread">
                {roundsOf(plan) > 1 ? `Round ${round}, game ${game}` : `Game ${game}`}
                <div className="ui-tools">{ways(gameId)}</div>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

/** What there is to do once an event is over. */
export function WaysOn({ event }: Props): ReactElement {
  const session = useSession();
  const { go } = useNavigation();
  return (
    <>
      <GamesButton event={event} />
      {!event.lan && (
        <Button
          tone="primary"
          icon="play"
          onPress={() => void session.leave().then(() => go({ to: 'events' }))}
        >
          Play again
        </Button>
      )}
    </>
  );
}
