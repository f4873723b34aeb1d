import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { CURRENT_DECKS_FIRST } from '../../../games/unlimited/decks/built-in.ts';
import type { Format } from '../../../games/unlimited/decks/formats.ts';
import { TRILOGY_DECKS, type EventView } from '../../../protocol/events.ts';
import { deckSourceSchema, type DeckSource } from '../../../protocol/games.ts';
import { useAttempt, useSession } from '../../session/context.ts';
import { storedValue } from '../../session/storage.ts';
import { Button } from '../../ui/button.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { choiceOf, type DeckChoice } from '../decks/deck-choice.ts';
import { DeckPicker } from '../decks/deck-picker.tsx';
import { useDeckProblems } from '../decks/use-deck-problems.ts';
import { useRememberedDeck } from '../decks/use-remembered-deck.ts';
import { EventPage } from './event-page.tsx';

const lastDecks = storedValue('eventDecks', z.array(deckSourceSchema));

type Slot = ReturnType<typeof useRememberedDeck>;

/** Where a player brings a deck to a match, or three to a Trilogy. */
export function DeckEntry({ event }: { readonly event: EventView }): ReactElement {
  const session = useSession();
  const attempt = useAttempt();
  const { decks: plan, edition } = event.plan;
  const format = 'format' in plan ? plan.format : null;
  const isTrilogy = plan.kind === 'trilogy';
  const [last] = useState(() => {
    const offered = edition === '2.0' ? [] : CURRENT_DECKS_FIRST.slice(0, TRILOGY_DECKS);
    return Object.assign<DeckSource[], DeckSource[]>(
      offered.map((deck) => choiceOf(deck).source),
      lastDecks.read() ?? [],
    );
  });
  const all = [useRememberedDeck(last[0], 0), useRememberedDeck(last[1], 1), useRememberedDeck(last[2], 2)];
  const slots = isTrilogy ? all : all.slice(0, 1);
  const [shown, setShown] = useState('0');

  async function register(): Promise<void> {
    await session.request('registerDecks', { decks: slots.map(([{ source }]) => source) });
    lastDecks.write(all.map(([{ source }]) => source));
  }

  const picker = (
    <SlotPicker key={shown} slot={slots[Number(shown)]!} format={format} onChange={attempt.clear} />
  );
  const footer = (
    <>
      {attempt.problem ? (
        <p className="ui-problem ui-footer-note" role="alert">
          {attempt.problem.text}
        </p>
      ) : (
        <p className="ui-dim ui-footer-note">
          {isTrilogy
            ? 'The three decks share one limit on copies. Your opponent sees their leaders and bases, and bans one.'
            : 'Between games you may trade cards with the deck’s sideboard.'}
        </p>
      )}
      <Button tone="primary" icon="check" isPending={attempt.pending} onPress={() => attempt.run(register)}>
        {isTrilogy ? 'Play these decks' : 'Play this deck'}
      </Button>
    </>
  );
  return (
    <EventPage event={event} title={isTrilogy ? 'Your three decks' : 'Your deck'} footer={footer}>
      <section className="ui-panel ui-deck-entry" aria-label="Your choice">
        {isTrilogy ? (
          <Tabs
            label="Decks"
            tabs={slots.map(([{ deck }], index) => ({
              id: String(index),
              label: `${index + 1} ·`,
              tally: deck.name,
            }))}
            value={shown}
            onChange={setShown}
          >
            {picker}
          </Tabs>
        ) : (
          picker
        )}
      </section>
    </EventPage>
  );
}

interface SlotProps {
  readonly slot: Slot;
  readonly format: Format | null;
  readonly onChange: () => void;
}

function SlotPicker({ slot: [choice, pick], format, onChange }: SlotProps): ReactElement {
  const problems = useDeckProblems(choice.source, format);
  function onPick(picked: DeckChoice): void {
    pick(picked);
    onChange();
  }
  return <DeckPicker choice={choice} format={format} problems={problems} canRelax={false} onPick={onPick} />;
}
