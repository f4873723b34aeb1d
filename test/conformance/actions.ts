import type { Choice } from '../../src/games/unlimited/contract/prompt.ts';
import type { CaseStep } from './case.ts';
import { after, questionOf, type State } from './engine.ts';
import { differingFields, type Fields } from './position.ts';
import type { References } from './references.ts';

const distinct = (items: readonly string[]): string[] => [...new Set(items)];

function ourLegal(state: State, references: References): CaseStep['legal'] {
  const { seat, choices } = questionOf(state)!;
  const play: Record<string, string[]> = {};
  const attack: Record<string, string[]> = {};
  for (const choice of choices) {
    if (choice.kind === 'play') {
      const [holder, zone, card] = references.get(choice.card)!.split('/');
      (play[Number(holder) === seat ? zone! : `enemy${zone![0]!.toUpperCase()}${zone!.slice(1)}`] ??=
        []).push(card!);
    } else if (choice.kind === 'attack') {
      const targets = questionOf(after(state, choice))!.choices;
      attack[references.get(choice.card)!] = targets.flatMap((each) =>
        each.kind === 'card' ? references.get(each.card)! : [],
      );
    }
  }
  return { play, attack, mustAttack: !choices.some(({ kind }) => kind === 'pass') };
}

function legalFields(
  seat: number,
  { play = {}, attack = {}, mustAttack = false }: CaseStep['legal'],
): Fields {
  const sets = (label: string, lists: Record<string, string[]>): Fields =>
    Object.fromEntries(
      Object.entries(lists).map(([key, list]) => [`legal.${label}[${key}]`, distinct(list)]),
    );
  return {
    seat,
    'legal.mustAttack': mustAttack,
    'legal.attackers': Object.keys(attack),
    ...sets('play', play),
    ...sets('attack', attack),
  };
}

/** How what the active seat could play and attack differs from the record. */
export const legalDifferences = (state: State, step: CaseStep, references: References): string[] =>
  differingFields(
    legalFields(step.seat, step.legal),
    legalFields(questionOf(state)!.seat, ourLegal(state, references)),
  );

function aimed(state: State, targets: readonly string[], references: References): State[] {
  const [target, ...others] = targets;
  if (target === undefined) return [state];
  const question = questionOf(state);
  if (question?.about !== 'attackTarget') return [];
  return question.choices
    .filter((choice) => choice.kind === 'card' && references.get(choice.card) === target)
    .flatMap((choice) => aimed(after(state, choice), others, references));
}

/** The state after each way to take the recorded action, which does not say which ability or cost was used. */
export function actionsTaken(state: State, { seat, action }: CaseStep, references: References): State[] {
  const { kind, card, zone, of = seat, copy, pilot, targets = [] } = action;
  const actor = `${of}/${zone}/${card}${copy === undefined ? '' : `/${copy}`}`;
  const isRecorded = (choice: Choice): boolean =>
    choice.kind === kind &&
    'pilot' in choice === (pilot ?? false) &&
    (!('card' in choice) || references.get(choice.card)?.split('@')[0] === actor);
  return questionOf(state)!
    .choices.filter(isRecorded)
    .flatMap((choice) => aimed(after(state, choice), targets, references));
}
