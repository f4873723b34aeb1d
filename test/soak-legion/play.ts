import { ok } from 'node:assert';
import { IllegalChoice } from '../../src/games/game.ts';
import type { Choice, LegionQuestion } from '../../src/games/legion/contract/choice.ts';
import type { EventRecord } from '../../src/games/legion/contract/events.ts';
import { legion } from '../../src/games/legion/game.ts';
import { CONTACT, miniGap } from '../../src/games/legion/geometry/index.ts';
import type { State } from '../../src/games/legion/rules/state.ts';
import { below, createRng, nextSeed, pickFrom, seedFromText, type Rng } from '../../src/games/random.ts';
import { randomArmy } from './armies.ts';
import { checkEvents, checkOrderPools, checkSecrets, checkTable, checkTwin, reloaded } from './invariants.ts';

const MAX_CHOICES = 10_000;

export interface Soaked {
  readonly choices: number;
  /** The names of the cards, keywords and actions that took effect. */
  readonly used: ReadonlySet<string>;
  readonly failure: string | null;
}

function charges(state: State, { unit, choices }: LegionQuestion) {
  const { base, seat } = state.units[unit!]!;
  const enemies = state.units.filter((each) => each.seat !== seat);
  return choices.filter(
    (choice) =>
      choice.kind === 'move' &&
      enemies.some((enemy) => miniGap(base, { facing: 0, ...choice.to }, enemy) <= CONTACT),
  );
}

/** Half of the choices are defaults or moves into melee, so that the armies meet and fight. */
function pickChoice(state: State, question: LegionQuestion, rng: Rng) {
  if (below(rng, 2)) return pickFrom(rng, question.choices);
  return (question.about === 'move' ? charges(state, question)[0] : undefined) ?? question.choices[0]!;
}

/** A move to a point that was not offered. It is made if it is legal, and otherwise must change nothing. */
function tryUnlisted(state: State, choice: Choice, rng: Rng, log: EventRecord[]): Choice | null {
  if (choice.kind !== 'move' || choice.how === 'pivot' || below(rng, 4) > 0) return null;
  const nudge = () => below(rng, 400) / 100 - 2;
  const unlisted = { ...choice, to: { x: choice.to.x + nudge(), y: choice.to.y + nudge() } };
  const before = JSON.stringify([state.units.map(({ minis }) => minis[0]), state.stack.at(-1)]);
  try {
    legion.apply(state, unlisted, log);
    return unlisted;
  } catch (error) {
    if (!(error instanceof IllegalChoice)) throw error;
    const after = JSON.stringify([state.units.map(({ minis }) => minis[0]), state.stack.at(-1)]);
    ok(
      error.message.length > 0 && log.length === 0 && after === before,
      'A refused move has a reason, and changes nothing.',
    );
    return null;
  }
}

/** Saving and secrecy are checked at one decision in `every`; all else at each. */
export function soakGame(seed: string, every: number = 1): Soaked {
  const rng = createRng(seedFromText(seed));
  const checks = createRng(nextSeed(rng));
  const mode = below(rng, 3) === 0 ? 'standard' : 'recon';
  const used = new Set<string>();
  const seen = new WeakSet();
  let choices = 0;
  try {
    const state = legion.start({ armies: [randomArmy(rng, mode), randomArmy(rng, mode)] }, nextSeed(rng));
    for (
      let question = legion.decision(state);
      question.kind === 'question';
      question = legion.decision(state)
    ) {
      ok(choices++ < MAX_CHOICES, 'The game ends.');
      ok(question.choices.length > 0, `Somebody can act (${question.about}).`);
      if (question.about === 'turn') checkOrderPools(state);
      const deep = below(checks, every) === 0;
      if (deep) checkSecrets(state, question, checks);
      const twin = deep ? reloaded(state) : null;
      const log: EventRecord[] = [];
      const listed = pickChoice(state, question as LegionQuestion, rng);
      const unlisted = tryUnlisted(state, listed, rng, log);
      if (!unlisted) legion.apply(state, listed, log);
      if (twin) {
        legion.apply(twin, unlisted ?? listed);
        checkTwin(state, twin);
      }
      checkTable(state, seen);
      checkEvents(log);
      for (const event of log) if ('name' in event) used.add(event.name);
    }
    return { choices, used, failure: null };
  } catch (error) {
    return {
      choices,
      used,
      failure: error instanceof Error ? (error.stack ?? error.message) : String(error),
    };
  }
}
