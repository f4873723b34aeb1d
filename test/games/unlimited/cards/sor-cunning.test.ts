import { expect, test } from 'vitest';
import {
  FORCE_UNIT,
  GUARD,
  MARINE,
  RACER,
  THUG,
  TIE,
  WALKER,
  WAMPA,
  damageOf,
  duel,
  foeFirst,
  solo,
  tired,
  wearing,
} from './extras.ts';

test('Bamboozle can be paid with a Cunning card, and returns upgrades to their owners', () => {
  const { me, foe } = duel(
    { hand: ['Bamboozle', RACER], resources: 0 },
    { ground: [{ card: GUARD, upgrades: ['Resilient', 'Shield', { card: 'Entrenched', by: 'me' }] }] },
  );
  me.play('Bamboozle').pick(RACER).pick(GUARD);
  expect([me.hand, foe.hand]).toEqual([['Entrenched'], ['Resilient']]);
  expect(foe.unit(GUARD)).toMatchObject({ exhausted: true, upgrades: [] });
});

test('Boba Fett punishes an exhausted defender, unless it arrived this round', () => {
  const old = duel({ ground: ['Boba Fett'] }, { ground: [tired(GUARD)] });
  old.me.attack('Boba Fett', GUARD);
  const fresh = foeFirst({ ground: ['Boba Fett'] }, { hand: [GUARD] });
  fresh.foe.play(GUARD);
  fresh.me.attack('Boba Fett', GUARD);
  expect(damageOf(old.foe.unit(GUARD), fresh.foe.unit(GUARD))).toEqual([6, 3]);
});

test('Bodhi Rook discards a card that is not a unit', () => {
  const { me, foe } = duel({ hand: ['Bodhi Rook'] }, { hand: [WAMPA, 'Repair', 'Resilient'] });
  me.play('Bodhi Rook');
  expect(me).toBeOffered(['Repair', 'Resilient']);
  me.pick('Repair');
  expect(foe.discard).toEqual(['Repair']);
});

test("Bossk's damage comes after the event", () => {
  const { me, foe } = duel({ ground: ['Bossk'], hand: ['Moment of Peace'] }, { ground: [GUARD] });
  me.play('Moment of Peace').pick(GUARD).pick(GUARD);
  expect(foe.unit(GUARD)).toMatchObject({ damage: 0, upgrades: [] });
});

test("Bounty Hunter Crew returns an event from either pile to its owner's hand", () => {
  const { me, foe } = duel(
    { hand: ['Bounty Hunter Crew'], discard: ['Repair', WAMPA] },
    { discard: ['Waylay'] },
  );
  me.play('Bounty Hunter Crew').resolve('Bounty Hunter Crew', 'Ambush');
  expect(me).toBeOffered(['Repair', 'Waylay', 'decline']);
  me.pick('Waylay');
  expect(foe.hand).toEqual(['Waylay']);
});

test('Change of Heart borrows a unit until the regroup phase', () => {
  const { game, me, foe } = solo({ hand: ['Change of Heart'] }, { ground: [WAMPA] });
  me.play('Change of Heart').pick(WAMPA).attack(WAMPA, foe.base);
  game.endPhase();
  expect([foe.base.damage, foe.ground]).toEqual([4, [WAMPA]]);
});

test('Chewbacca readies when he is attacked', () => {
  const { me, foe } = foeFirst({ ground: [tired('Chewbacca, Loyal Companion')] }, { ground: [THUG] });
  foe.attack(THUG, 'Chewbacca');
  expect(me.attackers).toEqual(['Chewbacca']);
});

test('Chimaera takes one card with the name, whatever its subtitle', () => {
  const { me, foe } = duel(
    { space: ['Chimaera'] },
    { hand: ['Chewbacca, Pykesbane', 'Chewbacca, Loyal Companion', WAMPA] },
  );
  me.attack('Chimaera', foe.base).option('Chewbacca');
  expect(foe).toBeOffered(['Chewbacca, Pykesbane', 'Chewbacca, Loyal Companion']);
  foe.pick('Chewbacca, Pykesbane');
  expect([foe.discard, me.sees.seats[1]!.hand.known.length]).toEqual([['Chewbacca'], 2]);
});

test.each([
  ['Repair', 1],
  [WAMPA, 0],
])('Chopper discards %s, and exhausts %i resources', (top, exhausted) => {
  const { me, foe } = duel({ ground: ['Chopper', 'Sabine Wren'] }, { deck: [top, 3] });
  me.attack('Chopper', foe.base);
  expect([foe.discard, foe.exhaustedResources, foe.base.damage]).toEqual([[top], exhausted, 2]);
});

test('Cunning exhausts two units and takes a card at random', () => {
  const { me, foe } = duel({ hand: ['Cunning'] }, { ground: [GUARD, WAMPA], hand: [TIE, RACER] });
  me.play('Cunning').option('Exhaust').pick(GUARD, WAMPA).option('random');
  expect([foe.attackers, foe.hand.length, foe.discard.length]).toEqual([[], 1, 1]);
});

test.each([
  [RACER, 7],
  [WAMPA, 0],
])("Don't Get Cocky, turning up a 4 and then %s, deals %i", (second, damage) => {
  const { me, foe } = duel(
    { hand: ["Don't Get Cocky"], deck: [GUARD, second, TIE] },
    { ground: [wearing(WALKER, 'Resilient')] },
  );
  me.play("Don't Get Cocky").pick(WALKER).option('more').option('stop');
  expect([foe.unit(WALKER).damage, me.deck[0], me.deck.length]).toEqual([damage, TIE, 3]);
});

test('Ezra Bridger may play the top card at its cost', () => {
  const { me, foe } = duel({ ground: ['Ezra Bridger'], deck: [GUARD, 3] });
  me.attack('Ezra Bridger', foe.base).option('Play');
  expect([me.ground, me.exhaustedResources]).toEqual([['Ezra Bridger', GUARD], 4]);
});

test("Fett's Firespray readies for Boba Fett, and its action can be repeated", () => {
  const { me, foe } = solo(
    { leader: 'Boba Fett, Collecting the Bounty', hand: ["Fett's Firespray"] },
    { ground: [GUARD, WAMPA, FORCE_UNIT] },
  );
  me.play("Fett's Firespray").use("Fett's Firespray");
  expect(me).toBeOffered([GUARD, WAMPA]);
  me.pick(GUARD).use("Fett's Firespray").pick(WAMPA);
  expect([me.attackers, me.exhaustedResources, foe.unit(WAMPA).exhausted]).toEqual([
    ["Fett's Firespray"],
    10,
    true,
  ]);
});

test('Greedo gambles on the top card', () => {
  const { me, foe } = duel({ ground: ['Greedo'], deck: ['Repair', 3] }, { ground: [GUARD] });
  me.attack('Greedo', GUARD).accept().pick(GUARD);
  expect([foe.unit(GUARD).damage, me.discard]).toEqual([5, ['Greedo', 'Repair']]);
});

test('Han Solo takes nothing from a defender that he defeats first', () => {
  const { me, foe } = duel({ ground: ['Han Solo'] }, { ground: [WAMPA] });
  me.attack('Han Solo', WAMPA);
  expect([me.unit('Han Solo').damage, foe.ground]).toEqual([0, []]);
});

test('I Had No Choice lets the opponent save one of two units', () => {
  const { me, foe } = duel({ hand: ['I Had No Choice'] }, { ground: [WAMPA, GUARD, RACER] });
  me.play('I Had No Choice').pick(WAMPA, GUARD);
  expect(foe).toBeOffered([WAMPA, GUARD]);
  foe.pick(GUARD);
  expect([foe.hand, foe.deck.at(-1), foe.ground]).toEqual([[GUARD], WAMPA, [RACER]]);
});

test('ISB Agent shows an event, and keeps it', () => {
  const { me, foe } = duel({ hand: ['ISB Agent', 'Repair'] }, { ground: [GUARD] });
  me.play('ISB Agent').pick('Repair', GUARD);
  expect([foe.unit(GUARD).damage, foe.sees.seats[0]!.hand.known.map(({ card }) => card)]).toEqual([
    1,
    ['repair'],
  ]);
});

test('Jabba the Hutt finds a Trick and makes it cheaper', () => {
  const { me } = solo({ hand: ['Jabba the Hutt', 'Repair'], deck: ['Vanquish', 'Waylay', 8] });
  me.play('Jabba the Hutt');
  expect(me).toBeOffered(['Waylay', 'decline']);
  me.pick('Waylay');
  expect([me.costOf('Waylay'), me.costOf('Repair')]).toEqual([4, 1]);
});

test('Lando Calrissian takes two resources into hand', () => {
  const { me } = duel({ hand: ['Lando Calrissian'], resources: [WAMPA, RACER, 6] });
  me.play('Lando Calrissian').pick(WAMPA, RACER);
  expect([me.hand, me.resources.length]).toEqual([[WAMPA, RACER], 6]);
});

test('Leia Organa can ready a resource', () => {
  const { me } = duel({ hand: ['Leia Organa'] });
  expect(me.play('Leia Organa').option('resource').exhaustedResources).toBe(3);
});

test('Lothal Insurgent needs another card played first', () => {
  const { me, foe } = solo({ hand: ['Lothal Insurgent', 'Lothal Insurgent'] }, { deck: [WAMPA, 3] });
  me.play('Lothal Insurgent');
  expect(foe.discard).toEqual([]);
  me.play('Lothal Insurgent');
  expect([foe.discard, foe.hand]).toEqual([[WAMPA], []]);
});

test.each([
  ['Pay', 1, ['Millennium Falcon']],
  ['Return', 0, []],
])('Millennium Falcon arrives ready, and has its upkeep: %s', (mode, paid, space) => {
  const { game, me } = solo({ hand: ['Millennium Falcon, Piece of Junk'] });
  expect(me.play('Millennium Falcon').attackers).toEqual(['Millennium Falcon']);
  game.nextRound();
  me.option(mode);
  expect([me.exhaustedResources, me.space]).toEqual([paid, space]);
});

test.each([
  [2, [THUG]],
  [1, []],
])('Mining Guild TIE Fighter, with %i resources, draws %j', (resources, hand) => {
  const { me, foe } = duel({ space: ['Mining Guild TIE Fighter'], resources });
  me.attack('Mining Guild TIE Fighter', foe.base);
  if (resources === 2) me.accept();
  expect([me.hand, me.readyResources]).toEqual([hand, resources % 2]);
});

test('No Good to Me Dead keeps a unit down through one regroup', () => {
  const { game, me, foe } = duel({ hand: ['No Good to Me Dead'] }, { ground: [WAMPA] });
  me.play('No Good to Me Dead').pick(WAMPA);
  game.nextRound();
  expect(foe.unit(WAMPA).exhausted).toBe(true);
  game.nextRound();
  expect(foe.unit(WAMPA).exhausted).toBe(false);
});

test('Pirated Starfighter, alone, must return itself', () => {
  const { me } = duel({ hand: ['Pirated Starfighter'] });
  me.play('Pirated Starfighter');
  expect(me).toBeOffered(['Pirated Starfighter']);
  expect(me.pick('Pirated Starfighter').hand).toEqual(['Pirated Starfighter']);
});

test('Shoot First lets a survivor strike back with its Grit', () => {
  const { me } = duel({ hand: ['Shoot First'], ground: [GUARD] }, { ground: ['Wookiee Warrior'] });
  me.play('Shoot First').pick(GUARD, 'Wookiee Warrior');
  expect(me.unit(GUARD).damage).toBe(6);
});

test('Snapshot Reflexes starts an attack only with your own unit', () => {
  const { me, foe } = solo(
    { hand: ['Snapshot Reflexes', 'Snapshot Reflexes'], ground: [MARINE] },
    { ground: [WAMPA] },
  );
  me.play('Snapshot Reflexes', WAMPA).play('Snapshot Reflexes', MARINE).accept().pick(foe.base);
  expect(damageOf(foe.base, me.base)).toEqual([4, 0]);
});

test('Sneak Attack brings a unit in cheap and ready, until the regroup phase', () => {
  const { game, me, foe } = solo({ hand: ['Sneak Attack', GUARD] });
  me.play('Sneak Attack').play(GUARD).attack(GUARD, foe.base);
  expect(me.exhaustedResources).toBe(5);
  game.endPhase();
  expect(me.discard).toEqual(['Sneak Attack', GUARD]);
});

test('Strafing Gunship ignores ground Sentinels, and weakens a ground defender', () => {
  const { me, foe } = duel(
    { space: ['Strafing Gunship'] },
    { ground: ['Cell Block Guard', GUARD], space: [TIE] },
  );
  me.attack('Strafing Gunship');
  expect(me).toBeOffered(['Cell Block Guard', GUARD, TIE, foe.base]);
  me.pick(GUARD);
  expect(damageOf(me.unit('Strafing Gunship'), foe.unit(GUARD))).toEqual([1, 3]);
});

test('Vanguard Ace counts the event that plays it', () => {
  const { me } = solo({ hand: [GUARD, 'Sneak Attack', 'Vanguard Ace'] });
  me.play(GUARD).play('Sneak Attack').play('Vanguard Ace');
  expect(me.unit('Vanguard Ace').stats).toBe('3/3');
});
