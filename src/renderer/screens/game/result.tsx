import { useState, type ReactElement } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import type { GameStatus } from '../../../protocol/games.ts';
import type { Room } from '../../../protocol/lan.ts';
import type { TableUpdate } from '../../../protocol/table.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { downloadGame } from '../../session/download.ts';
import { Button } from '../../ui/button.tsx';
import { useArmed } from '../../ui/use-armed.ts';
import { CardFace } from '../../unlimited/card-face.tsx';
import { MatchNews } from '../event/rounds/at-table.tsx';
import { useLeaving } from '../lan/use-leaving.tsx';
import { markOf, verdictFor } from '../wording.ts';
import { endingAt } from './ending.ts';
import { LookingBack } from './looking-back.tsx';
import { leadersOf, tallyOf } from './tally.ts';
import './result.css';

interface ResultProps {
  readonly table: TableUpdate;
  readonly outcome: NonNullable<GameStatus['outcome']>;
}

export function Result({ table, outcome }: ResultProps): ReactElement {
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
              {endingAt(table)}
              {mark && ` ${mark}.`}
            </p>
          </div>
          <Scores table={table} outcome={outcome} />
          {room && <RematchNews room={room} />}
          {event && <MatchNews event={event} />}
          <footer className="ui-actions" inert={!armed}>
            <div className="ui-result-looks">
              <Button tone="quiet" icon="eye" onPress={() => setFolded(true)}>
                See the table
              </Button>
              <LookingBack gameId={table.gameId} seat={table.seat} canBeReviewed={!many} />
            </div>
            <Button tone={event ? 'primary' : 'plain'} onPress={leaving.start}>
              {leaving.label}
            </Button>
            {!event && <WaysOn table={table} room={room} />}
          </footer>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

function Scores({ table, outcome }: ResultProps): ReactElement {
  const session = useSession();
  const images = useSessionState('images');
  const own = table.seat ?? 0;
  const { log } = session.feed;
  const sides = table.scene.table.seats
    .map((side, seat) => ({ ...side, ...tallyOf(log, seat), faces: leadersOf(side, log, seat), seat }))
    .sort((a, b) => Number(b.seat === own) - Number(a.seat === own));
  const width = sides.length > 2 ? 204 : 250;

  return (
    <div className="ui-scores">
      {sides.map(({ seat, faces, base, isEliminated, cardsPlayed, resourcesSpent, attacks }) => (
        <section key={seat} data-won={outcome.winners.includes(seat) || undefined}>
          <div className="ui-score-leaders">
            {faces.map((id) => (
              <CardFace key={id} id={id} width={faces.length > 1 ? width - 30 : width} images={images} />
            ))}
          </div>
          <h3 className="ui-clip">{table.players[seat]?.name}</h3>
          <dl>
            <dt>Base</dt>
            <dd>{isEliminated ? 'Eliminated' : `${Math.max(0, base.hp - base.damage)} of ${base.hp} HP`}</dd>
            <dt>Cards played</dt>
            <dd>{cardsPlayed}</dd>
            <dt>Resources spent</dt>
            <dd>{resourcesSpent}</dd>
            <dt>Attacks</dt>
            <dd>{attacks}</dd>
          </dl>
        </section>
      ))}
    </div>
  );
}

function RematchNews({ room }: { readonly room: Room }): ReactElement {
  const others = room.seats.filter(({ kind }, seat) => seat !== room.seat && kind !== 'bot');
  const news = others.flatMap(({ kind, name, wantsRematch }) => {
    if (kind === 'open') return [room.seats.length > 2 ? 'A seat is empty.' : 'The other seat is empty.'];
    if (wantsRematch) return [`${name} wants a rematch.`];
    return room.seat !== null && room.seats[room.seat]?.wantsRematch ? [`Waiting for ${name}…`] : [];
  });
  return (
    <p className="ui-result-news" role="status">
      {[...new Set(news)].join(' ')}
    </p>
  );
}

function WaysOn({ table, room }: { readonly table: TableUpdate; readonly room: Room | null }): ReactElement {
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
        <Button onPress={() => void session.send('backToLobby', { gameId })}>Change decks</Button>
      )}
      {(plays || (room.seats.every(({ kind }) => kind === 'bot') && room.arranges)) && (
        <Button tone="primary" isDisabled={asked} onPress={() => void session.send('rematch', { gameId })}>
          {table.origin ? 'Try again' : 'Rematch'}
        </Button>
      )}
    </>
  );
}
