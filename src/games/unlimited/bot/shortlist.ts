import type { Question } from '../../game.ts';
import type { Choice } from '../contract/prompt.ts';
import { chosenCard } from '../rules/choices.ts';
import { framingOf } from '../rules/engine.ts';
import { definitionOf } from '../rules/registry.ts';
import { cardAt, isCurrent, type Card, type State } from '../rules/state.ts';

/** Names of the cards seen in other hands, then of those in discard piles and in play, dearest first. */
function likelyNames(state: State, { seat, choices }: Question<Choice>): Choice[] {
  const rank = (card: Card): number => (card.zone === 'hand' ? 100 : 0) + definitionOf(card).cost;
  const seen = state.cards
    .filter((card) => card.owner !== seat && isCurrent(card) && card.knownTo & (1 << seat))
    .filter((card) => card.zone !== 'leader' && card.zone !== 'resources')
    .sort((a, b) => rank(b) - rank(a))
    .map((card) => definitionOf(card).info.name);
  const named = seen.flatMap(
    (name) => choices.find((choice) => choice.kind === 'name' && choice.name === name) ?? [],
  );
  return named.length > 0 ? named.slice(0, 1) : choices.slice(0, 1);
}

/** Copies of a card in one hand or deck are the same choice. */
export function worthTrying(state: State, question: Question<Choice>): readonly Choice[] {
  if (question.about === 'name') return likelyNames(state, question);
  const defs: number[] = [];
  return question.choices.filter((choice) => {
    if (choice.kind !== 'play' && choice.kind !== 'card') return true;
    const { zone, def } = cardAt(state, choice.card);
    if (zone !== 'hand' && zone !== 'deck') return true;
    return !defs.includes(def) && defs.push(def) > 0;
  });
}

export function guess(state: State, { about, seat, choices }: Question<Choice>, last: Choice): Choice {
  const [first] = choices as [Choice];
  if (about === 'divide') {
    const again = choices.find((choice) => chosenCard(choice) === chosenCard(last));
    if (again) return again;
  }
  if (first.kind !== 'card') return about === 'number' ? (choices.at(-1) as Choice) : first;
  const harms =
    about === 'attackTarget' ||
    (about !== 'attachTarget' && about !== 'resource' && framingOf(state).intent === 'harm');
  const worth = (choice: Choice): number => {
    if (choice.kind !== 'card') return 0;
    const card = cardAt(state, choice.card);
    return ((card.controller === seat) === harms ? -1 : 1) * (definitionOf(card).cost + 1);
  };
  return choices.reduce((best, choice) => (worth(choice) > worth(best) ? choice : best));
}
