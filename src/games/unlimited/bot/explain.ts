import type { Choice, Prompt } from '../contract/prompt.ts';
import type { Draft } from '../contract/table.ts';
import { sameChoice } from '../rules/choices.ts';
import type { Advice } from './hint.ts';

export interface Explained {
  readonly choices: readonly Choice[];
  readonly text: string;
}

/** What the asked seat's own screen would show: its prompt, and where a choice would lead. */
export interface Offer {
  readonly prompt: Prompt;
  draft(choice: Choice): Draft;
}

const labelOf = (prompt: Prompt | undefined, choice: Choice | undefined): string | undefined =>
  choice && prompt?.options.find((option) => sameChoice(option.choice, choice))?.label;

/** A plan in the words of the seat's prompts. A second choice that the seat would not be shown yet is left out. */
export function explain(choices: readonly Choice[], offer: Offer): Explained {
  const [first, second] = choices as [Choice, Choice?];
  const opening = labelOf(offer.prompt, first) ?? first.kind;
  const sequel = second && labelOf(offer.draft(first).next?.prompt, second);
  return sequel ? { choices, text: `${opening} → ${sequel}` } : { choices: [first], text: opening };
}

/** Of plans that read the same, such as playing either of two copies, only the best is kept. */
export function explainBest(
  advice: readonly Advice[],
  offer: Offer,
  most = Infinity,
): (Explained & Advice)[] {
  const byText = new Map<string, Explained & Advice>();
  for (const plan of advice) {
    if (byText.size === most) break;
    const explained = { ...plan, ...explain(plan.choices, offer) };
    if (!byText.has(explained.text)) byText.set(explained.text, explained);
  }
  return [...byText.values()];
}
