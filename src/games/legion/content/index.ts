export * from './battle-cards.ts';
export * from './card-text.ts';
export * from './catalogue.ts';
export * from './glossary.ts';
export * from './keywords.ts';
export * from './layouts.ts';
export * from './types.ts';
