import { BUILT_IN_ARMIES } from '../../../games/legion/armies/built-in.ts';
import type { Army } from '../../../games/legion/content/types.ts';
import type { ArmyLibrary, LibraryArmy } from '../../../protocol/armies.ts';
import { useListing } from '../../session/use-answer.ts';

/** An army on offer. Only one of the library has an `id`. */
export interface Entry {
  readonly key: string;
  readonly id?: string;
  readonly army: Army;
}

export const BUILT_IN: readonly Entry[] = Object.entries(BUILT_IN_ARMIES).map(([key, army]) => ({
  key,
  army,
}));

export const entryOf = ({ id, army }: Pick<LibraryArmy, 'id' | 'army'>): Entry => ({
  key: `library:${id}`,
  id,
  army,
});

export const isSameArmy = (a: Army, b: Army | null): boolean => {
  const facts = ({ name, faction, mode, units, commandCards, battleDeck }: Army): string =>
    JSON.stringify([name, faction, mode, units, commandCards, battleDeck]);
  return b !== null && facts(a) === facts(b);
};

interface Armies {
  /** The player's own, and then the built-in ones. */
  readonly entries: readonly Entry[];
  readonly unreadable: ArmyLibrary['unreadable'];
  readonly isLoaded: boolean;
  readonly refresh: () => Promise<void>;
}

const NO_ARMIES: ArmyLibrary = { armies: [], unreadable: [] };

/** A guest has only the built-in armies. */
export function useArmies(): Armies {
  const [library, refresh] = useListing('listArmies', NO_ARMIES);

  const { armies, unreadable } = library ?? NO_ARMIES;
  return { entries: [...armies.map(entryOf), ...BUILT_IN], unreadable, isLoaded: library !== null, refresh };
}
