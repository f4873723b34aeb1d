import { useSyncExternalStore } from 'react';
import { bodyFont, displayFont } from './paint.ts';

/** Fonts and pictures arrive after the first paint. Whatever is painted with them watches this store. */
const listeners = new Set<() => void>();
const pictures = new Map<string, HTMLImageElement>();
let arrivals = 0;
let fonts: 'unasked' | 'loading' | 'ready' = 'unasked';

function announce(): void {
  arrivals++;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  if (fonts === 'unasked') {
    fonts = 'loading';
    const faces = [displayFont(16), displayFont(16, 700), bodyFont(16), bodyFont(16, 700)];
    void Promise.allSettled(faces.map((face) => document.fonts.load(face))).then(() => {
      fonts = 'ready';
      announce();
    });
  }
  return (): void => void listeners.delete(listener);
}

/** 0 until the fonts are in; after that it grows whenever a picture has loaded. */
export const useAssets = (): number =>
  useSyncExternalStore(subscribe, () => (fonts === 'ready' ? arrivals : 0));

/** The picture at an address, or null while it loads or if it cannot be read. */
export function pictureAt(address: string | undefined): HTMLImageElement | null {
  if (address === undefined) return null;
  let picture = pictures.get(address);
  if (!picture) {
    picture = new Image();
    picture.addEventListener('load', announce);
    picture.src = address;
    pictures.set(address, picture);
  }
  return picture.complete && picture.naturalWidth > 0 ? picture : null;
}
