import { z } from 'zod';
import { cardIdSchema, handleSchema } from '../games/unlimited/contract/basics.ts';
import { choiceSchema } from '../games/unlimited/contract/prompt.ts';

/** The terms of a game on this machine. Each is off unless it is given. */
export const termsSchema = z.object({
  /** The players, bots included, know each other's deck lists. */
  openLists: z.boolean().optional(),
  /** Tournament practice: no undo and no hints. */
  tournament: z.boolean().optional(),
});
export type Terms = z.infer<typeof termsSchema>;

/** What a game that began in the middle was started from, and the id of that game, position or lesson. */
export const originSchema = z.object({
  kind: z.enum(['replay', 'review', 'sandbox', 'puzzle', 'tutorial']),
  id: z.string().max(200),
});
export type Origin = z.infer<typeof originSchema>;

/** A lesson's game is not saved, and is begun again rather than continued. */
export function isLesson(origin: Origin | undefined): boolean {
  return origin?.kind === 'puzzle' || origin?.kind === 'tutorial';
}

/** What to call a game that has no hints, as in "There are no hints in a LAN game". Null if it has them. */
export function hintlessPlace({
  lan,
  tournament,
  origin,
}: Terms & { lan: boolean; origin?: Origin }): string | null {
  if (lan) return 'a LAN game';
  if (tournament) return 'tournament practice';
  return isLesson(origin) ? 'a lesson' : null;
}

/** Help that a game is marked with once any player has used it. */
export const aidSchema = z.enum(['undo', 'hints']);
export type Aid = z.infer<typeof aidSchema>;

export const openListSchema = z.object({
  name: z.string(),
  leaders: z.array(cardIdSchema).readonly(),
  base: cardIdSchema,
  cards: z.record(cardIdSchema, z.int()),
});

export const hintSchema = z.object({
  /** A choice on offer and, where one follows it at once, the next: an attack's target, say. */
  choices: z.array(choiceSchema).min(1).readonly(),
  /** The unit or base that it is aimed at. */
  target: handleSchema.optional(),
  text: z.string(),
  winChance: z.number().min(0).max(1),
});
export type Hint = z.infer<typeof hintSchema>;
