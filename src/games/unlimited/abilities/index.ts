// The vocabulary that cards are written in.
export * from './actions.ts';
export * from './amounts.ts';
export * from './answers.ts';
export * from './attack.ts';
export * from './board.ts';
export * from './by-players.ts';
export * from './cards.ts';
export * from './comparisons.ts';
export * from './conditions.ts';
export * from './constants.ts';
export * from './copying.ts';
export * from './damage.ts';
export * from './declare.ts';
export * from './disclose.ts';
export * from './divide.ts';
export * from './echoes.ts';
export * from './facedown.ts';
export * from './flow.ts';
export * from './keywords.ts';
export * from './kinds.ts';
export * from './lasting.ts';
export * from './leaders.ts';
export * from './modes.ts';
export * from './modifiers.ts';
export * from './past.ts';
export { NO_LIMIT } from './pick.ts';
export * from './play.ts';
export * from './play-rules.ts';
export * from './players.ts';
export * from './qualities.ts';
export * from './replacements.ts';
export * from './resources.ts';
export * from './statutes.ts';
export * from './targets.ts';
export * from './timings.ts';
export * from './tokens.ts';
export * from './triggers.ts';
export {
  worded,
  type Condition,
  type Effect,
  type Kind,
  type Measure,
  type Quality,
  type Target,
} from './words.ts';
