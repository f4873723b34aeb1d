import type { Seat } from '../../src/games/game.ts';
import { below, createRng, nextSeed, type Rng } from '../../src/games/random.ts';
import { clone } from '../../src/games/unlimited/rules/clone.ts';
import { abilityAt } from '../../src/games/unlimited/rules/registry.ts';
import { askAgain } from '../../src/games/unlimited/rules/save.ts';
import { isCurrent, type Card, type State } from '../../src/games/unlimited/rules/state.ts';

/** Shuffles the faces of the cards among their places. The seat's memory of a card goes with its face. */
function mixFaces(cards: readonly Card[], eyes: number, rng: Rng): void {
  for (let last = cards.length - 1; last > 0; last--) {
    const one = cards[last]!;
    const other = cards[below(rng, last + 1)]!;
    const { def, now } = one;
    const remembered = (one.glimpsedBy ^ other.glimpsedBy) & eyes;
    one.def = other.def;
    one.now = other.now;
    one.glimpsedBy ^= remembered;
    other.def = def;
    other.now = now;
    other.glimpsedBy ^= remembered;
  }
}

/**
 * Another seat has begun an action that takes certain cards from its hand, and has yet to show them. With other
 * cards it could not have begun, so its question cannot be asked afresh.
 */
function isOtherDeclaring({ decision, stack, cards }: State, seat: Seat): boolean {
  if (decision?.kind !== 'question' || decision.seat === seat) return false;
  const [first] = decision.choices;
  const top = stack.at(-1);
  const isCost =
    top?.type === 'ability' &&
    abilityAt(top.ability).kind === 'action' &&
    first?.kind === 'card' &&
    cards[first.card]!.zone === 'hand';
  if ((decision.about === 'play' || isCost) && !decision.choices.some(({ kind }) => kind === 'done'))
    return true;
  return stack.some((frame) => frame.type === 'play' && isCurrent(cards[frame.card]!));
}

/**
 * A game that the seat cannot tell from this one: the cards that it does not know have changed places, and chance
 * will fall differently. A card that it has glimpsed stays among the places where it is known to be.
 */
export function permuteUnknown(original: State, seat: Seat, rng: Rng): State {
  const state = clone(original);
  const eyes = 1 << seat;
  for (let owner = 0; owner < state.sides.length; owner++) {
    const unseen: Card[] = [];
    const buried: Card[] = [];
    const held: Card[] = [];
    for (const card of state.cards) {
      if (!isCurrent(card) || card.owner !== owner || card.knownTo & eyes) continue;
      if (!(card.glimpsedBy & eyes)) unseen.push(card);
      else if (card.zone === 'deck') buried.push(card);
      if (card.zone !== 'deck' && card.controller === owner) held.push(card);
    }
    for (const group of [unseen, buried, held]) mixFaces(group, eyes, rng);
  }
  state.rng = createRng(nextSeed(rng));
  return isOtherDeclaring(state, seat) ? state : askAgain(state);
}
