import { z } from 'zod';
import { nothing } from './shapes.ts';

/** What the desktop asks of the screens: a file opened from the system, or an item of the window's menus. */
export const systemCallSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('file'),
    kind: z.enum(['deck', 'army', 'position', 'replay']),
    name: z.string(),
    text: z.string(),
  }),
  z.object({ type: z.literal('go'), to: z.enum(['newGame', 'decks', 'history', 'learn', 'settings']) }),
]);
export type SystemCall = z.infer<typeof systemCallSchema>;
export type FileCall = Extract<SystemCall, { type: 'file' }>;

export const SYSTEM_REQUESTS = {
  /**
   * Answered when there is a call, and refused for a file that cannot be opened. `call` is null once the same screen
   * has asked again.
   */
  nextSystemCall: { params: nothing, result: z.object({ call: systemCallSchema.nullable() }) },
  dataFolder: { params: nothing, result: z.object({ path: z.string() }) },
  /** Opens it with the system's own program, on the host's machine. */
  showInSystem: { params: z.object({ what: z.enum(['folder', 'log']) }), result: nothing },
} as const;
