export * from './built-in.ts';
export * from './edit.ts';
export * from './export.ts';
export * from './import.ts';
export * from './legality.ts';
export { armyName, BATTLE_CARDS_OF_A_KIND, CARDS_OF_EACH_PIP, LIST_LIMITS } from './list.ts';
export * from './points.ts';
