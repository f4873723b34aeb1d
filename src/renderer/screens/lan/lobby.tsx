import type { ReactElement } from 'react';
import type { Room } from '../../../protocol/lan.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { FormatField } from '../decks/format-field.tsx';
import { RulesFields } from '../rules-fields.tsx';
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
  const others = [...room.seats.keys()].filter((seat) => seat !== room.seat);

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
    <FormatField
      format={room.format}
      isDisabled={!room.arranges}
      onChange={(format) =>
        void session.send('setRules', { edition: room.edition, first: room.first, format })
      }
    />
  );

  return (
    <Page title="Lobby" back={{ label: leaving.label, go: leaving.start }} tools={tools} footer={footer}>
      <div className="ui-lobby" data-watching={!own || undefined}>
        {own && <OwnSeat room={room} seat={room.seat!} />}
        {others.map((seat) => (
          <OtherSeat key={seat} room={room} seat={seat} />
        ))}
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
  if (own && !own.ready) return 'The game starts when both are ready.';
  const awaited = seats.filter(({ ready }) => !ready);
  return `Waiting for ${awaited.map(({ kind, name }) => (kind === 'open' ? 'a player' : name)).join(' and ')}.`;
}
