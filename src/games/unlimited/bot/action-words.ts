import type { Handle } from '../contract/basics.ts';
import type { Choice } from '../contract/prompt.ts';
import { unlimited } from '../game.ts';
import { sameChoice } from '../rules/choices.ts';
import { nameOf } from '../rules/registry.ts';
import { cardAt, isUnit, type Ask, type State } from '../rules/state.ts';
import { promptOf } from '../view/prompt.ts';
import type { Explained } from './explain.ts';

function wordsFor(state: State, question: Ask, choice: Choice): string {
  const card = 'card' in choice ? cardAt(state, choice.card) : null;
  const isOwn = card?.controller === question.seat;
  if (card && choice.kind === 'ability') return `Use ${nameOf(card)}’s ability`;
  if (card && choice.kind === 'resolve') return `${nameOf(card)} first`;
  if (card && question.about === 'resource') return `Resource ${nameOf(card)}`;
  if (card?.zone === 'base' && choice.kind === 'card') return isOwn ? 'own base' : 'the base';
  if (card && isUnit(card) && choice.kind === 'card') return `${isOwn ? 'own ' : ''}${nameOf(card)}`;
  return promptOf(state, question).options.find((option) => sameChoice(option.choice, choice))!.label;
}

/** "Wampa ×3" for a card that is picked several times running. */
const counted = (words: readonly string[]): string[] =>
  words.flatMap((word, index) => {
    if (word === words[index - 1]) return [];
    const end = words.findIndex((other, at) => at > index && other !== word);
    const times = (end < 0 ? words.length : end) - index;
    return times > 1 ? `${word} ×${times}` : word;
  });

/** A whole action in a line, with the first unit or base that it is aimed at. It names only what its seat is shown. */
export function describeAction(before: State, line: readonly Choice[]): Explained {
  const state = unlimited.clone(before);
  const words: string[] = [];
  const choices: Choice[] = [];
  let target: Handle | undefined;
  for (const choice of line) {
    const question = unlimited.decision(state);
    if (question.kind === 'over' || !question.choices.some((offered) => sameChoice(offered, choice))) break;
    const card = choice.kind === 'card' ? cardAt(state, choice.card) : null;
    const isAim = card !== null && (isUnit(card) || card.zone === 'base');
    if (isAim && words.length > 0 && card.id < before.cards.length) target ??= card.id;
    const isAsked = unlimited.automatic(state) === null;
    if (isAsked || words.length === 0) choices.push(choice);
    const said = wordsFor(state, question, choice);
    const attacker = question.about === 'attackTarget' && promptOf(state, question).source;
    if (attacker && line[0]!.kind === 'attack' && words.length === 1)
      words[0] = `Attack ${said} with ${nameOf(cardAt(state, attacker.handle))}`;
    else if (attacker) words.push(`attack ${said}`);
    else if (words.length === 0 || isAim || (isAsked && said !== 'Done')) words.push(said);
    unlimited.apply(state, choice);
  }
  return { choices, ...(target !== undefined && { target }), text: counted(words).join(' → ') };
}
