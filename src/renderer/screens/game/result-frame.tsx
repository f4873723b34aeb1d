import { useState, type ReactElement, type ReactNode } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import type { GameStatus } from '../../../protocol/games.ts';
import type { Room } from '../../../protocol/lan.ts';
import type { Presence } from '../../../protocol/table.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { downloadGame } from '../../session/download.ts';
import { Button } from '../../ui/button.tsx';
import { useArmed } from '../../ui/use-armed.ts';
import { MatchNews } from '../event/rounds/at-table.tsx';
import { useLeaving } from '../lan/use-leaving.tsx';
import { markOf, verdictFor } from '../wording.ts';
import { LookingBack } from './looking-back.tsx';
import './result.css';

interface ResultFrameProps {
  readonly table: Presence;
  readonly outcome: NonNullable<GameStatus['outcome']>;
  /** How the game ended, as a sentence. */
  readonly ending: string;
  /** What the players bring to this game. */
  readonly lists: 'decks' | 'armies';
  readonly canBeReviewed?: boolean;
  readonly children: ReactNode;
}

/** The result of either game: the verdict, the scores that it is given, and the ways on. */
export function ResultFrame(props: ResultFrameProps): ReactElement {
  const { table, outcome, ending, lists, canBeReviewed, children } = props;
  const room = useSessionState('room');
  const event = useSessionState('event');
  const leaving = useLeaving();
  const armed = useArmed();
  const [folded, setFolded] = useState(false);
  const { players } = table;
  const sharesScreen = !room && !event && players.filter(({ kind }) => kind === 'person').length > 1;
  const many = players.length > 2 || undefined;
  const verdict = verdictFor(sharesScreen ? null : table.seat, outcome, players);

  const mark = markOf(table);

  if (leaving.question) return leaving.question;
  if (folded) {
    return (
      <aside className="ui-result-tab" aria-label="Result" data-many={many}>
        <Button tone="primary" autoFocus onPress={() => setFolded(false)}>
          Show the result
        </Button>
      </aside>
    );
  }
  return (
    <ModalOverlay className="ui-overlay" isOpen onOpenChange={() => setFolded(true)}>
      <Modal className="ui-modal ui-panel ui-result" data-tone={verdict.tone} data-many={many}>
        <Dialog className="ui-dialog">
          <div className="ui-result-head">
            <Heading slot="title">{verdict.text}</Heading>
            <p className="ui-dim">
              {ending}
              {mark && ` ${mark}.`}
            </p>
          </div>
          {children}
          {(room || event) && (
            <p className="ui-result-news" role="status">
              {room && rematchNews(room)}
              {event && <MatchNews event={event} />}
            </p>
          )}
          <footer className="ui-actions" inert={!armed}>
            <div className="ui-result-looks">
              <Button tone="quiet" icon="eye" onPress={() => setFolded(true)}>
                See the table
              </Button>
              <LookingBack gameId={table.gameId} seat={table.seat} canBeReviewed={canBeReviewed} />
            </div>
            <Button tone={event ? 'primary' : 'plain'} onPress={leaving.start}>
              {leaving.label}
            </Button>
            {!event && <WaysOn table={table} room={room} lists={lists} />}
          </footer>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

function rematchNews(room: Room): string {
  const others = room.seats.filter(({ kind }, seat) => seat !== room.seat && kind !== 'bot');
  const news = others.flatMap(({ kind, name, wantsRematch }) => {
    if (kind === 'open') return [room.seats.length > 2 ? 'A seat is empty.' : 'The other seat is empty.'];
    if (wantsRematch) return [`${name} wants a rematch.`];
    return room.seat !== null && room.seats[room.seat]?.wantsRematch ? [`Waiting for ${name}…`] : [];
  });
  return [...new Set(news)].join(' ');
}

function WaysOn({
  table,
  room,
  lists,
}: Pick<ResultFrameProps, 'table' | 'lists'> & { readonly room: Room | null }): ReactElement {
  const session = useSession();
  const { gameId } = table;
  const plays = room === null || room.seat !== null;
  const asked = room !== null && room.seat !== null && room.seats[room.seat]?.wantsRematch;
  return (
    <>
      {session.role === 'guest' && plays && (
        <Button icon="download" onPress={() => void downloadGame(session, 'record', gameId)}>
          Save game
        </Button>
      )}
      {room && (plays || room.arranges) && (
        <Button onPress={() => void session.send('backToLobby', { gameId })}>Change {lists}</Button>
      )}
      {(plays || (room.seats.every(({ kind }) => kind === 'bot') && room.arranges)) && (
        <Button tone="primary" isDisabled={asked} onPress={() => void session.send('rematch', { gameId })}>
          {table.origin ? 'Try again' : 'Rematch'}
        </Button>
      )}
    </>
  );
}
