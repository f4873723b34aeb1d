import { lazy, type ComponentType } from 'react';

const FILES = import.meta.glob<Record<string, ComponentType<object>>>([
  './legion/legion-screen.tsx',
  './learn/learn-screen.tsx',
  './review/{review-screen,retry-bar}.tsx',
  './tutorial/tutorial-guide.tsx',
  './sandbox/sandbox-bar.tsx',
  './puzzles/{puzzle-bar,puzzles-screen}.tsx',
  '../legion/{legion-game,legion-view}.tsx',
]);

/** A screen that is loaded on demand, or nothing while its file is absent. */
export function whenThere(path: string, name: string): ComponentType<Record<string, unknown>> {
  return lazy(async () => ({ default: (await FILES[path]?.())?.[name] ?? ((): null => null) }));
}
