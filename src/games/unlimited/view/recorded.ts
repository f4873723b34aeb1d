import { z } from 'zod';
import type { Seat, Viewer } from '../../game.ts';
import type { CardId, CardRef } from '../contract/basics.ts';
import type { SideView, TableView } from '../contract/table.ts';
import { definitionById } from '../rules/registry.ts';
import { numbersSchema, unpackCards } from '../rules/saved-cards.ts';
import { isCurrent, type Card } from '../rules/state.ts';
import { eyesOf, glimpsed, knows } from './eyes.ts';

/** The part of a saved state, of any format, that says who has seen which card. */
const knowledgeSchema = z.object({
  names: z.array(z.string()),
  cards: z.object({ rows: numbersSchema }),
  sides: z.array(z.object({ defs: numbersSchema })),
});

const idsOf = (refs: readonly CardRef[]): CardId[] => refs.map(({ card }) => card).sort();

/** What a viewer saw of a table that was recorded for the referee, beside its saved state. It runs no rules. */
export function recordedView(table: TableView, savedState: unknown, viewer: Viewer): TableView {
  if (viewer === 'referee') return table;
  const { names, cards: packed, sides } = knowledgeSchema.parse(savedState);
  const defs = names.map((id) => definitionById(id).index);
  const cards = unpackCards({ ...packed, details: [], lastKnown: [] }, (name) => defs[name]!);
  const eyes = eyesOf(viewer);
  const isKnown = ({ handle }: CardRef): boolean => knows(eyes, cards[handle]!);
  const isGlimpsed = ({ handle }: CardRef): boolean => glimpsed(eyes, cards[handle]!);

  function deckListOf(seat: Seat): SideView['deckList'] {
    const isSeen = (card: Card): boolean => knows(eyes, card) || glimpsed(eyes, card);
    const seen = cards.filter((card) => isCurrent(card) && card.owner === seat && isSeen(card));
    const built = sides[seat]!.defs;
    return [...new Set(built)].map((name) => {
      const copies = built.filter((each) => each === name).length;
      return {
        card: names[name]!,
        copies,
        unseen: copies - seen.filter(({ def }) => def === defs[name]).length,
      };
    });
  }

  function narrowed(side: SideView, seat: Seat): SideView {
    const { hand, deck, resources } = side;
    const firstUnknown = deck.top.findIndex((card) => !isKnown(card));
    const top = firstUnknown < 0 ? deck.top : deck.top.slice(0, firstUnknown);
    const bottom = idsOf(deck.top.slice(top.length).filter((card) => isKnown(card) || isGlimpsed(card)));
    return {
      ...side,
      hand: { count: hand.count, known: hand.known.filter(isKnown) },
      deck: { count: deck.count, top, bottom },
      resources: resources.map((each) =>
        each.known && isKnown(each.known) ? each : { ...each, known: null },
      ),
      remembered: idsOf([...hand.known, ...resources.flatMap(({ known }) => known ?? [])].filter(isGlimpsed)),
      deckList: viewer === seat && !side.eliminated ? deckListOf(seat) : null,
    };
  }

  return { ...table, seats: table.seats.map(narrowed) };
}
