import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { isByKeyboard } from '../../ui/modality.ts';

interface Keys {
  readonly onEscape: () => void;
  readonly onUndo: () => void;
  /** Changes when something new is asked; null while nothing is. */
  readonly question: string | null;
}

/** Where the keyboard goes when something new is asked, most fitting first. */
const ANSWERS = [
  '.table-panel :is(input, [data-choice])',
  '.table-menu [data-tone="primary"]',
  '[data-offers="card"][data-side="far"]',
  '[data-offers="card"]',
  '.table-menu button',
  '[data-offers]',
  '.table-bar [data-tone="primary"]',
  '.table-bar [data-choice]',
];

const isElsewhere = (element: EventTarget | null): boolean =>
  element instanceof Element &&
  element.closest('[role$="dialog"], .table-side :is(input, textarea)') !== null;

/** The table's shortcuts. For a player who uses the keyboard, it also takes the focus to each new question. */
export function useKeyboard(root: HTMLElement | null, { onEscape, onUndo, question }: Keys): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    if (root?.closest('[inert]') || isElsewhere(event.target)) return;
    // A key held down would answer one question after another.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    if (event.repeat) return;
    if (event.key === 'Escape') onEscape();
    const undoes = event.key === 'z' && (event.ctrlKey || event.metaKey);
    if (undoes && !(event.target instanceof HTMLInputElement)) onUndo();
  });

  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => onKey(event), { signal: listening.signal, capture: true });
    return (): void => listening.abort();
  }, []);

  useLayoutEffect(() => {
    if (question === null || !isByKeyboard() || isElsewhere(document.activeElement)) return;
    const answers = ANSWERS.map((selector) => root?.querySelector<HTMLElement>(selector));
    answers.find(Boolean)?.focus();
  }, [root, question]);
}
