import type { Question } from '../../games/game.ts';
import { seedFromText } from '../../games/random.ts';
import { isPartOf, nextIn } from '../../games/unlimited/content/moves.ts';
import { OPPONENTS_SCRIPT, TUTORIAL_DEAL } from '../../games/unlimited/content/tutorial.ts';
import type { CardId } from '../../games/unlimited/contract/basics.ts';
import type { Choice } from '../../games/unlimited/contract/prompt.ts';
import { unlimited, type Unlimited } from '../../games/unlimited/game.ts';
import { fixDeal } from '../../games/unlimited/rig.ts';

function copiesIn(order: readonly CardId[]): Record<CardId, number> {
  const copies: Record<CardId, number> = {};
  for (const card of order) copies[card] = (copies[card] ?? 0) + 1;
  return copies;
}

/** A game at its first question, with the tutorial's cards dealt. */
export function tutorialDeal(): Unlimited['state'] {
  const decks = TUTORIAL_DEAL.map(({ order, ...deck }) => ({ ...deck, cards: copiesIn(order) }));
  const state = unlimited.start({ decks, edition: 'current', first: 0 }, seedFromText('tutorial'));
  TUTORIAL_DEAL.forEach(({ order }, seat) => fixDeal(state, seat, order));
  return state;
}

/** Plays by the script. Where that has nothing to say it passes or declines, so that the game goes on. */
export function scriptedOpponent({ seat, choices }: Question<Choice>, state: Unlimited['state']): Choice {
  const { table, prompt } = unlimited.scene(state, seat);
  const line = prompt && nextIn(OPPONENTS_SCRIPT, prompt, table);
  return (
    choices.find((choice) => line && isPartOf(line.move, choice, prompt, table)) ??
    choices.find(({ kind }) => kind === 'pass' || kind === 'done') ??
    choices[0]!
  );
}
