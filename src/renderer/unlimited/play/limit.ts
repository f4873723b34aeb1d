import type { Choice, Prompt } from '../../../games/unlimited/contract/prompt.ts';
import { cardOf } from './picks.ts';

/** Holds a player to some of the legal choices, as a lesson does. */
export interface Limit {
  /** Changes whenever `allows` does. */
  readonly step: string | number;
  allows(choice: Choice, prompt: Prompt): boolean;
  /** Said of a card that could otherwise be used. */
  readonly why: string;
  /** Said in place of the question and of whose turn it is, when there is nothing left to do. */
  readonly title?: string | undefined;
  /** The bar's second line, while nothing is held. */
  readonly hint?: string | undefined;
}

/** The prompt without the options that the limit rules out. Their cards are blocked, at the cost that they had. */
export function limited(prompt: Prompt, limit: Limit): Prompt {
  const options = prompt.options.filter(({ choice }) => limit.allows(choice, prompt));
  const blocked = new Map(prompt.blocked.map((each) => [each.handle, each]));
  for (const { choice, cost } of prompt.options) {
    const handle = cardOf(choice);
    if (handle === null || blocked.has(handle) || options.some((kept) => cardOf(kept.choice) === handle))
      continue;
    blocked.set(handle, { handle, why: limit.why, ...(choice.kind === 'play' && { cost }) });
  }
  return { ...prompt, options, blocked: [...blocked.values()] };
}
