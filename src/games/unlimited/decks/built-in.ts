import type { CardId, DeckList } from '../contract/basics.ts';
import ash from './built-in/ash.ts';
import ibh from './built-in/ibh.ts';
import jtl from './built-in/jtl.ts';
import law1 from './built-in/law-1.ts';
import law2 from './built-in/law-2.ts';
import lof from './built-in/lof.ts';
import sec from './built-in/sec.ts';
import shd from './built-in/shd.ts';
import sor from './built-in/sor.ts';
import ts26 from './built-in/ts26.ts';
import twi from './built-in/twi.ts';

export interface BuiltInDeck extends DeckList {
  readonly id: string;
  readonly name: string;
  /** All but tournament lists are sold in boxes. */
  readonly kind: 'starter' | 'spotlight' | 'intro' | 'twin-suns' | 'tournament';
  /** The set of its newest card. */
  readonly era: string;
  readonly sideboard?: Readonly<Record<CardId, number>>;
}

const ERAS = [sor, shd, twi, jtl, lof, ibh, sec, [...law1, ...law2], ash];

/** Those with one leader. The oldest come first, so a deck keeps its place as sets are added. */
export const BUILT_IN_DECKS: readonly BuiltInDeck[] = ERAS.flat();
export const CURRENT_DECKS_FIRST: readonly BuiltInDeck[] = ERAS.toReversed().flat();

/** The boxed decks with two leaders. */
export const TWIN_SUNS_DECKS: readonly BuiltInDeck[] = ts26;
export const ALL_BUILT_IN_DECKS: readonly BuiltInDeck[] = [...BUILT_IN_DECKS, ...TWIN_SUNS_DECKS];
