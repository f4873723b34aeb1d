import { useMemo, useSyncExternalStore } from 'react';
import type { Size } from './geometry.ts';

/** The window in the table's own units. */
export interface Viewport extends Size {
  /** CSS pixels to one unit. */
  readonly zoom: number;
  /** Device pixels to one unit. */
  readonly density: number;
}

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return (): void => removeEventListener('resize', listener);
}

/** Scales the table so that the window holds at least `least` units each way. */
export function useViewport(least: Size): Viewport {
  const width = useSyncExternalStore(onResize, () => innerWidth);
  const height = useSyncExternalStore(onResize, () => innerHeight);
  const pixelRatio = useSyncExternalStore(onResize, () => devicePixelRatio);
  return useMemo(() => {
    const zoom = Math.min(width / least.width, height / least.height) || 1;
    return { width: width / zoom, height: height / zoom, zoom, density: zoom * pixelRatio };
  }, [width, height, pixelRatio, least]);
}

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

function onMotionChange(listener: () => void): () => void {
  const query = matchMedia(REDUCED_MOTION);
  query.addEventListener('change', listener);
  return (): void => query.removeEventListener('change', listener);
}

export const useReducedMotion = (): boolean =>
  useSyncExternalStore(onMotionChange, () => matchMedia(REDUCED_MOTION).matches);
