import { playGames } from '../../src/cli/sim-games.ts';
import { createRng, pickFrom, seedFromText } from '../../src/games/random.ts';
import { allCards } from '../../src/games/unlimited/catalogue.ts';
import type { PositionSide } from '../../src/games/unlimited/contract/position.ts';
import { BUILT_IN_DECKS } from '../../src/games/unlimited/decks/built-in.ts';
import { unlimited, type Unlimited } from '../../src/games/unlimited/game.ts';
import { randomDeck } from '../soak/decks.ts';

/** Karabast's engine, in top-level actions a second, on a machine where `calibrate` takes this long. */
const BASELINE = { actionsPerSecond: 139, loopSeconds: 1.34 };
const TARGET = { actionsPerSecond: 70_000, withEveryCard: 35_000, copyMicroseconds: 8, crowdRatio: 10 };
const ROUNDS = 5;

const starters = BUILT_IN_DECKS.filter(({ id }) => id === 'luke-sor' || id === 'vader-sor');

/** The process's CPU time, the garbage collector's threads included. */
function cpuSeconds(work: () => unknown) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** The median of several rounds, after one to warm up. */
function median(measure: (round: number) => number) {
  measure(-1);
  const results = Array.from({ length: ROUNDS }, (_, round) => measure(round));
  return results.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)]!;
}

function calibrate() {
  let x = 1;
  for (let i = 0; i < 1e9; i++) x = (Math.imul(x, 1103515245) + 12345) | 0;
  return x;
}

function actionsPerSecond(round: number) {
  let actions = 0;
  const seconds = cpuSeconds(() => {
    const bots = ['random', 'random'] as const;
    ({ actions } = playGames({
      decks: starters,
      bots,
      edition: 'current',
      seed: `${round}`,
      from: 0,
      to: 2000,
    }));
  });
  return actions / seconds;
}

/** Random decks from the whole catalogue, a new pair for every ten games. */
function actionsPerSecondWithEveryCard(round: number) {
  const rng = createRng(seedFromText(`decks/${round}`));
  const pairs = Array.from({ length: 200 }, () => [randomDeck(rng), randomDeck(rng)]);
  let actions = 0;
  const seconds = cpuSeconds(() => {
    for (const decks of pairs)
      actions += playGames({
        decks,
        bots: ['random', 'random'],
        edition: 'current',
        seed: `${round}`,
        from: 0,
        to: 10,
      }).actions;
  });
  return actions / seconds;
}

/** Plays at random until `stop` holds before an action, or the game ends. Returns the actions taken. */
function playUntil(
  state: Unlimited['state'],
  rng: ReturnType<typeof createRng>,
  stop: (actions: number) => boolean,
) {
  for (let actions = 0; ;) {
    const decision = unlimited.decision(state);
    if (decision.kind === 'over' || (decision.topLevel && stop(actions))) return actions;
    if (decision.topLevel) actions++;
    unlimited.apply(state, pickFrom(rng, decision.choices));
  }
}

function copyMicroseconds() {
  const rng = createRng(seedFromText('copy'));
  const states = Array.from({ length: 20 }, (_, game) => {
    const state = unlimited.start(
      { decks: starters, edition: 'current', first: 0 },
      seedFromText(`copy/${game}`),
    );
    playUntil(state, rng, () => state.round >= 6);
    return state;
  });
  const copies = 100_000;
  const kept = [...states];
  const copyAll = () => {
    for (let copy = 0; copy < copies; copy++) kept[copy % 20] = unlimited.clone(states[copy % 20]!);
  };
  return median(() => (cpuSeconds(copyAll) / copies) * 1e6);
}

/** Boards of units drawn from the whole catalogue, played for four actions at a time so that they keep their size. */
function microsecondsPerAction(units: number) {
  const rng = createRng(seedFromText('crowd'));
  const pool = allCards().filter((card) => card.type === 'unit' && !card.unique && !card.token);
  const side = (seat: number): PositionSide => {
    const { base, leaders, cards } = starters[seat]!;
    const ids = Object.keys(cards);
    const board = Array.from({ length: units / 2 }, () => pickFrom(rng, pool));
    const inArena = (arena: string) =>
      board.filter((card) => card.arena === arena).map(({ id }) => ({ card: id }));
    return {
      base: { card: base },
      leader: { card: leaders[0]! },
      hand: ids.slice(0, 4),
      deck: ids,
      resources: ids.slice(0, 6).map((card) => ({ card })),
      ground: inArena('ground'),
      space: inArena('space'),
    };
  };
  const boards = Array.from({ length: 50 }, () =>
    unlimited.load(
      { active: 0, initiative: { holder: 0 }, seats: [side(0), side(1)] },
      seedFromText('crowd'),
    ),
  );
  return median(() => {
    const copies = Array.from({ length: 2000 }, (_, index) =>
      unlimited.clone(boards[index % boards.length]!),
    );
    let actions = 0;
    const seconds = cpuSeconds(() =>
      copies.forEach((state) => (actions += playUntil(state, rng, (taken) => taken >= 4))),
    );
    return (seconds / actions) * 1e6;
  });
}

const loopSeconds = Math.min(cpuSeconds(calibrate), cpuSeconds(calibrate));
const slowness = loopSeconds / BASELINE.loopSeconds;
const measured = median(actionsPerSecond);
const scaled = measured * slowness;
const copy = copyMicroseconds();
const wide = median(actionsPerSecondWithEveryCard);
const [few, many] = [microsecondsPerAction(4), microsecondsPerAction(40)];

const whole = (value: number) => Math.round(value).toLocaleString('en');
const verdict = (met: boolean) => (met ? 'met' : 'MISSED');
console.log(`Calibration loop: ${loopSeconds.toFixed(2)} s (${BASELINE.loopSeconds} s on the baseline's machine)
Random games: ${whole(measured)} actions/s, scaled ${whole(scaled)}, ${whole(scaled / BASELINE.actionsPerSecond)}× the baseline of ${BASELINE.actionsPerSecond}; target ${whole(TARGET.actionsPerSecond)} ${verdict(scaled >= TARGET.actionsPerSecond)}
Random games, random decks from every set: ${whole(wide)} actions/s, scaled ${whole(wide * slowness)}; target ${whole(TARGET.withEveryCard)} ${verdict(wide * slowness >= TARGET.withEveryCard)}
Copying a round-6 state: ${copy.toFixed(1)} µs, scaled ${(copy / slowness).toFixed(1)}; target ${TARGET.copyMicroseconds} ${verdict(copy / slowness <= TARGET.copyMicroseconds)}
40 units against 4: ${many.toFixed(1)} µs and ${few.toFixed(1)} µs an action, ${(many / few).toFixed(1)}×; target ${TARGET.crowdRatio}× ${verdict(many / few <= TARGET.crowdRatio)}`);
