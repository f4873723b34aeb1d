import { cardAt, type Card, type State } from '../rules/state.ts';

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return (Math.imul(product ^ (product >>> 15), 0x85ebca6b) + 1) >>> 0;
}

function hashOf(state: State, card: Card, place: number): number {
  const { power, hp, keywords, flags } = card.now;
  const marks = Number(card.exhausted) + 2 * Number(card.epicUsed) + 4 * card.controller + 16 * card.knownTo;
  let hash = mix(mix(mix(place, card.def), marks + 256 * card.damage), power + 256 * hp);
  hash = mix(mix(mix(hash, keywords), flags), 2 * card.face + Number(card.zone === 'space'));
  for (const handle of card.upgrades) hash += mix(0, cardAt(state, handle).def + 1);
  return mix(hash, card.captives.length + 16 * Number(card.arrivedAt === state.clock));
}

/** A sum over the cards, so that neither their order nor their handles count. */
export function fingerprint(state: State): number {
  const turn = state.active + 4 * state.initiative + 16 * Number(state.initiativeTaken) + 32 * state.passes;
  const counters = state.blast + 1 + 8 * (state.plan + 1) + 64 * state.eliminated;
  let sum = mix(mix(state.clock, turn + 1024 * counters), state.history.length);
  const add = (handles: readonly number[], place: number): void => {
    for (const handle of handles) sum += hashOf(state, cardAt(state, handle), place);
  };
  add(state.units, 1 << 20);
  state.sides.forEach(({ base, leaders, hand, resources, tokens, deck, discard }, seat) => {
    add([base, ...leaders, ...tokens], 2 << 20);
    add(hand, 3 << 20);
    add(resources, 4 << 20);
    add(deck.slice(-1), 5 << 20);
    sum += mix(mix(seat, deck.length), discard.length);
  });
  for (const { scope } of state.lasting) {
    sum += mix(scope.ability, scope.controller);
    add(scope.it, (6 << 20) + scope.ability * 4096);
  }
  return sum;
}
