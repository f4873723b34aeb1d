import { useEffect, useState, type ReactElement } from 'react';
import { deckSourceSchema, type DeckSource } from '../../../protocol/games.ts';
import type { Room, RoomSeat } from '../../../protocol/lan.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { storedValue } from '../../session/storage.ts';
import { Button } from '../../ui/button.tsx';
import { Segments } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { CardFace } from '../../unlimited/card-face.tsx';
import { builtInChoice, builtInNamed } from '../decks/deck-choice.ts';
import { DeckGallery, DeckPicker } from '../decks/deck-picker.tsx';
import { botSegments } from '../wording.ts';
import { FreeSeat } from './people.tsx';

const lastDeck = storedValue('lanDeck', deckSourceSchema);

function SeatHead({ place }: { readonly place: RoomSeat }): ReactElement {
  const { kind, name, connected, ready } = place;
  const away = kind === 'person' && !connected;
  return (
    <header className="ui-seat-head">
      <h2 className="ui-clip">{kind === 'open' ? 'Open seat' : name}</h2>
      {kind !== 'open' && (
        <span className="ui-chip" data-tone={away ? 'bad' : ready ? 'good' : undefined}>
          {away ? 'Not connected' : ready ? 'Ready' : 'Not ready'}
        </span>
      )}
    </header>
  );
}

export function OwnSeat({ place, seat }: { readonly place: RoomSeat; readonly seat: number }): ReactElement {
  const session = useSession();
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
      <SeatHead place={place} />
      {place.deck && <DeckPicker deck={place.deck} onPick={({ source }) => void pick(source)} />}
    </section>
  );
}

export function OtherSeat({ room, seat }: { readonly room: Room; readonly seat: number }): ReactElement {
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
      </div>
      {room.arranges &&
        (place.kind === 'person' ? (
          <FreeSeat seat={seat} name={place.name} />
        ) : (
          <BotFields seat={seat} place={place} />
        ))}
    </section>
  );
}

function seatNote({ kind }: RoomSeat, { invitation }: Room): string {
  if (kind !== 'open') return 'Their deck stays secret until the game starts.';
  return invitation
    ? 'Your friend picks Join a game in Holotable, opens the address in a browser, or scans the QR code.'
    : 'Waiting for a player to join.';
}

function BotFields({ seat, place }: { readonly seat: number; readonly place: RoomSeat }): ReactElement {
  const session = useSession();
  const bots = useSessionState('bots');
  const [choosing, setChoosing] = useState(false);
  const choices = botSegments(bots);
  const bot = choices.find(({ label }) => place.kind === 'bot' && label === place.name)?.value ?? null;
  const deck = builtInNamed(place.deck?.name, seat).source;

  function put(who: string | null, source: DeckSource): void {
    setChoosing(false);
    void session.send('setSeat', { seat, bot: who === null ? null : { bot: who, deck: source } });
  }

  return (
    <>
      {bot !== null && <Button onPress={() => setChoosing(true)}>Change its deck</Button>}
      <Segments<string | null>
        label="Seat for"
        segments={[
          { value: null, label: 'A friend' },
          ...choices.map(({ value, label }) => ({ value, label: label.replace(/ bot$/, '') })),
        ]}
        value={bot}
        onChange={(who) => put(who, deck)}
      />
      {choosing && (
        <DeckGallery
          current={place.deck?.name}
          onPick={({ source }) => put(bot, source)}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
