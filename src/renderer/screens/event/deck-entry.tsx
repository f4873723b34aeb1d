import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import type { Edition } from '../../../games/unlimited/contract/basics.ts';
import { CURRENT_DECKS_FIRST } from '../../../games/unlimited/decks/built-in.ts';
import { whyUnplayable } from '../../../games/unlimited/decks/check.ts';
import type { Format } from '../../../games/unlimited/decks/formats.ts';
import { trilogyAmong, trilogyProblems } from '../../../games/unlimited/decks/trilogy.ts';
import type { EventView } from '../../../protocol/events.ts';
import { deckSourceSchema, type DeckSource } from '../../../protocol/games.ts';
import { useAttempt, useSession } from '../../session/context.ts';
import { storedValue } from '../../session/storage.ts';
import { Button } from '../../ui/button.tsx';
import { Waiting } from '../../ui/page.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { choiceOf, libraryChoice, type DeckChoice } from '../decks/deck-choice.ts';
import { DeckPicker } from '../decks/deck-picker.tsx';
import { lastDeck } from '../decks/last-deck.ts';
import { useDeckProblems } from '../decks/use-deck-problems.ts';
import { useLibrary } from '../decks/use-library.ts';
import { useRememberedDeck } from '../decks/use-remembered-deck.ts';
import { count } from '../wording.ts';
import { EventPage } from './event-page.tsx';

const lastTrilogy = storedValue('trilogyDecks', z.array(deckSourceSchema));
const MOST_CLASHES_SHOWN = 3;

type Slot = ReturnType<typeof useRememberedDeck>;

/** The newest built-in decks that the rules can play, and that go together if any three do. */
function firstOffer(edition: Edition): DeckSource[] {
  const playable = CURRENT_DECKS_FIRST.filter((deck) => whyUnplayable(deck, edition) === null);
  return (trilogyAmong(playable) ?? playable).map((deck) => choiceOf(deck).source);
}

function inBrief(clashes: readonly string[]): string {
  const more = clashes.length - MOST_CLASHES_SHOWN;
  return [
    ...clashes.slice(0, MOST_CLASHES_SHOWN),
    ...(more > 0 ? [`So it is with ${count(more, 'more card')}.`] : []),
  ].join(' ');
}

/** Where a player brings a deck to a match, or three to a Trilogy. */
export function DeckEntry({ event }: { readonly event: EventView }): ReactElement {
  const [library] = useLibrary();
  if (!library) return <Waiting>Loading</Waiting>;
  const own = library.decks.find(({ deck }) => whyUnplayable(deck, event.plan.edition, 1) === null);
  return <Entry event={event} newest={own && libraryChoice(own)} />;
}

interface EntryProps {
  readonly event: EventView;
  /** The library's last changed deck, which is offered to a player who has played none. */
  readonly newest: DeckChoice | undefined;
}

function Entry({ event, newest }: EntryProps): ReactElement {
  const session = useSession();
  const attempt = useAttempt();
  const { decks: plan, edition } = event.plan;
  const format = 'format' in plan ? plan.format : null;
  const isTrilogy = plan.kind === 'trilogy';
  const [before] = useState(() => {
    const single = lastDeck.read();
    return isTrilogy ? lastTrilogy.read() : single && [single];
  });
  const [last] = useState(() => before ?? firstOffer(edition));
  const all = [
    useRememberedDeck(last[0], 0, before || isTrilogy ? undefined : newest),
    useRememberedDeck(last[1], 1),
    useRememberedDeck(last[2], 2),
  ];
  const slots = isTrilogy ? all : all.slice(0, 1);
  const [shown, setShown] = useState('0');
  const clashes = isTrilogy ? trilogyProblems(slots.map(([{ deck }]) => deck)) : [];
  const problem = attempt.problem?.text ?? inBrief(clashes);

  async function register(): Promise<void> {
    const decks = slots.map(([{ source }]) => source);
    await session.request('registerDecks', { decks });
    if (isTrilogy) lastTrilogy.write(decks);
    else lastDeck.write(decks[0]!);
  }

  const picker = (
    <SlotPicker key={shown} slot={slots[Number(shown)]!} format={format} onChange={attempt.clear} />
  );
  const footer = (
    <>
      {problem ? (
        <p className="ui-problem ui-footer-note" role="alert">
          {problem}
        </p>
      ) : (
        <p className="ui-dim ui-footer-note">
          {isTrilogy
            ? 'The three decks share one limit on copies. Your opponent sees their leaders and bases, and bans one.'
            : 'Between games you may trade cards with the deck’s sideboard.'}
        </p>
      )}
      <Button
        tone="primary"
        icon="check"
        isDisabled={clashes.length > 0}
        isPending={attempt.pending}
        onPress={() => attempt.run(register)}
      >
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
  return (
    <DeckPicker
      choice={choice}
      format={format}
      problems={problems}
      canRelax={false}
      onlyOneLeader
      onPick={onPick}
    />
  );
}
