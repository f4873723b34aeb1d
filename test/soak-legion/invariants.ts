import { deepStrictEqual, ok } from 'node:assert';
import type { Question, Seat } from '../../src/games/game.ts';
import { COMMAND_CARDS } from '../../src/games/legion/content/index.ts';
import type { Choice } from '../../src/games/legion/contract/choice.ts';
import type { EventRecord } from '../../src/games/legion/contract/events.ts';
import { TOKENS } from '../../src/games/legion/contract/table.ts';
import { legion } from '../../src/games/legion/game.ts';
import { baseGap, footprint, onTable, type Spot } from '../../src/games/legion/geometry/index.ts';
import { fieldOf, type State } from '../../src/games/legion/rules/state.ts';
import { createRng, nextSeed, shuffle, type Rng } from '../../src/games/random.ts';

const OVERLAP = -1e-4;
const same = (a: unknown, b: unknown, why: string) => {
  if (JSON.stringify(a) !== JSON.stringify(b)) deepStrictEqual(a, b, why);
};

/** `seen` holds the lists of miniatures that are already checked: a list is replaced whenever one moves. */
export function checkTable(state: State, seen: WeakSet<readonly Spot[]>) {
  for (const unit of state.units) {
    const { base, minis, figures } = unit;
    for (const token of TOKENS)
      if (!(unit[token] >= 0 && Number.isInteger(unit[token])))
        throw new Error(`Unit ${unit.id} has ${unit[token]} ${token}.`);
    ok(minis.length === 0 || minis.length === figures.length, 'A unit has a base for each miniature.');
    if (seen.has(minis)) continue;
    seen.add(minis);
    for (const mini of minis) {
      ok(onTable(fieldOf(state), footprint(base, mini)), `A base of unit ${unit.id} is off the table.`);
      for (const other of state.units)
        if (other.minis.some((spot) => spot !== mini && baseGap(base, mini, other.base, spot) < OVERLAP))
          throw new Error(`Bases of units ${unit.id} and ${other.id} overlap.`);
    }
  }
}

/** Between turns, every unit that waits for a token has one to wait for. */
export function checkOrderPools(state: State) {
  state.sides.forEach(({ pool, aside }, seat) => {
    const tokens = [...pool, ...aside];
    for (const unit of state.units) {
      if (unit.seat !== seat || unit.order !== 'none' || unit.figures.length === 0) continue;
      ok(tokens.includes(unit.rank), `Unit ${unit.id} has no token in the pool.`);
      tokens.splice(tokens.indexOf(unit.rank), 1);
    }
  });
}

export function checkEvents(log: readonly EventRecord[]) {
  for (const viewer of [0, 1, 'spectator'] as const)
    for (const event of legion.viewEvents(log, viewer)) {
      if (event.type === 'commandChosen')
        ok((event.card !== null) === (event.seat === viewer), 'A chosen card is its owner’s secret.');
      if (event.type === 'setAside')
        ok((event.ranks !== null) === (event.seat === viewer), 'Tokens set aside are their owner’s secret.');
    }
}

export const reloaded = (state: State) => legion.restore(JSON.parse(JSON.stringify(legion.save(state))));

export function checkTwin(state: State, twin: State) {
  same(legion.decision(twin), legion.decision(state), 'A restored game asks the same question.');
  same(legion.save(twin), legion.save(state), 'A restored game plays on identically.');
}

/** The same game, but for everything that is the seat's secret. */
function withOtherSecrets(state: State, seat: Seat, rng: Rng) {
  const copy = { ...legion.clone(state), rng: createRng(nextSeed(rng)) };
  const side = copy.sides[seat]!;
  const known = [...side.hand, ...side.discard, ...side.inPlay];
  const strangers = shuffle(
    rng,
    COMMAND_CARDS.filter(({ id, owner }) => !known.includes(id) && !owner).map(({ id }) => id),
  );
  const swapped = side.hand.map((id) => (side.shown.includes(id) ? id : strangers.pop()!));
  if (side.chosen) side.chosen = swapped.find((id) => id !== side.chosen) ?? side.chosen;
  side.hand = swapped.sort();
  const tokens = shuffle(rng, [...side.pool, ...side.aside]);
  [side.aside, side.pool] = [
    tokens.slice(0, side.aside.length).sort(),
    tokens.slice(side.aside.length).sort(),
  ];
  side.deck = { ...side.deck, objectives: side.deck.objectives.map(() => 'breakthrough') };
  return copy;
}

export function checkSecrets(state: State, question: Question<Choice>, rng: Rng) {
  const { seat } = question;
  const altered = withOtherSecrets(state, 1 - seat, rng);
  const seen = legion.view(state, seat);
  same(legion.view(altered, seat), seen, 'A view does not depend on the opponent’s secrets.');
  same(legion.view(altered, 'spectator'), legion.view(state, 'spectator'), 'A spectator sees no secrets.');
  same(
    legion.scene(altered, seat),
    legion.scene(state, seat),
    'A scene does not depend on the opponent’s secrets.',
  );
  const sampled = legion.sample(seen, null, rng);
  same(legion.view(sampled, seat), seen, 'A sample has the view that it was made from.');
  same(legion.decision(sampled), question, 'A sample has the same choices.');
  const first = question.choices.slice(0, 1);
  same(legion.draft(altered, first), legion.draft(state, first), 'A draft gives away nothing hidden.');
}
