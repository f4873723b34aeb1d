import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import { Match } from './board.ts';

// The samples are frozen: each was written by the release that had its format.
const opened = (name: string): Match =>
  new Match(unlimited.restore(JSON.parse(readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8'))));

describe('a saved state', () => {
  test('of format 1 goes on from the middle of an attack that an event began', () => {
    const { me, foe } = opened('state-1.json');
    expect(me.unit('Sabine Wren').power).toBe(2 + 3);
    me.pick('Consular Security Force');
    expect(foe.unit('Consular Security Force').damage).toBe(1 + 2 + 3);
    expect(me.discard).toEqual(['Surprise Strike', 'Sabine Wren']);
  });

  test('of format 2 goes on from the middle of a payment, with a copy, a Pilot, tokens and a flipped leader', () => {
    const { me } = opened('state-2.json');
    expect(me.sees.seats[0]!.leaders[0]!.flipped).toBe(true);
    expect([me.hasForce, me.credits]).toEqual([true, 2]);
    expect(me.unit('Clone').stats).toBe('4/5');
    expect(me.unit('X-Wing').upgrades).toEqual(['Clone Pilot']);
    const ready = me.readyResources;
    me.option(2);
    expect([me.credits, me.readyResources]).toEqual([0, ready]);
    expect(me.ground).toEqual(['Clone', 'Underworld Thug']);
  });

  test('of format 3 goes on from the plan counter, in the last phase of Twin Suns', () => {
    const { game, foe, third } = opened('state-3.json');
    expect(game.table).toMatchObject({ counters: { blast: 0, plan: 1 }, initiative: { inCentre: true } });
    expect(game.table.seats[3]!.eliminated).toBe(true);
    foe.pick('Wampa');
    third.takeInitiative();
    expect(game.winners).toEqual(['foe']);
  });
});
