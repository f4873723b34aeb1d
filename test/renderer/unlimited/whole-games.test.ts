import { expect, test } from 'vitest';
import { createRng, pickFrom, seedFromText } from '../../../src/games/random.ts';
import type { EventRecord } from '../../../src/games/unlimited/contract/events.ts';
import type { Scene, TableView } from '../../../src/games/unlimited/contract/table.ts';
import { BUILT_IN_DECKS, TWIN_SUNS_DECKS } from '../../../src/games/unlimited/decks/built-in.ts';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import { logLines, logText } from '../../../src/games/unlimited/log.ts';
import { LEAST_SIZE, layOut, regionsFor } from '../../../src/renderer/unlimited/layout.ts';
import { gripOn, offersFor } from '../../../src/renderer/unlimited/play/offers.ts';
import { beatsFor } from '../../../src/renderer/unlimited/show/beats.ts';
import { emptiedSeats } from '../../../src/renderer/unlimited/standing.ts';

const NAMES = ['Player', 'Opponent', 'Third', 'Fourth'];

const whereCardsAre = ({ seats }: TableView) =>
  seats.map((side) => ({
    counts: [side.hand.count, side.deck.count, side.discard.length, side.resources.length],
    baseDamage: side.base.damage,
    held: [side.tokens?.length ?? 0, side.base.captured.length],
    leaders: side.leaders.map(({ deployed, pilot, flipped }) => [deployed, !!pilot, !!flipped]),
    arenas: [side.ground, side.space].map((units) =>
      units.map(({ handle, upgrades, captured }) => [handle, upgrades.length, captured.length]).sort(),
    ),
  }));

// Every deck plays once: the oldest against the newest, and so on inwards.
const PAIRS = BUILT_IN_DECKS.slice(0, Math.ceil(BUILT_IN_DECKS.length / 2)).map((deck, index) => {
  const other = BUILT_IN_DECKS.at(-1 - index)!;
  return [`${deck.id} against ${other.id}`, [deck, other]] as const;
});

const LARGER = [
  ['three players', BUILT_IN_DECKS.slice(0, 3)],
  ['Twin Suns', TWIN_SUNS_DECKS],
] as const;

test.each([...PAIRS, ...LARGER])(
  'in a random game of %s, every choice can be reached, and animations end where the table does',
  (id, decks) => {
    const rng = createRng(seedFromText(id));
    const twinSuns = decks === TWIN_SUNS_DECKS;
    const state = unlimited.start({ decks, edition: 'current', first: null, twinSuns }, seedFromText(id));
    // A seat that is asked twice running is not shown the same scene afresh.
    let shown: Scene | null = null;
    for (
      let asked = unlimited.decision(state);
      asked.kind === 'question';
      asked = unlimited.decision(state)
    ) {
      const { seat } = asked;
      const { table, prompt }: Scene = shown?.prompt ? shown : unlimited.scene(state, seat);
      const company = { emptied: emptiedSeats(table), leaders: decks[0]!.leaders.length };
      const spots = layOut(table, regionsFor(LEAST_SIZE, decks.length, seat, false, company), seat);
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

      // Acting seven times in eight shows more of each deck, in a shorter game.
      const busy = pickFrom(rng, [0, 1, 2, 3, 4, 5, 6, 7])
        ? asked.choices.filter(({ kind }) => !['pass', 'initiative', 'counter'].includes(kind))
        : [];
      const log: EventRecord[] = [];
      unlimited.apply(state, pickFrom(rng, busy.length > 0 ? busy : asked.choices), log);
      const events = unlimited.viewEvents(log, seat);
      shown = unlimited.scene(state, seat);
      const end = shown.table;
      const told = logLines(events, NAMES).map(logText).join('\n');
      expect(told).not.toMatch(/undefined|null|\[object|#/);
      expect(whereCardsAre(beatsFor(events, table, end, seat).at(-1)?.table ?? table), told).toEqual(
        whereCardsAre(end),
      );
    }
  },
);
