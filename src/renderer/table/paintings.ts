/** 48 MB: about 500 tiles on a plain screen, and a quarter of that on a dense one. */
const MOST_PIXELS = 12_000_000;

interface Painting {
  readonly width: number;
  readonly height: number;
}

/** Keeps what has been painted, by a key that says all that it shows. The longest unused goes first. */
export class Paintings<Kept extends Painting> {
  readonly #kept = new Map<string, Kept>();
  readonly #mostPixels: number;
  #pixels = 0;
  #isFull = false;

  constructor(mostPixels = MOST_PIXELS) {
    this.#mostPixels = mostPixels;
  }

  /** Something has had to go, so that painting ahead would only push out more. */
  get isFull(): boolean {
    return this.#isFull;
  }

  get(key: string, paint: () => Kept): Kept {
    const painting = this.#kept.get(key) ?? paint();
    if (!this.#kept.delete(key)) this.#pixels += painting.width * painting.height;
    this.#kept.set(key, painting);
    for (const [oldest, { width, height }] of this.#kept) {
      if (this.#pixels <= this.#mostPixels) break;
      this.#kept.delete(oldest);
      this.#pixels -= width * height;
      this.#isFull = true;
    }
    return painting;
  }
}
