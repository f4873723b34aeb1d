import { join } from 'node:path';
import { armyName, LIST_LIMITS } from '../../games/legion/armies/list.ts';
import type { Army } from '../../games/legion/content/types.ts';
import { plainLine } from '../../games/text.ts';
import type { ARMY_REQUESTS, LibraryArmy } from '../../protocol/armies.ts';
import { Refusal } from '../../protocol/messages.ts';
import { nameForCopy, Shelf } from '../library/shelf.ts';
import type { Desk, OwnerParts } from '../owner-parts.ts';
import { decodeArmy, encodeArmy, lackedCard } from './army-file.ts';

/** The player's Legion armies. */
export function armyDesk({ dataFolder }: Pick<OwnerParts, 'dataFolder'>): Desk<keyof typeof ARMY_REQUESTS> {
  const kind = { noun: 'army', maxBytes: LIST_LIMITS.bytes, encode: encodeArmy, decode: decodeArmy };
  const shelf = new Shelf<{ readonly army: Army }>(join(dataFolder, 'armies'), kind);

  function save(army: Army, id?: string): LibraryArmy {
    const lacked = lackedCard(army);
    if (lacked) throw new Refusal('deck', lacked);
    return shelf.save({ army: { ...army, name: plainLine(army.name ?? '', LIST_LIMITS.name) || null } }, id);
  }

  return {
    handlersFor: () => ({
      listArmies() {
        const { items, unreadable } = shelf.list();
        return { armies: items, unreadable };
      },
      saveArmy: ({ army, id }) => save(army, id),
      copyArmy({ id }) {
        const { army } = shelf.get(id);
        const taken = shelf.list().items.map((each) => each.army.name);
        return save({ ...army, name: nameForCopy(armyName(army), taken, LIST_LIMITS.name) });
      },
      deleteArmy: ({ id }) => shelf.delete(id),
      restoreArmy: ({ id }) => shelf.restore(id),
    }),
  };
}
