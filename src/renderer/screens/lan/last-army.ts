import type { Army, Mode } from '../../../games/legion/content/types.ts';
import { armySchema } from '../../../games/legion/contract/schemas.ts';
import { storedValue, type StoredValue } from '../../session/storage.ts';

/** The army of that size that this screen last took to a LAN table. */
export function lastArmy(mode: Mode): StoredValue<Army> {
  return storedValue<Army>(`lanArmy-${mode}`, armySchema);
}
