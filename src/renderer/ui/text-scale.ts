import { useSyncExternalStore } from 'react';

/** Sizes in `rem` follow the root font size, and so does everything that asks `useTextScale`. */
export function scaleText(scale: number): void {
  document.documentElement.style.fontSize = `${100 * scale}%`;
}

function onScaled(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  return (): void => observer.disconnect();
}

const present = (): number => (Number.parseFloat(document.documentElement.style.fontSize) || 100) / 100;

/** 1 to 1.5: for sizes that are worked out in script, as on a canvas. */
export const useTextScale = (): number => useSyncExternalStore(onScaled, present);
