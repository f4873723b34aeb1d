import { z } from 'zod';
import { newGameSchema } from './games.ts';

export const settingsSchema = z.object({
  playerName: z.string().max(40),
  /** 1 is normal and 2 twice as fast; 0 turns motion off. */
  animationSpeed: z.number().min(0).max(4),
  /** 0 is silent. */
  volume: z.number().min(0).max(1),
  /** 1 is normal. */
  textScale: z.number().min(1).max(1.5).optional(),
  /** A folder of the player's own card images, named by set code or id. */
  imageFolder: z.string().max(1_000).nullable(),
  /** What New game was last asked for, and offers again. */
  lastGame: newGameSchema.optional(),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  playerName: 'Player',
  animationSpeed: 1,
  volume: 0.4,
  imageFolder: null,
};
