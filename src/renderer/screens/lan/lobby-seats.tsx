import { useEffect, useEffectEvent, type ReactElement, type ReactNode } from 'react';
import { FORMATS, type Format } from '../../../games/unlimited/decks/formats.ts';
import { deckSourceSchema, type DeckSource } from '../../../protocol/games.ts';
import type { Room, RoomSeat } from '../../../protocol/lan.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { storedValue } from '../../session/storage.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { CardFace } from '../../unlimited/card-face.tsx';
import { choiceFrom } from '../decks/deck-choice.ts';
import { DeckPicker } from '../decks/deck-picker.tsx';
import { suitsFormat, usualDeck } from '../usual-deck.ts';
import { usualBot } from '../wording.ts';
import { BotFields } from './bot-fields.tsx';
import { FreeSeat } from './people.tsx';

const lastDeck = storedValue('lanDeck', deckSourceSchema);

interface SeatProps {
  readonly room: Room;
  readonly seat: number;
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

export function OwnSeat({ room, seat }: SeatProps): ReactElement {
  const session = useSession();
  const bot = usualBot(useSessionState('bots'));
  const place = room.seats[seat]!;
  const needsDeck = useSessionState('link') === 'up' && !place.hasDeck;

  useEffect(() => {
    if (!needsDeck) return;
    const starter = usualDeck(seat, null).source;
    session
      .request('setDeck', { deck: lastDeck.read() ?? starter })
      .catch(() => session.send('setDeck', { deck: starter }));
  }, [session, needsDeck, seat]);

  // Only as the seat gets its first deck or the format changes: a deck picked after that stays, and is flagged.
  const fitToFormat = useEffectEvent((format: Format | null): void => {
    if (place.deck && !suitsFormat(place.deck, format))
      void session.send('setDeck', { deck: usualDeck(seat, format).source });
  });
  const { hasDeck } = place;
  useEffect(() => void (hasDeck && fitToFormat(room.format)), [room.format, hasDeck]);

  async function pick(deck: DeckSource): Promise<void> {
    if (await session.send('setDeck', { deck })) lastDeck.write(deck);
  }

  return (
    <section className="ui-panel ui-seat" aria-label="Your seat">
      <SeatHead place={place}>
        {room.invitation && (
          <Button
            tone="quiet"
            onPress={() =>
              void session.send('setSeat', {
                seat,
                bot: { bot, deck: choiceFrom(place.deck, seat).source },
              })
            }
          >
            Let a bot play
          </Button>
        )}
      </SeatHead>
      {place.deck && (
        <DeckPicker
          choice={choiceFrom(place.deck, seat)}
          format={room.format}
          problems={place.deck.problems}
          canRelax={room.arranges}
          random={
            room.seats.length > 2
              ? {
                  isOn: false,
                  onChange: (isOn) => isOn && void session.send('setDeck', { deck: { kind: 'random' } }),
                }
              : undefined
          }
          onPick={({ source }) => void pick(source)}
        />
      )}
    </section>
  );
}

export function OtherSeat({ room, seat }: SeatProps): ReactElement {
  const place = room.seats[seat]!;
  const images = useSessionState('images');
  const leaders = place.deck?.leaders ?? [];
  const isCompact = room.seats.length > 2;

  return (
    <section className="ui-panel ui-seat" data-rival aria-label={`Seat ${seat + 1}`}>
      <SeatHead place={place} />
      <div className="ui-seat-figure" data-kind={place.kind} data-ready={place.ready || undefined}>
        {leaders.length > 0 ? (
          leaders.map((id) => (
            <CardFace
              key={id}
              id={id}
              width={isCompact ? 78 : leaders.length > 1 ? 130 : 224}
              images={images}
            />
          ))
        ) : (
          <Icon name={place.kind === 'open' ? 'host' : place.ready ? 'check' : 'person'} />
        )}
        <div>
          <p className="ui-hint">{place.deck?.name ?? seatNote(place, room)}</p>
          {room.format && !!place.deck?.problems.length && (
            <p className="ui-problem">Not legal in {FORMATS[room.format].title}.</p>
          )}
        </div>
      </div>
      {room.invitation && place.kind === 'person' && <FreeSeat seat={seat} name={place.name} />}
      {room.arranges && place.kind !== 'person' && <BotFields room={room} seat={seat} />}
    </section>
  );
}

function seatNote({ kind }: RoomSeat, { invitation }: Room): string {
  if (kind !== 'open') return 'Their deck stays secret until the game starts.';
  return invitation
    ? 'Your friend picks Join a game in Holotable, opens the address in a browser, or scans the QR code.'
    : 'Waiting for a player to join.';
}
