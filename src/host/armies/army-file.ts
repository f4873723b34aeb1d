import { z } from 'zod';
import { ARMY_FORMAT, ARMY_VERSION } from '../../games/legion/armies/list.ts';
import { armyProblems } from '../../games/legion/armies/legality.ts';
import type { Army } from '../../games/legion/content/types.ts';
import { armySchema } from '../../games/legion/contract/schemas.ts';
import type { Dated } from '../library/shelf.ts';
import { parseVersioned } from '../versioned-json.ts';

type StoredArmy = Dated & { readonly army: Army };

const armyFileSchema = z.object({ createdAt: z.number(), changedAt: z.number(), army: armySchema });

/** A sentence that names the first card that this version lacks, if there is one. */
export const lackedCard = (army: Army): string | undefined =>
  armyProblems(army).find(({ rule }) => rule === 'unknown')?.message;

export function encodeArmy({ createdAt, changedAt, army }: StoredArmy): string {
  const file = { format: ARMY_FORMAT, version: ARMY_VERSION, game: 'legion', createdAt, changedAt, army };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Throws an error whose message is fit to show. An army with an unknown card is refused, so that no edit loses it. */
export function decodeArmy(text: string): StoredArmy {
  const stored = parseVersioned(text, armyFileSchema, {
    format: ARMY_FORMAT,
    version: ARMY_VERSION,
    notOurs: 'It is not an army of Holotable’s library. If it is an army list, import it.',
  });
  const lacked = lackedCard(stored.army);
  if (lacked) throw new Error(`${lacked} Import the file to use the rest of it.`);
  return stored;
}
