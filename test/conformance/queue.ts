/** Gives back the cheapest item first and, among equals, the latest. */
export class Queue<Item extends { readonly cost: number }> {
  readonly #items: Item[] = [];

  add(item: Item): void {
    let [low, high] = [0, this.#items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#items[middle]!.cost >= item.cost) low = middle + 1;
      else high = middle;
    }
    this.#items.splice(low, 0, item);
  }

  take(): Item | undefined {
    return this.#items.pop();
  }
}
