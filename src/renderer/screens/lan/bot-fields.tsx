import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import type { Format } from '../../../games/unlimited/decks/formats.ts';
import type { SeatDeck } from '../../../protocol/games.ts';
import type { Room } from '../../../protocol/lan.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Segments } from '../../ui/fields.tsx';
import { Select } from '../../ui/select.tsx';
import { choiceFrom } from '../decks/deck-choice.ts';
import { DeckGallery } from '../decks/deck-gallery.tsx';
import { suitsFormat, usualDeck } from '../usual-deck.ts';
import { bareBotSegments, botOptions } from '../wording.ts';
import { PERSON, personIn } from './lobby-page.tsx';

/** The host refuses a bot whose deck is not legal, and starter decks rotate out of these formats. */
const firstDeck = (seat: number, format: Format | null): SeatDeck =>
  format === 'premier' || format === 'eternal' ? { kind: 'random' } : usualDeck(seat, format).source;

/** Puts a bot in a seat that no person has, and picks its deck. */
export function BotFields({ room, seat }: { readonly room: Room; readonly seat: number }): ReactElement {
  const { bot = PERSON, deck: held } = room.seats[seat]!;
  const { format } = room;
  const session = useSession();
  const bots = useSessionState('bots');
  const [choosing, setChoosing] = useState(false);
  const source = held ? choiceFrom(held, seat).source : undefined;

  function put(who: string, deck: SeatDeck = source ?? firstDeck(seat, format)): void {
    setChoosing(false);
    void session.send('setSeat', { seat, bot: who === PERSON ? null : { bot: who, deck } });
  }

  const fitToFormat = useEffectEvent((wanted: Format | null): void => {
    if (held && !suitsFormat(held, wanted)) put(bot, firstDeck(seat, wanted));
  });
  useEffect(() => fitToFormat(format), [format]);

  const person = personIn(room, seat);
  const isCompact = room.seats.length > 2;
  return (
    <div className="ui-bot-fields">
      {bot !== PERSON && (
        <div className="ui-bot-deck">
          <Button onPress={() => setChoosing(true)}>{isCompact ? 'Deck' : 'Change its deck'}</Button>
          <Button onPress={() => put(bot, { kind: 'random' })}>Random</Button>
        </div>
      )}
      {isCompact ? (
        <Select
          label="Person or bot"
          isBare
          options={[person, ...botOptions(bots)]}
          value={bot}
          onChange={put}
        />
      ) : (
        <Segments
          label="Person or bot"
          segments={[person, ...bareBotSegments(bots)]}
          value={bot}
          onChange={put}
        />
      )}
      {choosing && (
        <DeckGallery
          current={source}
          format={format}
          onPick={(picked) => put(bot, picked.source)}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
