import { useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();
let byKeyboard = false;

function note(keyboard: boolean): void {
  if (keyboard === byKeyboard) return;
  byKeyboard = keyboard;
  for (const listener of listeners) listener();
}

/** Starts to note whether the keyboard or a pointer last moved or pressed something. */
export function watchModality(): void {
  const moves = ({ key, target }: KeyboardEvent): boolean =>
    key === 'Tab' ||
    (!(target instanceof Element && target.matches('textarea, [type="text"], [type="search"]')) &&
      (key === 'Enter' || key === ' ' || key.startsWith('Arrow')));
  addEventListener('keydown', (event) => moves(event) && note(true), { capture: true });
  addEventListener('pointerdown', () => note(false), { capture: true });
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return (): void => void listeners.delete(listener);
}

export const isByKeyboard = (): boolean => byKeyboard;

export const useByKeyboard = (): boolean => useSyncExternalStore(subscribe, isByKeyboard);
