import { below, pickFrom, type Rng } from '../../random.ts';
import type { CardId } from '../contract/basics.ts';
import { FORMATS, type FormatRules } from '../decks/formats.ts';
import { deckCardsOnAspect, definitionAt, isDeckCard, type Definition } from '../rules/registry.ts';
import { isEliminated } from '../rules/seats.ts';
import { isCurrent } from '../rules/state.ts';
import type { Prior } from '../view/sample.ts';
import type { View } from '../view/view.ts';

/** How often decks hold such a card, roughly: mostly units, mostly cheap, and on both of their aspects. */
function popularity({ type, cost, info }: Definition): number {
  const curve = cost <= 1 ? 2 : cost <= 4 ? 3 : cost <= 6 ? 2 : 1;
  return curve * (type === 'unit' ? 2 : 1) * (info.aspects.length > 1 ? 2 : 1);
}

const urns = new Map<number, readonly CardId[]>();

/** The cards that cost no penalty with these icons, each as many times as it is popular. */
function urnFor(icons: number): readonly CardId[] {
  let urn = urns.get(icons);
  if (!urn) {
    urn = deckCardsOnAspect(icons).flatMap((definition) =>
      Array.from({ length: popularity(definition) }, () => definition.info.id),
    );
    urns.set(icons, urn);
  }
  return urn;
}

/** A likely list for a deck with these icons. Decks run several copies, so seen cards come in full sets. */
export function likelyCards(
  icons: number,
  seen: readonly CardId[],
  rng: Rng,
  { minCards, maxCopies }: FormatRules = FORMATS.open,
): Record<CardId, number> {
  const cards: Record<CardId, number> = Object.fromEntries(seen.map((id) => [id, maxCopies]));
  for (let size = Object.keys(cards).length * maxCopies; size < minCards;) {
    const id = pickFrom(rng, urnFor(icons));
    if (id in cards) continue;
    size += cards[id] = Math.min(minCards - size, 1 + below(rng, maxCopies));
  }
  return cards;
}

/** For each seat whose list is not known, draws one that fits its aspects and the cards it has shown. */
export function believe({ outline: { redacted } }: View, known: Prior, rng: Rng): Prior {
  return redacted.sides.map((side, seat) => {
    if (known[seat] || side.defs.length > 0 || isEliminated(redacted, seat)) return known[seat];
    const seen = redacted.cards
      .filter((card) => isCurrent(card) && card.owner === seat && card.def >= 0)
      .map((card) => definitionAt(card.def))
      .filter(isDeckCard);
    return {
      leaders: [],
      base: '',
      cards: likelyCards(
        side.icons,
        seen.map(({ info }) => info.id),
        rng,
        redacted.twinSuns ? FORMATS['twin-suns'] : FORMATS.open,
      ),
    };
  });
}
