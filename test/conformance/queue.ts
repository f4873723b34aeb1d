/** Gives back the cheapest item first and, among equals, the latest. */
export class Queue<Item extends { readonly cost: number }> {
  readonly #items: Item[] = [];

  add(item: Item): void {
    this.#items.splice(this.#items.findLastIndex(({ cost }) => cost >= item.cost) + 1, 0, item);
  }

  take(): Item | undefined {
    return this.#items.pop();
  }
}
