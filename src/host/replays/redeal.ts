import type { Viewer } from '../../games/game.ts';
import type { Rng } from '../../games/random.ts';
import { believe } from '../../games/unlimited/bot/beliefs.ts';
import { unlimited } from '../../games/unlimited/game.ts';
import { definitionAt, isDeckCard } from '../../games/unlimited/rules/registry.ts';
import { NONE, isCurrent, type State } from '../../games/unlimited/rules/state.ts';
import type { Prior } from '../../games/unlimited/view/sample.ts';

/**
 * A game of Unlimited, fit to be saved, that is made from a viewer's view alone. A deck whose list they do not know
 * is filled with cards that are likely on its aspects.
 */
export function redealt(real: State, viewer: Viewer, lists: Prior, rng: Rng): State {
  const view = unlimited.view(real, viewer);
  const state = unlimited.sample(view, believe(view, lists, rng), rng);
  // A save names a card for every record, also for those of the past that the viewer never saw.
  const { def: anyCard } = state.cards.find(({ def }) => def !== NONE)!;
  state.cards = state.cards.map((card, id) => (card.def === NONE ? { ...card, id, def: anyCard } : card));
  state.sides = state.sides.map((side, seat) => {
    if (side.defs.length > 0) return side;
    const owned = state.cards.filter((card) => isCurrent(card) && card.owner === seat).map(({ def }) => def);
    return { ...side, defs: owned.filter((def) => isDeckCard(definitionAt(def))).sort((a, b) => a - b) };
  });
  return state;
}
