import type { ReactElement, ReactNode } from 'react';
import { MIN_SEATS } from '../../../protocol/games.ts';
import type { Room, RoomSeat } from '../../../protocol/lan.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import type { Segment } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { together } from '../wording.ts';
import { FreeTableSeat } from './people.tsx';
import { Talk } from './talk.tsx';
import { useLeaving } from './use-leaving.tsx';
import './lobby.css';

export const PERSON = 'person';

export interface SeatProps {
  readonly room: Room;
  readonly seat: number;
}

interface LobbyPageProps {
  readonly room: Room;
  readonly title: string;
  /** The table's rules, in the head and at the foot of the page. */
  readonly tools: ReactNode;
  readonly rules?: ReactNode;
  /** Why the viewer cannot be ready with what it has brought. */
  readonly barred?: string | null;
  readonly Own: (props: SeatProps) => ReactElement;
  readonly Other: (props: SeatProps) => ReactElement;
}

/** What the lobbies of both games share: the seats side by side, the invitation, the chat and the Ready button. */
export function LobbyPage({ room, title, tools, rules, barred, Own, Other }: LobbyPageProps): ReactElement {
  const session = useSession();
  const leaving = useLeaving();
  const own = room.seat === null ? undefined : room.seats[room.seat];
  const others = [...room.seats.keys()]
    .filter((seat) => seat !== room.seat)
    .map((seat) => <Other key={seat} room={room} seat={seat} />);

  const footer = (
    <>
      {rules}
      <p className="ui-footer-note ui-dim" role="status">
        {barred ?? nextStep(room)}
      </p>
      {own && (
        <Button
          tone={own.ready ? 'plain' : 'primary'}
          icon={own.ready ? 'close' : 'check'}
          isDisabled={!own.hasDeck || !!barred}
          onPress={() => void session.send('setReady', { ready: !own.ready })}
        >
          {own.ready ? 'Not ready' : 'Ready'}
        </Button>
      )}
    </>
  );

  return (
    <Page title={title} back={{ label: leaving.label, go: leaving.start }} tools={tools} footer={footer}>
      <div className="ui-lobby" data-watching={!own || undefined}>
        {own && <Own room={room} seat={room.seat!} />}
        {room.seats.length > MIN_SEATS ? <div className="ui-other-seats">{others}</div> : others}
        <section className="ui-panel ui-lobby-talk" aria-label="Invitation and chat">
          <Talk at={room} />
        </section>
      </div>
      {leaving.question}
    </Page>
  );
}

function nextStep({ seats, seat }: Room): string {
  const own = seat === null ? undefined : seats[seat];
  if (own && !own.ready)
    return `The game starts when ${seats.length > MIN_SEATS ? 'all' : 'both'} are ready.`;
  const awaited = seats.flatMap(({ kind, name, ready }) => (ready || kind === 'open' ? [] : [name]));
  const open = seats.filter(({ kind }) => kind === 'open').length;
  if (open > 0) awaited.push(open === 1 ? 'a player' : `${open} players`);
  return `Waiting for ${together(awaited)}.`;
}

function SeatHead({
  place,
  children,
}: {
  readonly place: RoomSeat;
  readonly children?: ReactNode;
}): ReactElement {
  const { kind, name, connected, ready } = place;
  const away = kind === 'person' && !connected;
  return (
    <header className="ui-seat-head">
      <h2 className="ui-clip">{kind === 'open' ? 'Open seat' : name}</h2>
      {children}
      {kind !== 'open' && (
        <span className="ui-chip" data-tone={away ? 'bad' : ready ? 'good' : undefined}>
          {away ? 'Not connected' : ready ? 'Ready' : 'Not ready'}
        </span>
      )}
    </header>
  );
}

interface OwnPanelProps extends SeatProps {
  /** The host gives its own seat to a bot. */
  readonly onBot: () => void;
  readonly children: ReactNode;
}

export function OwnPanel({ room, seat, onBot, children }: OwnPanelProps): ReactElement {
  return (
    <section className="ui-panel ui-seat" aria-label="Your seat">
      <SeatHead place={room.seats[seat]!}>
        {room.invitation && (
          <Button tone="quiet" onPress={onBot}>
            Let a bot play
          </Button>
        )}
      </SeatHead>
      {children}
    </section>
  );
}

interface OtherPanelProps extends SeatProps {
  /** What a player brings, and a picture and a caption of it if the viewer may know. */
  readonly brings: 'deck' | 'army';
  readonly picture?: ReactNode;
  readonly caption?: ReactNode;
  readonly botFields: ReactNode;
}

export function OtherPanel({
  room,
  seat,
  brings,
  picture,
  caption,
  botFields,
}: OtherPanelProps): ReactElement {
  const place = room.seats[seat]!;
  return (
    <section className="ui-panel ui-seat" data-rival aria-label={`Seat ${seat + 1}`}>
      <SeatHead place={place} />
      <div className="ui-seat-figure" data-kind={place.kind} data-ready={place.ready || undefined}>
        {picture || <Icon name={place.kind === 'open' ? 'host' : place.ready ? 'check' : 'person'} />}
        <div>{caption || <p className="ui-hint">{seatNote(place, room, brings)}</p>}</div>
      </div>
      {room.invitation && place.kind === 'person' && <FreeTableSeat seat={seat} name={place.name} />}
      {room.arranges && place.kind !== 'person' && botFields}
    </section>
  );
}

function seatNote({ kind }: RoomSeat, { invitation }: Room, brings: string): string {
  if (kind !== 'open') return `Their ${brings} stays secret until the game starts.`;
  return invitation
    ? 'Your friend picks Join a game in Holotable, opens the address in a browser, or scans the QR code.'
    : 'Waiting for a player to join.';
}

/** The choice beside the bots, for a seat that no person has. */
export function personIn({ invitation }: Room, seat: number): Segment<string> {
  return { value: PERSON, label: invitation && seat === 0 ? 'Me' : 'A friend' };
}
