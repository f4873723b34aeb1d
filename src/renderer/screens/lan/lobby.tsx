import type { ReactElement } from 'react';
import { MAX_SEATS, MIN_SEATS } from '../../../protocol/games.ts';
import type { Room } from '../../../protocol/lan.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { FormatField } from '../decks/format-field.tsx';
import { RulesFields, SeatsField } from '../rules-fields.tsx';
import { together } from '../wording.ts';
import { Chat } from './chat.tsx';
import { Invitation } from './invitation.tsx';
import { OtherSeat, OwnSeat } from './lobby-seats.tsx';
import { Spectators } from './people.tsx';
import { useLeaving } from './use-leaving.tsx';
import './lobby.css';

export function Lobby({ room }: { readonly room: Room }): ReactElement {
  const session = useSession();
  const leaving = useLeaving();
  const own = room.seat === null ? undefined : room.seats[room.seat];
  const others = [...room.seats.keys()]
    .filter((seat) => seat !== room.seat)
    .map((seat) => <OtherSeat key={seat} room={room} seat={seat} />);
  const { edition, first, seats } = room;

  const footer = (
    <>
      <RulesFields
        names={room.seats.map(({ kind, name }) => (kind === 'open' ? 'Your guest' : name))}
        first={room.first}
        edition={room.edition}
        isDisabled={!room.arranges}
        onChange={(rules) => void session.send('setRules', rules)}
      />
      <p className="ui-footer-note ui-dim" role="status">
        {nextStep(room)}
      </p>
      {own && (
        <Button
          tone={own.ready ? 'plain' : 'primary'}
          icon={own.ready ? 'close' : 'check'}
          isDisabled={!own.deck || isBarred(room)}
          onPress={() => void session.send('setReady', { ready: !own.ready })}
        >
          {own.ready ? 'Not ready' : 'Ready'}
        </Button>
      )}
    </>
  );

  const tools = (
    <>
      <SeatsField
        seats={seats.length}
        isDisabled={!room.arranges}
        onChange={(count) => void session.send('setRules', { edition, first, seats: count })}
      />
      <FormatField
        format={room.format}
        isDisabled={!room.arranges}
        onChange={(format) => {
          const grows = format === 'twin-suns' && seats.length === MIN_SEATS;
          void session.send('setRules', { edition, first, format, ...(grows && { seats: MAX_SEATS }) });
        }}
      />
    </>
  );

  return (
    <Page title="Lobby" back={{ label: leaving.label, go: leaving.start }} tools={tools} footer={footer}>
      <div className="ui-lobby" data-watching={!own || undefined}>
        {own && <OwnSeat room={room} seat={room.seat!} />}
        {seats.length > MIN_SEATS ? <div className="ui-other-seats">{others}</div> : others}
        <section className="ui-panel ui-lobby-talk" aria-label="Invitation and chat">
          {room.invitation ? <Invitation {...room.invitation} /> : <h2 className="ui-label">Chat</h2>}
          <Spectators room={room} />
          <Chat />
        </section>
      </div>
      {leaving.question}
    </Page>
  );
}

function isBarred({ seats, seat, format }: Room): boolean {
  return format !== null && seat !== null && !!seats[seat]?.deck?.problems.length;
}

function nextStep(room: Room): string {
  const { seats, seat } = room;
  const own = seat === null ? undefined : seats[seat];
  if (isBarred(room)) return 'Your deck is not legal in this table’s format.';
  if (own && !own.ready)
    return `The game starts when ${seats.length > MIN_SEATS ? 'all' : 'both'} are ready.`;
  const awaited = seats.flatMap(({ kind, name, ready }) => (ready || kind === 'open' ? [] : [name]));
  const open = seats.filter(({ kind }) => kind === 'open').length;
  if (open > 0) awaited.push(open === 1 ? 'a player' : `${open} players`);
  return `Waiting for ${together(awaited)}.`;
}
