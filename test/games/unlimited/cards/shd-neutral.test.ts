import { expect, test } from 'vitest';
import {
  FREED,
  GUARD,
  MARINE,
  THUG,
  TIE,
  TROOPER,
  WALKER,
  WAMPA,
  XWING,
  duel,
  foeFirst,
  solo,
  tired,
} from './extras.ts';

test("Altering the Deal discards a captive to its owner's pile", () => {
  const { me, foe } = duel(
    { hand: ['Altering the Deal'], ground: [{ card: GUARD, captured: [WAMPA] }] },
    { ground: [{ card: THUG, captured: [MARINE] }] },
  );
  me.play('Altering the Deal');
  expect(me).toBeOffered([WAMPA]);
  me.pick(WAMPA);
  expect(foe.discard).toEqual([WAMPA]);
});

test("Gideon's Light Cruiser plays a small villain from the hand or the discard pile", () => {
  const { me } = duel({
    leader: 'Moff Gideon',
    hand: ["Gideon's Light Cruiser", TIE, WALKER],
    discard: [TROOPER, MARINE],
  });
  expect(me.play("Gideon's Light Cruiser").playable).toEqual([TIE, TROOPER]);
  expect([me.play(TROOPER).ground, me.exhaustedResources]).toEqual([[TROOPER], 8]);
});

test('Grey Squadron Y-Wing lets the opponent name the target, and you decide', () => {
  const { me, foe } = duel({ space: ['Grey Squadron Y-Wing'] }, { ground: [GUARD] });
  me.attack('Grey Squadron Y-Wing', foe.base);
  expect(foe).toBeOffered([GUARD, foe.base]);
  foe.pick(GUARD);
  me.accept();
  expect(foe.unit(GUARD).damage).toBe(2);
});

test("Kragan Gorr shields a unit in the attacker's arena", () => {
  const { me, foe } = foeFirst({ ground: ['Kragan Gorr'], space: [XWING] }, { space: [TIE] });
  foe.attack(TIE, me.base);
  expect(me).toBeOffered([XWING]);
  expect(me.pick(XWING).unit(XWING).upgrades).toEqual(['Shield']);
});

test('Mercenary Gunship works for whoever pays', () => {
  const { me, foe } = duel({}, { space: ['Mercenary Gunship'] });
  expect([me.use('Mercenary Gunship').space, me.exhaustedResources]).toEqual([['Mercenary Gunship'], 4]);
  expect(foe.use('Mercenary Gunship').space).toEqual(['Mercenary Gunship']);
});

test('Tarfful has a Wookiee that survives pass its combat damage on', () => {
  const { me, foe } = foeFirst({ ground: ['Tarfful', FREED] }, { ground: [WAMPA, GUARD] });
  foe.attack(WAMPA, FREED);
  me.pick(GUARD);
  expect(foe.unit(GUARD).damage).toBe(4);
});

test('Tech lets any resource be smuggled for two more, beside its own Smuggle', () => {
  const { me } = duel({ ground: ['Tech'], resources: [WAMPA, 'Vigilant Pursuit Craft', 'Sugi', 9] });
  expect(me.costOf(WAMPA)).toBe(8);
  expect(me.smuggle(WAMPA).ground).toEqual(['Tech', WAMPA]);
  const costs = duel({ ground: ['Tech'], resources: ['Privateer Crew', 9] }).me.offers.filter(({ piece }) =>
    piece?.is('Privateer Crew'),
  );
  expect(costs.map(({ cost }) => cost).sort()).toEqual([6, 8]);
});

test("The Mandalorian's Rifle captures an exhausted unit", () => {
  const { me } = duel(
    { hand: ["The Mandalorian's Rifle"], ground: ['The Mandalorian'] },
    { ground: [tired(WAMPA), GUARD] },
  );
  me.play("The Mandalorian's Rifle", 'The Mandalorian');
  expect(me).toBeOffered([WAMPA]);
  expect(me.pick(WAMPA).unit('The Mandalorian').captured).toEqual([WAMPA]);
});

test('Toro Calican hurts a fellow hunter to ready himself', () => {
  const { me } = solo({ ground: [tired('Toro Calican')], hand: ['Reputable Hunter'] });
  me.play('Reputable Hunter').accept();
  expect([me.attackers, me.unit('Reputable Hunter').damage]).toEqual([['Toro Calican'], 1]);
});
