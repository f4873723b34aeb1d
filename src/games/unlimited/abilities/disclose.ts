import type { Aspect, Handle } from '../contract/basics.ts';
import type { Step } from '../rules/ability.ts';
import { DONE, ask, cardChoice, chosenCard } from '../rules/choices.ts';
import { reveal } from '../rules/knowledge.ts';
import { definitionOf, nameOf } from '../rules/registry.ts';
import { NOTHING, cardAt, currentCards, sideOf, type State } from '../rules/state.ts';
import { ifYouDo, may } from './flow.ts';
import { reveal as revealCards } from './cards.ts';
import { capitalised, listed } from './grammar.ts';
import { inHand } from './kinds.ts';
import { finishPick } from './pick.ts';
import { a } from './targets.ts';
import { worded, type Effect, type Quality } from './words.ts';

const iconsText = (aspects: readonly Aspect[]): string =>
  aspects.map((aspect) => `[${capitalised(aspect)}]`).join(' ');

function stillMissing(state: State, wanted: readonly Aspect[], cards: readonly Handle[]): Aspect[] {
  const missing = [...wanted];
  for (const handle of cards) {
    for (const aspect of definitionOf(cardAt(state, handle)).info.aspects)
      if (missing.includes(aspect)) missing.splice(missing.indexOf(aspect), 1);
  }
  return missing;
}

/**
 * Reveals cards from the hand that have these icons between them (v8 8.38), which become `it`. A player who cannot is
 * asked all the same, to give nothing away.
 */
export function disclose(...aspects: Aspect[]): Effect {
  const step: Step = {
    run(state, run) {
      const { hand } = sideOf(state, run.you);
      if (hand.length === 0) return void finishPick(run, NOTHING);
      const missing = stillMissing(state, aspects, run.picked);
      const helps = (handle: Handle): boolean =>
        !run.picked.includes(handle) && stillMissing(state, missing, [handle]).length < missing.length;
      const isPossible = stillMissing(state, aspects, hand).length === 0;
      return ask(run.you, 'cards', [...(isPossible ? hand.filter(helps).map(cardChoice) : []), DONE]);
    },
    answer(state, run, choice) {
      if (choice.kind === 'done') return finishPick(run, NOTHING);
      run.picked = [...run.picked, chosenCard(choice)];
      return (
        stillMissing(state, aspects, run.picked).length === 0 &&
        finishPick(run, reveal(state, currentCards(state, run.picked)))
      );
    },
    frame: (state, run) => ({
      title:
        run.picked.length === 0
          ? `Disclose: you may show cards from your hand that have ${iconsText(aspects)} between them.`
          : `Disclose: show another card, for ${iconsText(stillMissing(state, aspects, run.picked))}.`,
      intent: 'help',
      label: (choice) =>
        choice.kind === 'done' ? 'Show nothing' : `Show ${nameOf(cardAt(state, chosenCard(choice)))}`,
    }),
    declinable: () => step,
  };
  return {
    text: `disclose ${iconsText(aspects)}`,
    steps: [step],
    possible: (state, run) => sideOf(state, run.you).hand.length > 0,
  };
}

/** One card with any of these icons, which becomes `it`. */
export function discloseOneOf(...aspects: Aspect[]): Effect {
  const hasOne: Quality = {
    test: (_, __, card) => definitionOf(card).info.aspects.some((aspect) => aspects.includes(aspect)),
  };
  const icons = listed(
    aspects.map((aspect) => iconsText([aspect])),
    'or',
  );
  return { ...revealCards(worded(`a card with ${icons}`, a(inHand(hasOne)))), text: `disclose ${icons}` };
}

export const discloseTo = (aspects: readonly Aspect[], ...effects: Effect[]): Effect =>
  ifYouDo(may(disclose(...aspects)), ...effects);
