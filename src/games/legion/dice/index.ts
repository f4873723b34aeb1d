export * from './dice.ts';
export * from './odds.ts';
export * from './policy.ts';
export * from './profile.ts';
