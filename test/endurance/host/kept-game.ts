import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Client } from '../../host/client.ts';
import { logOf } from './either-game.ts';

/** All that the host has acknowledged of one game. */
export class KeptGame {
  readonly choices: unknown[] = [];
  #log: unknown[] = [];

  constructor(
    readonly id: string,
    readonly path: string,
    readonly seat = 0,
  ) {}

  add(choice: unknown, client: Client) {
    this.choices.push(choice);
    this.#log = logOf(client);
  }

  requireInSave() {
    const lines = readFileSync(this.path, 'utf8').split('\n').slice(1, -1);
    const stored = lines
      .map((line) => JSON.parse(line))
      .flatMap((step) => (step.seat === this.seat ? step.choices : []));
    let found = 0;
    for (const choice of stored) if (isDeepStrictEqual(choice, this.choices[found])) found++;
    assert.equal(found, this.choices.length, `Choice ${found + 1} of ${this.id} is lost.`);
  }

  /** The resumed table tells the same story. */
  requireAtTable(client: Client) {
    const told = logOf(client).slice(0, this.#log.length);
    assert.ok(isDeepStrictEqual(told, this.#log), `Part of the log of ${this.id} is lost.`);
    assert.deepEqual(client.notices(), []);
  }
}
