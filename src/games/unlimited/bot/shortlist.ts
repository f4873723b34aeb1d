import type { Question, Seat } from '../../game.ts';
import type { Choice } from '../contract/prompt.ts';
import { chosenCard } from '../rules/choices.ts';
import { framingOf } from '../rules/engine.ts';
import { definitionOf, isToken } from '../rules/registry.ts';
import { isMultiplayer } from '../rules/seats.ts';
import { cardAt, isCurrent, remainingHp, sideOf, topFrame, type Card, type State } from '../rules/state.ts';
import { priceOf } from './look-ups.ts';
import { wouldCrownAnother } from './standing.ts';

/** The seat that took the plan counter has still to put a card back. */
export function isPlanning(state: State): boolean {
  const frame = topFrame(state);
  return frame.type === 'round' && frame.stage === 'action.plan';
}

/** The card in hand that is furthest from being played, or least worth playing. */
export function leastWanted(state: State, seat: Seat, choices: readonly Choice[]): Choice {
  const soon = Math.max(2, sideOf(state, seat).resources.length + 1);
  return bestBy(choices, (choice) => {
    const gap = priceOf(state, seat, chosenCard(choice)) - soon;
    const isUnit = definitionOf(cardAt(state, chosenCard(choice))).type === 'unit';
    return (gap > 0 ? gap : -gap / 2) - (isUnit ? 1.5 : 0);
  });
}

/** Names of the cards seen in other hands, then of those in discard piles and in play, dearest first. */
function likelyNames(state: State, { seat, choices }: Question<Choice>): Choice[] {
  const rank = (card: Card): number => (card.zone === 'hand' ? 100 : 0) + definitionOf(card).cost;
  const seen = state.cards
    .filter((card) => card.owner !== seat && isCurrent(card) && card.knownTo & (1 << seat))
    .filter((card) => card.zone !== 'leader' && card.zone !== 'resources')
    .sort((a, b) => rank(b) - rank(a))
    .map((card) => definitionOf(card).info.name);
  for (const name of seen) {
    const named = choices.find((choice) => choice.kind === 'name' && choice.name === name);
    if (named) return [named];
  }
  return choices.slice(0, 1);
}

/** Tokens that came together and have fared alike. */
const isTwin = (state: State, one: Card, other: Card): boolean =>
  one.def === other.def &&
  one.controller === other.controller &&
  one.damage === other.damage &&
  one.exhausted === other.exhausted &&
  [one, other].every(
    ({ id, upgrades, captives }) =>
      upgrades.length + captives.length === 0 && !state.lasting.some(({ scope }) => scope.it.includes(id)),
  );

/** Three or four boards hold so many units that the ways to pick several of them cannot all be tried. */
const CROWD = { forTwoPicks: 12, forMore: 5, tried: 2 };

export function isCrowded(state: State, { about, choices }: Question<Choice>): boolean {
  if (!isMultiplayer(state) || choices.length <= CROWD.forMore) return false;
  const gather = about === 'divide' || about === 'cards' ? framingOf(state).gather : undefined;
  const picksLeft = gather ? gather.max - gather.picked.length : 1;
  return picksLeft > 2 || (picksLeft === 2 && choices.length > CROWD.forTwoPicks);
}

/** The likeliest few picks, and stopping. */
function fromCrowd(state: State, question: Question<Choice>): Choice[] {
  const worth = question.about === 'divide' ? shareWorth(state, question) : pickWorth(state, question);
  const picks = question.choices.filter(({ kind }) => kind === 'card').sort((a, b) => worth(b) - worth(a));
  return [...picks.slice(0, CROWD.tried), ...question.choices.filter(({ kind }) => kind !== 'card')];
}

/** Copies of a card in one hand or deck are the same choice, and so are twin tokens in an attack. */
export function worthTrying(state: State, question: Question<Choice>): readonly Choice[] {
  const { about, choices } = question;
  if (about === 'name') return likelyNames(state, question);
  // The network has never put a card back, and would keep the dearest.
  if (isPlanning(state)) return [leastWanted(state, question.seat, choices)];
  if (isCrowded(state, question)) return fromCrowd(state, question);
  const copies: number[] = [];
  const tokens: Card[] = [];
  return choices.filter((choice) => {
    if (choice.kind !== 'play' && choice.kind !== 'card' && choice.kind !== 'attack') return true;
    const card = cardAt(state, choice.card);
    if (choice.kind === 'attack' || about === 'attackTarget')
      return !isToken(card) || (!tokens.some((other) => isTwin(state, card, other)) && tokens.push(card) > 0);
    if (card.zone !== 'hand' && card.zone !== 'deck') return true;
    const copy = 2 * card.def + Number(choice.kind === 'play' && choice.pilot === true);
    return !copies.includes(copy) && copies.push(copy) > 0;
  });
}

type Worth = (choice: Choice) => number;

const bestBy = (choices: readonly Choice[], worth: Worth): Choice =>
  choices.reduce((best, choice) => (worth(choice) > worth(best) ? choice : best));

/** A base with more HP than this can spare a point better than a unit can. */
const AMPLE_LIFE = 10;

/** Where the next point of a division goes: to finish enemy units, or where the seat's own side feels it least. */
function shareWorth(state: State, { seat }: Question<Choice>): Worth {
  const { intent, gather } = framingOf(state);
  const picked = gather?.picked ?? [];
  const points = (gather?.max ?? 1) - picked.length;
  return (choice) => {
    if (choice.kind !== 'card') return 0;
    const card = cardAt(state, choice.card);
    const worth = definitionOf(card).cost + 1;
    if (intent !== 'harm') return card.controller === seat ? worth : -worth;
    const shares = picked.filter((pick) => pick === card.id).length;
    const left = remainingHp(card) - shares;
    if (card.controller !== seat) {
      if (left <= 0) return 0.1;
      if (card.zone === 'base' && left <= points && wouldCrownAnother(state, seat, card.controller))
        return -1;
      return left > points ? worth : 100 * (card.zone === 'base' ? 100 : worth + 20 * Math.sign(shares));
    }
    if (card.zone === 'base') return left > AMPLE_LIFE ? -0.1 : left > 1 ? -1 : -1000;
    return left > 1 ? -1 / left : -1 - worth;
  };
}

/** Harm goes to the dearest enemy card, and help to the dearest of the seat's own. */
function pickWorth(state: State, { about, seat }: Question<Choice>): Worth {
  const harms =
    about === 'attackTarget' ||
    (about !== 'attachTarget' && about !== 'resource' && framingOf(state).intent === 'harm');
  return (choice) => {
    if (choice.kind !== 'card') return 0;
    const card = cardAt(state, choice.card);
    return ((card.controller === seat) === harms ? -1 : 1) * (definitionOf(card).cost + 1);
  };
}

export function guess(state: State, question: Question<Choice>): Choice {
  const { about, choices } = question;
  const [first] = choices as [Choice];
  if (about === 'divide') return bestBy(choices, shareWorth(state, question));
  // Resources come back next round; Credits, and the attacks of units that pay, do not.
  if (topFrame(state).type === 'payment') return about === 'number' ? first : (choices.at(-1) as Choice);
  if (first.kind !== 'card') return about === 'number' ? (choices.at(-1) as Choice) : first;
  return bestBy(choices, pickWorth(state, question));
}
