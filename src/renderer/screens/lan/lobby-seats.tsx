import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { FORMATS } from '../../../games/unlimited/decks/formats.ts';
import { deckSourceSchema, type DeckSource } from '../../../protocol/games.ts';
import type { Room, RoomSeat } from '../../../protocol/lan.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { storedValue } from '../../session/storage.ts';
import { Button } from '../../ui/button.tsx';
import { Segments } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { CardFace } from '../../unlimited/card-face.tsx';
import { builtInChoice, choiceFrom } from '../decks/deck-choice.ts';
import { DeckGallery } from '../decks/deck-gallery.tsx';
import { DeckPicker } from '../decks/deck-picker.tsx';
import { botName, botSegments, usualBot } from '../wording.ts';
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
    const starter = builtInChoice(undefined, seat).source;
    session
      .request('setDeck', { deck: lastDeck.read() ?? starter })
      .catch(() => session.send('setDeck', { deck: starter }));
  }, [session, needsDeck, seat]);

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
          onPick={({ source }) => void pick(source)}
        />
      )}
    </section>
  );
}

export function OtherSeat({ room, seat }: SeatProps): ReactElement {
  const place = room.seats[seat]!;
  const images = useSessionState('images');
  const leader = place.deck?.leaders[0];

  return (
    <section className="ui-panel ui-seat" data-rival aria-label={`Seat ${seat + 1}`}>
      <SeatHead place={place} />
      <div className="ui-seat-figure" data-kind={place.kind} data-ready={place.ready || undefined}>
        {leader ? (
          <CardFace id={leader} width={224} images={images} />
        ) : (
          <Icon name={place.kind === 'open' ? 'host' : place.ready ? 'check' : 'person'} />
        )}
        <p className="ui-hint">{place.deck?.name ?? seatNote(place, room)}</p>
        {room.format && !!place.deck?.problems.length && (
          <p className="ui-problem">Not legal in {FORMATS[room.format].title}.</p>
        )}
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

function BotFields({ room, seat }: SeatProps): ReactElement {
  const place = room.seats[seat]!;
  const session = useSession();
  const bots = useSessionState('bots');
  const [choosing, setChoosing] = useState(false);
  const bot = bots.find((each) => place.kind === 'bot' && botName(each) === place.name) ?? null;
  const deck = choiceFrom(place.deck, seat).source;

  function put(who: string | null, source: DeckSource): void {
    setChoosing(false);
    void session.send('setSeat', { seat, bot: who === null ? null : { bot: who, deck: source } });
  }

  return (
    <>
      {bot !== null && <Button onPress={() => setChoosing(true)}>Change its deck</Button>}
      <Segments<string | null>
        label="Person or bot"
        segments={[
          { value: null, label: room.invitation && seat === 0 ? 'Me' : 'A friend' },
          ...botSegments(bots).map(({ value, label }) => ({ value, label })),
        ]}
        value={bot}
        onChange={(who) => put(who, deck)}
      />
      {choosing && (
        <DeckGallery
          current={deck}
          format={room.format}
          onPick={({ source }) => put(bot, source)}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
