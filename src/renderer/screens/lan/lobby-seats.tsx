import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { FORMATS, type Format } from '../../../games/unlimited/decks/formats.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { CardFace } from '../../unlimited/card-face.tsx';
import { choiceFrom, type DeckChoice } from '../decks/deck-choice.ts';
import { DeckPicker } from '../decks/deck-picker.tsx';
import { lastDeck, lastTwinSunsDeck } from '../decks/last-deck.ts';
import { suitsFormat, usualDeck } from '../usual-deck.ts';
import { usualBot } from '../wording.ts';
import { BotFields } from './bot-fields.tsx';
import { OtherPanel, OwnPanel, type SeatProps } from './lobby-page.tsx';

export function OwnSeat({ room, seat }: SeatProps): ReactElement {
  const session = useSession();
  const bot = usualBot(useSessionState('bots'));
  const place = room.seats[seat]!;
  const needsDeck = useSessionState('link') === 'up' && !place.hasDeck;
  const last = room.format === 'twin-suns' ? lastTwinSunsDeck : lastDeck;

  useEffect(() => {
    if (!needsDeck) return;
    const starter = usualDeck(seat, null).source;
    session
      .request('setDeck', { deck: last.read() ?? starter })
      .catch(() => session.send('setDeck', { deck: starter }));
  }, [session, needsDeck, seat, last]);

  // Only as the seat gets its first deck or the format changes: a deck picked after that stays, and is flagged.
  const fitToFormat = useEffectEvent((format: Format | null): void => {
    if (place.deck && !suitsFormat(place.deck, format))
      void session.send('setDeck', { deck: usualDeck(seat, format).source });
  });
  const { hasDeck } = place;
  useEffect(() => void (hasDeck && fitToFormat(room.format)), [room.format, hasDeck]);

  async function pick({ source, deck }: DeckChoice): Promise<void> {
    if (await session.send('setDeck', { deck: source }))
      (deck.leaders.length > 1 ? lastTwinSunsDeck : lastDeck).write(source);
  }

  const seatBot = (): void =>
    void session.send('setSeat', { seat, bot: { bot, deck: choiceFrom(place.deck, seat).source } });
  return (
    <OwnPanel room={room} seat={seat} onBot={seatBot}>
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
          onPick={(choice) => void pick(choice)}
        />
      )}
    </OwnPanel>
  );
}

export function OtherSeat({ room, seat }: SeatProps): ReactElement {
  const { deck } = room.seats[seat]!;
  const images = useSessionState('images');
  const width = room.seats.length > 2 ? 78 : deck && deck.leaders.length > 1 ? 130 : 224;
  const caption = deck && (
    <>
      <p className="ui-hint">{deck.name}</p>
      {room.format && deck.problems.length > 0 && (
        <p className="ui-problem">Not legal in {FORMATS[room.format].title}.</p>
      )}
    </>
  );
  return (
    <OtherPanel
      room={room}
      seat={seat}
      brings="deck"
      picture={deck?.leaders.map((id) => (
        <CardFace key={id} id={id} width={width} images={images} />
      ))}
      caption={caption}
      botFields={<BotFields room={room} seat={seat} />}
    />
  );
}
