export * from './built-in.ts';
export * from './import.ts';
export * from './legality.ts';
export { LIST_LIMITS } from './list.ts';
export * from './points.ts';
