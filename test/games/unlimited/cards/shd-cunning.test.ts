import { expect, test } from 'vitest';
import {
  FREED,
  GUARD,
  MARINE,
  RACER,
  THUG,
  TIE,
  WALKER,
  WAMPA,
  XWING,
  damageOf,
  duel,
  hurt,
  solo,
  tired,
  wearing,
} from './extras.ts';

test('4-LOM and Zuckuss improve each other', () => {
  const { me } = duel({ ground: ['4-LOM', 'Zuckuss'] });
  const keywords = ['ambush', 'saboteur'];
  expect(me.units).toMatchObject([
    { stats: '5/5', keywords },
    { stats: '7/7', keywords },
  ]);
});

test('A New Adventure lets the owner play the unit again for free', () => {
  const { me, foe } = duel(
    { hand: ['A New Adventure'] },
    { ground: [hurt(GUARD, 5), 'Krayt Dragon'], resources: 0 },
    {},
  );
  me.play('A New Adventure');
  expect(me).toBeOffered([GUARD]);
  me.pick(GUARD);
  foe.play(GUARD).decline();
  expect(foe.unit(GUARD)).toMatchObject({ damage: 0, exhausted: true });
});

test('Bazine Netal swaps a card of the opponent for a new one', () => {
  const { me, foe } = duel({ hand: ['Bazine Netal'] }, { hand: [WAMPA, TIE] });
  me.play('Bazine Netal').pick(WAMPA);
  expect([foe.hand, foe.discard]).toEqual([[TIE, THUG], [WAMPA]]);
});

test.each([
  ['Boba Fett, Disintegrator', 2],
  [GUARD, 4],
])("Boba Fett's Armor on %s lets %i of 4 through", (unit, damage) => {
  const { me, foe } = duel({ hand: ['Open Fire'] }, { ground: [wearing(unit, "Boba Fett's Armor")] });
  me.play('Open Fire').pick(unit);
  expect(foe.unit(unit).damage).toBe(damage);
});

test("Boba Fett's Armor, applied first, can spare a Shield", () => {
  const { me, foe } = duel(
    { hand: ['Daring Raid'] },
    { ground: [wearing('Boba Fett, Disintegrator', "Boba Fett's Armor", 'Shield')] },
  );
  me.play('Daring Raid').pick('Boba Fett');
  foe.resolve("Boba Fett's Armor");
  expect(foe.unit('Boba Fett')).toMatchObject({ damage: 0, upgrades: ["Boba Fett's Armor", 'Shield'] });
});

test('Bounty Posting finds a Bounty anywhere in the deck, and may play it', () => {
  const { me, foe } = duel(
    { hand: ['Bounty Posting'], deck: [15, 'Resilient', 'Top Target'] },
    { ground: [GUARD] },
  );
  me.play('Bounty Posting');
  expect(me).toBeOffered(['Top Target', 'decline']);
  me.pick('Top Target').play('Top Target', GUARD);
  expect([foe.unit(GUARD).keywords, me.exhaustedResources]).toEqual([['bounty'], 4]);
});

test('Chain Code Collector disarms a defender with a Bounty', () => {
  const { me } = duel({ ground: ['Chain Code Collector'] }, { ground: [wearing(WAMPA, 'Wanted')] });
  expect(me.attack('Chain Code Collector', WAMPA).unit('Chain Code Collector').damage).toBe(0);
});

test('DJ holds an enemy resource until he leaves play', () => {
  const { me, foe } = solo({ resources: ['DJ', 19], hand: ['Vanquish'] }, { resources: [WAMPA] });
  me.smuggle('DJ');
  expect([me.resources.length, foe.resources]).toEqual([21, []]);
  me.play('Vanquish').pick('DJ').option('exhausted');
  expect([me.resources.length, foe.resources]).toEqual([20, [WAMPA]]);
});

test("Doctor Evazan's Bounty readies up to twelve resources", () => {
  const { me } = solo({ hand: ['Krayt Dragon', 'Vanquish'] }, { ground: ['Doctor Evazan'] });
  me.play('Krayt Dragon').play('Vanquish').pick('Doctor Evazan').accept();
  expect(me.exhaustedResources).toBe(4);
});

test('Dryden Vos plays a captive as his own', () => {
  const { me } = duel({ hand: ['Dryden Vos'], ground: [{ card: GUARD, captured: [WALKER] }] });
  me.play('Dryden Vos').resolve('Dryden Vos', 'Shielded').play(WALKER);
  expect([me.unit(WALKER).owner, me.unit(GUARD).captured, me.exhaustedResources]).toEqual(['foe', [], 11]);
});

test('Enfys Nest weakens the defenders of Ambush attacks only', () => {
  const { me } = solo({ hand: ['Enfys Nest'], ground: [GUARD] }, { ground: [WALKER, WAMPA] });
  me.play('Enfys Nest').pick(WALKER).attack(GUARD, WAMPA);
  expect(damageOf(me.unit('Enfys Nest'), me.unit(GUARD))).toEqual([3, 4]);
});

test('Enticing Reward finds two cards, and costs one unless the unit was unique', () => {
  const claim = (unit: string) =>
    duel(
      { ground: [GUARD], deck: ['Repair', 3, 'Resilient'] },
      { ground: [wearing(unit, 'Enticing Reward')] },
    )
      .me.attack(GUARD, unit)
      .accept()
      .pick('Repair', 'Resilient');
  expect(claim('Wolffe').hand).toEqual(['Repair', 'Resilient']);
  expect(claim(THUG).pick('Repair').hand).toEqual(['Resilient']);
});

test('Evacuate sends every unit but the leaders home', () => {
  const { me, foe } = duel(
    { hand: ['Evacuate'], ground: ['Luke Skywalker, Faithful Friend', { card: WAMPA, owner: 'foe' }] },
    { space: [TIE] },
  );
  me.play('Evacuate');
  expect([me.ground, foe.hand.sort()]).toEqual([['Luke Skywalker'], [TIE, WAMPA]]);
});

test('Fennec Shand counts the different costs in your discard pile', () => {
  const { me, foe } = duel({ ground: ['Fennec Shand'], discard: [THUG, MARINE, WAMPA] }, { ground: [GUARD] });
  me.attack('Fennec Shand', GUARD);
  expect(foe.unit(GUARD).damage).toBe(6);
});

test('Final Showdown readies your units, and loses the game at the regroup phase', () => {
  const { game, me } = solo({ hand: ['Final Showdown'], ground: [tired(GUARD)] });
  expect(me.play('Final Showdown').attackers).toEqual([GUARD]);
  game.endPhase();
  expect(game.winners).toEqual(['foe']);
});

test('Frontier Trader swaps a resource for the top card', () => {
  const { me } = duel({ hand: ['Frontier Trader'], resources: [WAMPA, 5], deck: [RACER] });
  me.play('Frontier Trader').pick(WAMPA).accept();
  expect([me.hand, me.resources.at(-1)]).toEqual([[WAMPA], RACER]);
});

test('Frozen in Carbonite keeps a unit exhausted', () => {
  const { game, me, foe } = solo({ hand: ['Frozen in Carbonite', 'Bravado'] }, { ground: [WAMPA] });
  me.play('Frozen in Carbonite', WAMPA).play('Bravado').pick(WAMPA);
  game.nextRound();
  expect(foe.attackers).toEqual([]);
});

test('Hunter of the Haxion Brood is Shielded only while an enemy has a Bounty', () => {
  const hunter = 'Hunter of the Haxion Brood';
  const { me } = solo({ hand: [hunter, 'Wanted', hunter] }, { ground: [GUARD] });
  me.play(hunter).play('Wanted', GUARD).play(hunter);
  expect(me.units.map((unit) => unit.upgrades)).toEqual([[], ['Shield']]);
});

test("Jetpack's own Shield ends at the regroup phase, even without the Jetpack", () => {
  const { game, me } = solo({ hand: ['Jetpack', 'Confiscate'], ground: [wearing(MARINE, 'Shield')] });
  me.play('Jetpack', MARINE).play('Confiscate').pick('Jetpack');
  expect(me.unit(MARINE).upgrades).toEqual(['Shield', 'Shield']);
  game.endPhase();
  expect(me.unit(MARINE).upgrades).toEqual(['Shield']);
});

test('L3-37 rescues a captive, or else takes a Shield', () => {
  const play = () =>
    duel({ hand: ['L3-37'] }, { ground: [{ card: GUARD, captured: [MARINE] }] }).me.play('L3-37');
  expect(play().pick(MARINE).units).toMatchObject([{ upgrades: [] }, { name: MARINE, exhausted: true }]);
  expect(play().decline().units).toMatchObject([{ upgrades: ['Shield'] }]);
});

test('Let the Wookiee Win has the opponent choose what you get', () => {
  const { me, foe } = duel({ hand: ['Let the Wookiee Win'], ground: [tired(FREED)] });
  me.play('Let the Wookiee Win');
  foe.option('Wookiee');
  me.pick(FREED, foe.base);
  expect(foe.base.damage).toBe(5);
});

test.each([
  [true, 2],
  [false, 0],
])('Look the Other Way can be bought off: %s', (pays, paid) => {
  const { me, foe } = duel({ hand: ['Look the Other Way'] }, { ground: [WAMPA] });
  me.play('Look the Other Way').pick(WAMPA);
  foe.option(pays ? 'yes' : 'no');
  expect([foe.unit(WAMPA).exhausted, foe.exhaustedResources]).toEqual([!pays, paid]);
});

test('Lurking TIE Phantom shrugs off enemy damage, defeat and capture, but not lost HP', () => {
  const phantom = 'Lurking TIE Phantom';
  const { me, foe } = solo(
    { hand: ['Open Fire', 'Vanquish', 'Take Captive', 'Make an Opening'], space: [XWING] },
    { space: [phantom] },
  );
  me.play('Open Fire').pick(phantom).play('Vanquish').pick(phantom).play('Take Captive').pick(XWING, phantom);
  expect(foe.unit(phantom).damage).toBe(0);
  me.play('Make an Opening').pick(phantom);
  expect(foe.discard).toEqual([phantom]);
});

test("Lurking TIE Phantom is not safe from its own side's cards", () => {
  const { me } = duel({ hand: ['Vanquish'], space: ['Lurking TIE Phantom'] });
  expect(me.play('Vanquish').pick('Lurking TIE Phantom').space).toEqual([]);
});

test('Millennium Falcon has Ambush from the hand, and not when smuggled', () => {
  const falcon = "Millennium Falcon, Lando's Pride";
  const played = duel({ hand: [falcon] }, { space: [TIE] });
  played.me.play(falcon).pick(TIE);
  const smuggled = duel({ resources: [falcon, 9] }, { space: [TIE] });
  smuggled.me.smuggle(falcon);
  expect([played.foe.space, smuggled.me.unit(falcon).keywords]).toEqual([[], ['smuggle']]);
});

test('Omega waives the penalty of the first Clone each round', () => {
  const { me } = solo({ ground: ['Omega'], hand: ['Wolffe', 'Clone Deserter'] });
  expect([me.costOf('Wolffe'), me.play('Clone Deserter').costOf('Wolffe')]).toEqual([2, 4]);
});

test("Qi'ra taxes the name that she picks, for opponents, while she stays", () => {
  const { me, foe } = duel({ hand: ["Qi'ra", WAMPA] }, { hand: [WAMPA, 'Vanquish'] });
  me.play("Qi'ra");

  me.option(WAMPA);
  expect(foe.costOf(WAMPA)).toBe(7);
  foe.play('Vanquish').pick("Qi'ra");
  me.pass();
  expect(foe.costOf(WAMPA)).toBe(4);
});

test('Relentless Pursuit captures by cost, and shields a Bounty Hunter', () => {
  const { me } = duel(
    { hand: ['Relentless Pursuit'], ground: ['Reputable Hunter'] },
    { ground: [RACER, WAMPA] },
  );
  me.play('Relentless Pursuit').pick('Reputable Hunter');
  expect(me).toBeOffered([RACER]);
  expect(me.pick(RACER).unit('Reputable Hunter')).toMatchObject({ captured: [RACER], upgrades: ['Shield'] });
});

test("Slaver's Freighter counts upgrades on enemy units", () => {
  const { me } = duel(
    { hand: ["Slaver's Freighter"], ground: [tired(THUG), tired(MARINE)] },
    { ground: [wearing(WAMPA, 'Shield', 'Resilient')] },
  );
  me.play("Slaver's Freighter");
  expect(me).toBeOffered([THUG, 'decline']);
  expect(me.pick(THUG).unit(THUG).exhausted).toBe(false);
});

test('Spare the Target collects a Bounty without a defeat', () => {
  const { me, foe } = duel({ hand: ['Spare the Target'] }, { ground: [wearing(GUARD, 'Death Mark')] });
  me.play('Spare the Target').pick(GUARD).accept();
  expect([me.hand, foe.hand]).toEqual([[THUG, THUG], [GUARD]]);
});

test('Swoop Down strafes the ground, past Sentinels', () => {
  const { me, foe } = duel(
    { hand: ['Swoop Down'], space: [XWING] },
    { ground: [GUARD], space: ['System Patrol Craft'] },
  );
  me.play('Swoop Down').pick(XWING, GUARD);
  expect(damageOf(me.unit(XWING), foe.unit(GUARD))).toEqual([1, 4]);
});

test('Tobias Beckett exhausts a unit no dearer than the card played', () => {
  const { me } = duel({ ground: ['Tobias Beckett'], hand: ['Resupply'] }, { ground: [RACER, WAMPA] });
  me.play('Resupply');
  expect(me).toBeOffered([RACER, 'decline']);
  me.pick(RACER);
});

test('Triple Dark Raid borrows a ready Vehicle from the deck until the phase ends', () => {
  const { game, me } = solo({ hand: ['Triple Dark Raid'], deck: [3, WALKER, 9] });
  me.play('Triple Dark Raid').pick(WALKER);
  expect([me.attackers, me.exhaustedResources]).toEqual([[WALKER], 10]);
  game.endPhase();
  expect(me.hand).toContain(WALKER);
});

test.each(['Vanquish', 'Take Captive'])(
  'Unrefusable Offer hires the unit lost to %s until the regroup phase',
  (event) => {
    const { game, me, foe } = solo(
      { hand: [event], ground: [MARINE] },
      { ground: [wearing(WAMPA, 'Unrefusable Offer')] },
    );
    me.play(event)
      .pick(...(event === 'Vanquish' ? [WAMPA] : [MARINE, WAMPA]))
      .accept();
    expect(me.attackers).toEqual([MARINE, WAMPA]);
    game.endPhase();
    expect(foe.discard).toContain(WAMPA);
  },
);

test('Xanadu Blood trades an Underworld friend for an exhausted resource', () => {
  const { me, foe } = duel({ hand: ['Xanadu Blood'], ground: [THUG] }, { ground: [WAMPA] });
  me.play('Xanadu Blood').pick(THUG).option('resource');
  expect([me.hand, foe.exhaustedResources]).toEqual([[THUG], 1]);
});

test("Zorii Bliss's discard falls due even after she is gone", () => {
  const { game, me } = duel({ ground: [hurt('Zorii Bliss', 6)], deck: [WAMPA, 5] }, { ground: [GUARD] });
  me.attack('Zorii Bliss', GUARD);
  game.endPhase();
  expect(me.pick(WAMPA).discard).toEqual(['Zorii Bliss', WAMPA]);
});
