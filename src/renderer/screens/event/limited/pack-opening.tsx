import { useState, type ReactElement } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import type { CardId } from '../../../../games/unlimited/contract/basics.ts';
import { PACK_CARDS, type BoosterSet } from '../../../../games/unlimited/limited/contract.ts';
import { rarityIn } from '../../../../games/unlimited/limited/sets.ts';
import type { EventView } from '../../../../protocol/events.ts';
import { useSessionState } from '../../../session/context.ts';
import { playSound } from '../../../table/sounds.ts';
import { Button } from '../../../ui/button.tsx';
import { Booster } from '../cards/booster.tsx';
import { CardReader } from '../cards/card-reader.tsx';
import { CardSpread, type SpreadCard } from '../cards/card-spread.tsx';
import { EventPage } from '../event-page.tsx';
import './pack-opening.css';

interface OpeningProps {
  readonly event: EventView;
  readonly set: BoosterSet;
  /** Each is its leader, its base and then its cards, the rare and the foil last. */
  readonly packs: readonly (readonly CardId[])[];
  readonly onDone: () => void;
}

export function PackOpening({ event, set, packs, onDone }: OpeningProps): ReactElement {
  const { volume } = useSessionState('settings');
  const [opened, setOpened] = useState<readonly number[]>([]);
  const [shown, setShown] = useState<number | null>(null);
  const [read, setRead] = useState<CardId | null>(null);
  const next = packs.findIndex((_, index) => !opened.includes(index));

  function open(index: number): void {
    setShown(index);
    setRead(null);
    if (opened.includes(index)) return;
    setOpened([...opened, index]);
    playSound('play', volume);
  }

  const shelf = (
    <div className="ui-packs" role="group" aria-label="Packs">
      {packs.map((_, index) => (
        <AriaButton
          key={index}
          className="ui-shelf-pack"
          aria-label={`${opened.includes(index) ? 'Look at' : 'Open'} pack ${index + 1}`}
          aria-current={index === shown || undefined}
          autoFocus={shown === null && index === 0}
          onPress={() => open(index)}
        >
          <Booster set={set} isTorn={opened.includes(index)} />
        </AriaButton>
      ))}
    </div>
  );
  const skip = next >= 0 && (
    <Button tone="quiet" onPress={onDone}>
      Skip to the deck builder
    </Button>
  );

  if (shown === null) {
    return (
      <EventPage event={event} title="Your six packs" tools={skip}>
        <div className="ui-unopened">
          {shelf}
          <p className="ui-dim">Open any pack. You build your deck from what is in all six.</p>
        </div>
      </EventPage>
    );
  }

  const pack = packs[shown]!;
  const cards = pack.map((id, place): SpreadCard => ({
    id,
    rarity: rarityIn(set, id),
    isFoil: place === pack.length - 1,
  }));
  const rare = pack.at(-2)!;
  const onRead = (card: CardId | null): void => void (card && setRead(card));
  return (
    <EventPage event={event} title={`Pack ${shown + 1} of ${packs.length}`} tools={skip}>
      <div className="ui-with-reader">
        <div className="ui-opened">
          <CardSpread
            key={shown}
            label="Cards in the pack"
            cards={cards.slice(-PACK_CARDS)}
            onRead={onRead}
          />
          <footer>
            <CardSpread
              key={shown}
              label="Leader and base"
              cards={cards.slice(0, -PACK_CARDS)}
              onRead={onRead}
            />
            {shelf}
          </footer>
        </div>
        <CardReader card={read ?? rare}>
          <Button
            tone="primary"
            icon={next < 0 ? 'cards' : 'pack'}
            autoFocus
            onPress={next < 0 ? onDone : () => open(next)}
          >
            {next < 0 ? 'Build your deck' : 'Next pack'}
          </Button>
        </CardReader>
      </div>
    </EventPage>
  );
}
