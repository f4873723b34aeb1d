import { expect, test } from 'vitest';
import { createRng, pickFrom, seedFromText } from '../../../src/games/random.ts';
import type { EventRecord } from '../../../src/games/unlimited/contract/events.ts';
import type { TableView } from '../../../src/games/unlimited/contract/table.ts';
import { BUILT_IN_DECKS } from '../../../src/games/unlimited/decks/built-in.ts';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import { logLines, logText } from '../../../src/games/unlimited/log.ts';
import { LEAST_SIZE, layOut, regionsFor } from '../../../src/renderer/unlimited/layout.ts';
import { gripOn, offersFor } from '../../../src/renderer/unlimited/play/offers.ts';
import { beatsFor } from '../../../src/renderer/unlimited/show/beats.ts';

const NAMES = ['Player', 'Opponent'];

const whereCardsAre = ({ seats }: TableView) =>
  seats.map((side) => ({
    counts: [side.hand.count, side.deck.count, side.discard.length, side.resources.length],
    baseDamage: side.base.damage,
    units: [...side.ground, ...side.space].map(({ handle, upgrades }) => [handle, upgrades.length]).sort(),
  }));

test.each(BUILT_IN_DECKS.map((deck, index) => [deck.id, index] as const))(
  'in random games of %s, every choice can be reached, and animations end where the table does',
  (id, index) => {
    const rng = createRng(seedFromText(id));
    for (let game = 1; game <= 2; game++) {
      const decks = [BUILT_IN_DECKS[index]!, BUILT_IN_DECKS[(index + game) % BUILT_IN_DECKS.length]!];
      const state = unlimited.start({ decks, edition: 'current', first: null }, seedFromText(id + game));
      for (
        let asked = unlimited.decision(state);
        asked.kind === 'question';
        asked = unlimited.decision(state)
      ) {
        const { seat } = asked;
        const { table, prompt } = unlimited.scene(state, seat);
        const spots = layOut(table, regionsFor(LEAST_SIZE, 2, seat, false), seat);
        const offers = offersFor(prompt, table, spots, NAMES);
        const onTable = spots.flatMap((spot) => {
          const options = offers.onTable.get(spot.key) ?? [];
          const grip = gripOn(spot, prompt, offers);
          return grip
            ? [...grip.menu, ...(grip.main ? [grip.main] : [])]
            : spot.kind === 'pile'
              ? options
              : options.slice(0, 1);
        });
        const reached = new Set([
          ...onTable,
          ...offers.loose,
          ...offers.laidOut.flatMap(({ options }) => options),
        ]);
        expect(prompt!.options.filter((option) => !reached.has(option))).toEqual([]);

        const log: EventRecord[] = [];
        unlimited.apply(state, pickFrom(rng, asked.choices), log);
        const events = unlimited.viewEvents(log, seat);
        const end = unlimited.scene(state, seat).table;
        const told = logLines(events, NAMES).map(logText).join('\n');
        expect(told).not.toMatch(/undefined|null|\[object|#/);
        expect(whereCardsAre(beatsFor(events, table, end, seat).at(-1)?.table ?? table), told).toEqual(
          whereCardsAre(end),
        );
      }
    }
  },
);
