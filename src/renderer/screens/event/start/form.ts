import { z } from 'zod';
import { editionSchema } from '../../../../games/unlimited/contract/basics.ts';
import { SETS_OF_2_0, formatSchema } from '../../../../games/unlimited/decks/formats.ts';
import { BOOSTER_SETS, boosterSetSchema } from '../../../../games/unlimited/limited/contract.ts';
import { MAX_ENTRANTS, MAX_ROUNDS, type EventPlan } from '../../../../protocol/events.ts';

/** All that the form asks. A kind of event leaves aside the answers that do not bear on it. */
export const formSchema = z.object({
  kind: z.enum(['sealed', 'draft', 'constructed', 'trilogy']),
  set: boosterSetSchema,
  format: formatSchema.nullable(),
  lan: z.boolean(),
  bot: z.string(),
  /** Of a sealed event or a draft. A match has two. */
  players: z.int().min(2).max(MAX_ENTRANTS),
  rounds: z.union([z.int().min(1).max(MAX_ROUNDS), z.literal('multiplayer')]),
  bestOf: z.literal([1, 3]),
  pickSeconds: z.int().nullable(),
  roundMinutes: z.int().nullable(),
  edition: editionSchema,
  tournament: z.boolean(),
});
export type Form = z.infer<typeof formSchema>;

export const FIRST_FORM: Omit<Form, 'bot'> = {
  kind: 'sealed',
  set: BOOSTER_SETS.at(-1)!,
  format: null,
  lan: false,
  players: MAX_ENTRANTS,
  rounds: MAX_ROUNDS,
  bestOf: 1,
  pickSeconds: null,
  roundMinutes: null,
  edition: 'current',
  tournament: false,
};

export const isLimited = ({ kind }: Form): boolean => kind === 'sealed' || kind === 'draft';
export const playersIn = (form: Form): number => (isLimited(form) ? form.players : 2);
export const mayShareOneTable = (form: Form): boolean => [3, 4].includes(playersIn(form));
export const mayUseOldRules = (form: Form): boolean => !isLimited(form) || SETS_OF_2_0.includes(form.set);

function playOf(form: Form): EventPlan['play'] {
  const { rounds, bestOf } = form;
  if (!isLimited(form)) return { kind: 'swiss', rounds: 1, bestOf: 3 };
  if (playersIn(form) === 2) return { kind: 'swiss', rounds: 1, bestOf };
  if (rounds !== 'multiplayer') return { kind: 'swiss', rounds, bestOf };
  return mayShareOneTable(form) ? { kind: 'multiplayer' } : { kind: 'swiss', rounds: MAX_ROUNDS, bestOf };
}

export function planOf(form: Form): EventPlan {
  const { kind, set, format, pickSeconds, roundMinutes, edition, tournament, lan } = form;
  return {
    decks:
      kind === 'draft' ? { kind, set, pickSeconds } : kind === 'sealed' ? { kind, set } : { kind, format },
    play: playOf(form),
    edition: mayUseOldRules(form) ? edition : 'current',
    roundMinutes,
    ...(tournament && !lan && { tournament }),
  };
}
