import { board, type BoardSpec, type Match, type SideSpec } from '../board.ts';

// Units that do nothing of their own, Overwhelm aside, with their power/HP, cost, aspects and traits.

/** 2/3, cost 2, no aspect, Underworld. Decks and resources are filled with it. */
export const THUG = 'Underworld Thug';
/** 3/3, cost 2, Command and Heroism, Rebel Trooper. */
export const MARINE = 'Battlefield Marine';
/** 3/7, cost 4, Vigilance and Heroism, Rebel Trooper. */
export const GUARD = 'Consular Security Force';
/** 3/1, cost 1, Aggression and Villainy, Imperial Trooper. */
export const TROOPER = 'Death Star Stormtrooper';
/** 4/3, cost 3, Cunning, Fringe. */
export const RACER = 'Swoop Racer';
/** 3/5, cost 3, Cunning and Heroism, Wookiee. */
export const FREED = 'Liberated Slaves';
/** 4/5, cost 4, Aggression, Creature, with Overwhelm. */
export const WAMPA = 'Wampa';
/** 6/7, cost 6, Villainy, Imperial Vehicle, with Overwhelm. */
export const WALKER = 'AT-ST';
/** Space, 2/3, cost 2, Heroism, Rebel Vehicle. */
export const XWING = 'Alliance X-Wing';
/** Space, 2/1, cost 1, Villainy, Imperial Vehicle. */
export const TIE = 'TIE/ln Fighter';
/** Space, 2/5, cost 3, Vigilance, Transport. */
export const HAWK = 'HWK-290 Freighter';
/** Space, 5/6, cost 5, Aggression and Heroism, Underworld Transport. */
export const HAULER = 'Desperado Freighter';
/** 0/5, unique, for when a Force unit is needed. */
export const FORCE_UNIT = 'Grogu';

export const hurt = (card: string, damage: number) => ({ card, damage });
export const tired = (card: string) => ({ card, exhausted: true });
export const wearing = (card: string, ...upgrades: string[]) => ({ card, upgrades });

/** The foe has taken the initiative, so `me` takes one action after another. */
export const solo = (me: SideSpec, foe: SideSpec = {}, rest: BoardSpec = {}): Match =>
  board({ solo: true, me, foe, ...rest });
/** The players take turns. `me` has the initiative, and is first. */
export const duel = (me: SideSpec, foe: SideSpec = {}, rest: BoardSpec = {}): Match =>
  board({ me, foe, ...rest });
/** The players take turns, and the foe is first. */
export const foeFirst = (me: SideSpec, foe: SideSpec): Match => board({ active: 'foe', me, foe });

export const damageOf = (...cards: { damage: number }[]): number[] => cards.map((card) => card.damage);
