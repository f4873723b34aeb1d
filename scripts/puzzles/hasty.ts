import type { Question } from '../../src/games/game.ts';
import { below, pickFrom, type Rng } from '../../src/games/random.ts';
import { guess, leastWanted } from '../../src/games/unlimited/bot/shortlist.ts';
import type { Choice } from '../../src/games/unlimited/contract/prompt.ts';
import { chosenCard } from '../../src/games/unlimited/rules/choices.ts';
import { countsAsPass } from '../../src/games/unlimited/rules/counters.ts';
import { cardAt, remainingHp, sideOf, topFrame, type State } from '../../src/games/unlimited/rules/state.ts';

const ENOUGH_RESOURCES = 7;

/** Mostly a unit that the attacker defeats, if there is one, and otherwise the base. */
function target(state: State, choices: readonly Choice[], rng: Rng): Choice {
  const frame = topFrame(state);
  const power = frame.type === 'attack' ? cardAt(state, frame.attacker).now.power : 0;
  const cards = choices.filter(({ kind }) => kind === 'card');
  const base = cards.filter((choice) => cardAt(state, chosenCard(choice)).zone === 'base');
  const prey = cards.filter((choice) => remainingHp(cardAt(state, chosenCard(choice))) <= power);
  const wanted = prey.length > 0 && below(rng, 3) > 0 ? prey : base;
  return pickFrom(rng, wanted.length > 0 ? wanted : choices);
}

/** A player who goes by rules of thumb and never looks ahead, so that a game takes milliseconds. */
export function hasty(state: State, question: Question<Choice>, rng: Rng): Choice {
  const { about, seat, choices } = question;
  if (about === 'attackTarget') return target(state, choices, rng);
  if (about === 'resource') {
    const cards = choices.filter(({ kind }) => kind === 'card');
    const hasEnough = sideOf(state, seat).resources.length >= ENOUGH_RESOURCES;
    return hasEnough && below(rng, 2) === 0 ? choices.at(-1)! : leastWanted(state, seat, cards);
  }
  if (about !== 'action') return guess(state, question);
  const active = choices.filter((choice) => !countsAsPass(choice));
  const isIdle = active.every(({ kind }) => kind === 'ability') && below(rng, 2) === 0;
  return active.length === 0 || isIdle ? (choices.find(countsAsPass) ?? choices[0]!) : pickFrom(rng, active);
}
