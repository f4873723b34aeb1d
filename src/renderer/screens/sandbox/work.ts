import { z } from 'zod';
import { whyNotEditable } from '../../../games/unlimited/content/position-cards.ts';
import { describeIgnored, parsePositionFile } from '../../../games/unlimited/content/position-file.ts';
import { positionSchema } from '../../../games/unlimited/contract/position.ts';
import { idSchema } from '../../../protocol/shapes.ts';
import { storedValue } from '../../session/storage.ts';
import type { Incoming } from '../transfer/incoming.ts';
import { FRESH } from './edits.ts';

const workSchema = z.object({
  position: positionSchema.refine((position) => whyNotEditable(position) === null),
  name: z.string(),
  /** The saved position that it was opened from, or saved as. */
  id: idSchema.optional(),
});
export type Work = z.infer<typeof workSchema>;

export const FRESH_WORK: Work = { position: FRESH, name: '' };

/** The position as it was left, saved or not. */
export const lastWork = storedValue('sandbox', workSchema);

export type Opened = { readonly work: Work; readonly warning: string | null } | { readonly problem: string };

export function workFrom(incoming: Incoming): Opened {
  if ('problem' in incoming) return incoming;
  const refused = (why: string): Opened => ({
    problem: `${incoming.name ?? 'That text'} cannot be opened. ${why}`,
  });
  try {
    const { name, position, ignored } = parsePositionFile(incoming.text);
    const why = whyNotEditable(position);
    if (why) return refused(why);
    const work = { position, name: name || (incoming.name ?? '').replace(/(\.position)?(\.json)?$/i, '') };
    return { work, warning: ignored.length > 0 ? describeIgnored(ignored) : null };
  } catch (error) {
    return refused((error as Error).message);
  }
}
