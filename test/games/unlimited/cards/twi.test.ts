import { expect, test } from 'vitest';
import {
  GUARD,
  HAWK,
  MARINE,
  RACER,
  THUG,
  TIE,
  WALKER,
  WAMPA,
  damageOf,
  duel,
  foeFirst,
  hurt,
  solo,
  tired,
  wearing,
} from './extras.ts';

const DROID = 'Battle Droid';
const CLONE = 'Clone Trooper';
const DOOKU = 'Count Dooku, Fallen Jedi';

test('Count Dooku deals the last known power of each unit that he exploited', () => {
  const { me, foe } = solo(
    { hand: [DOOKU], ground: [wearing(WAMPA, 'Experience'), DROID] },
    { ground: [GUARD, WALKER] },
  );
  me.play(DOOKU).pick(WAMPA, DROID).pick(GUARD, WALKER);
  expect(damageOf(foe.unit(GUARD), foe.unit(WALKER))).toEqual([5, 1]);
});

test('Count Dooku’s damage lands at once, so one Shield stops it all', () => {
  const { me, foe } = solo({ hand: [DOOKU], ground: [WAMPA, DROID] }, { ground: [wearing(GUARD, 'Shield')] });
  me.play(DOOKU).pick(WAMPA, DROID).pick(GUARD, GUARD);
  expect(foe.unit(GUARD)).toMatchObject({ damage: 0, upgrades: [] });
});

test('Count Dooku, deployed, gives Exploit 3 to the next Separatist card only', () => {
  const { me, foe } = solo({
    hand: [THUG, 'Super Battle Droid', 'Super Battle Droid'],
    ground: ['Count Dooku, Face of the Confederacy', DROID],
  });
  me.attack('Count Dooku', foe.base)
    .play(THUG)
    .play('Super Battle Droid')
    .pick(DROID)
    .done()
    .play('Super Battle Droid');
  expect([me.asked, me.exhaustedResources]).toEqual(['action', 2 + 1 + 3]);
});

test('Count Dooku’s action lends Exploit to a Separatist card only', () => {
  const { me } = solo({
    leader: 'Count Dooku, Face of the Confederacy',
    hand: ['Super Battle Droid', THUG],
    ground: [DROID],
  });
  me.use(me.leader);
  expect(me.playable).toEqual(['Super Battle Droid']);
  me.play('Super Battle Droid').pick(DROID);
  expect(me.exhaustedResources).toBe(1);
});

test('Osi Sobeck captures by what was paid for him', () => {
  const { me } = solo(
    { leader: 'Grand Moff Tarkin', hand: ['Osi Sobeck'], ground: [DROID, DROID] },
    { ground: [THUG, RACER] },
  );
  me.play('Osi Sobeck').pick(DROID, DROID);
  expect(me).toBeOffered([THUG]);
  me.pick(THUG);
  expect(me.unit('Osi Sobeck').captured).toEqual([THUG]);
});

const LUX = 'Lux Bonteri, Renegade Separatist';

test('Lux Bonteri answers a card played for less than its printed cost', () => {
  const { me, foe } = foeFirst({ ground: [LUX] }, { hand: ['Hailfire Tank'], ground: [DROID, WAMPA] });
  foe.play('Hailfire Tank').pick(DROID).done();
  me.option('exhaust').pick(WAMPA);
  expect(foe.unit(WAMPA).exhausted).toBe(true);
});

test('Lux Bonteri ignores a discount that the aspect penalty cancels', () => {
  const { me, foe } = foeFirst(
    { ground: [LUX] },
    { leader: 'Luke Skywalker, Faithful Friend', hand: ['Hailfire Tank'], ground: [DROID] },
  );
  foe.play('Hailfire Tank').pick(DROID);
  expect(me.asked).toBe('action');
});

test('Lux Bonteri does not count Credits as paid', () => {
  const { me, foe } = foeFirst({ ground: [tired(LUX)] }, { hand: [THUG], credits: 1 });
  foe.play(THUG).option(1);
  me.option('ready').pick(LUX);
  expect(me.unit(LUX).exhausted).toBe(false);
});

test('Lux Bonteri sees a halved payment', () => {
  const { me, foe } = foeFirst({ ground: [tired(LUX)] }, { hand: [THUG], space: ['The Starhawk'] });
  foe.play(THUG);
  me.option('ready').pick(LUX);
  expect(me.unit(LUX).exhausted).toBe(false);
});

test('Ki-Adi-Mundi counts a nested play as the second card, and not a third', () => {
  const { me, foe } = foeFirst(
    { ground: ['Ki-Adi-Mundi, Composed and Confident', THUG, THUG] },
    { hand: ['Sneak Attack', WAMPA, TIE] },
  );
  foe.play('Sneak Attack').play(WAMPA);
  me.accept().pass();
  foe.play(TIE);
  expect([me.asked, me.hand.length]).toEqual(['action', 2]);
});

test('Ki-Adi-Mundi counts from the start of the phase, before he was there', () => {
  const { me, foe } = foeFirst(
    { hand: ['Ki-Adi-Mundi, Composed and Confident'], ground: [THUG, THUG] },
    { hand: [TIE, TIE] },
  );
  foe.play(TIE);
  me.play('Ki-Adi-Mundi');
  foe.play(TIE);
  me.accept();
  expect(me.hand).toHaveLength(2);
});

test('Brain Invaders blank leaders, in play or not, and leave them their Epic Actions', () => {
  const { me } = solo({ leader: 'Chewbacca, Walking Carpet' }, { ground: ['Brain Invaders'] });
  expect(me.usable).toEqual([]);
  me.deploy();
  expect(me.leader.keywords).toEqual([]);
});

test('Brain Invaders’ erratum: a leader upgrade is spared, and the unit that it makes a leader is not', () => {
  const { me, foe } = solo(
    { space: [wearing('Droid Starfighter', 'Luke Skywalker, Hero of Yavin')] },
    { ground: ['Brain Invaders'], hand: ['Confiscate'] },
    { solo: false },
  );
  expect(me.unit('Droid Starfighter').keywords).toEqual([]);
  me.attack('Droid Starfighter', foe.base);
  foe.play('Confiscate').pick('Luke Skywalker');
  expect(me.unit('Droid Starfighter').upgrades).toEqual(['Luke Skywalker']);
});

test('I Have the High Ground’s erratum: whichever unit attacks is weakened, all phase', () => {
  const { me, foe } = duel(
    { hand: ['I Have the High Ground'], ground: [GUARD, WALKER] },
    { ground: [RACER], hand: ['Sneak Attack', WALKER] },
  );
  me.play('I Have the High Ground').pick(GUARD);
  foe.attack(RACER, GUARD);
  me.takeInitiative();
  foe.play('Sneak Attack').play(WALKER).attack(WALKER, GUARD);
  expect([me.unit(GUARD).damage, foe.unit(WALKER).power]).toEqual([2, 6]);
});

test('Sly Moore’s erratum: the token goes back to its owner at regroup, though she has fallen', () => {
  const { game, me, foe } = solo(
    { hand: ['Sly Moore, Secretive Advisor', 'Vanquish'] },
    { ground: [tired(CLONE)] },
  );
  me.play('Sly Moore').pick(CLONE).attack(CLONE, foe.base).play('Vanquish').pick('Sly Moore');
  game.nextRound();
  expect([foe.base.damage, foe.ground]).toEqual([2, [CLONE]]);
});

test('Finn’s protection lasts the phase, and adds up when he attacks twice', () => {
  const { me, foe } = solo({ hand: ['Bravado', 'Open Fire'], ground: ['Finn, On the Run'] });
  me.attack('Finn', foe.base).pick('Finn').play('Bravado').pick('Finn').attack('Finn', foe.base).pick('Finn');
  me.play('Open Fire').pick('Finn');
  expect(me.unit('Finn').damage).toBe(2);
});

test('Aayla Secura takes no combat damage, and keeps her Shield', () => {
  const aayla = 'Aayla Secura, Master of the Blade';
  const { me } = solo({ ground: [wearing(aayla, 'Shield'), THUG, THUG] }, { ground: [WALKER] });
  me.attack(aayla, WALKER).resolve(aayla);
  expect(me.unit(aayla)).toMatchObject({ damage: 0, upgrades: ['Shield'] });
});

test('Tranquility takes 1 off three Republic cards, and no more', () => {
  const card = 'Phase I Clone Trooper';
  const { me, foe } = solo({ hand: [THUG, card, card, card, card], space: ['Tranquility'] });
  me.attack('Tranquility', foe.base).play(THUG);
  const costs = [1, 2, 3, 4].map(() => [me.costOf(card), me.play(card)][0]);
  expect(costs).toEqual([1, 1, 1, 2]);
});

test('Roger Roger moves to a Battle Droid when its unit falls', () => {
  const { me } = solo({ ground: [wearing(THUG, 'Roger Roger'), DROID] }, { ground: [WALKER] });
  me.attack(THUG, WALKER).pick(DROID);
  expect([me.unit(DROID).upgrades, me.discard]).toEqual([['Roger Roger'], [THUG]]);
});

test('Roger Roger stays in the discard pile when every Battle Droid falls with it', () => {
  const { me } = solo({ hand: ['Blood Sport'], ground: [wearing(DROID, 'Roger Roger'), DROID] });
  me.play('Blood Sport');
  expect(me.discard).toEqual(['Blood Sport', 'Roger Roger']);
});

test('Two Tranquility attacks take 2 off the same cards', () => {
  const card = 'Knight of the Republic';
  const { me, foe } = solo({ hand: ['Bravado', card], space: ['Tranquility'] });
  const full = me.costOf(card)!;
  me.attack('Tranquility', foe.base).play('Bravado').pick('Tranquility').attack('Tranquility', foe.base);
  expect(me.costOf(card)).toBe(full - 2);
});

test('Execute Order 66 gives a Clone Trooper to the controller of each Jedi that it defeats', () => {
  const { me, foe } = solo(
    { hand: ['Execute Order 66'], ground: ['Plo Koon, Koh-to-yah!'] },
    { ground: ['Knight of the Republic', 'Shaak Ti, Unity Wins Wars', THUG] },
  );
  me.play('Execute Order 66');
  expect([me.ground, foe.ground]).toEqual([[CLONE], ['Knight of the Republic', THUG, CLONE]]);
});

test('Consolidation of Power plays by the chosen units’ power, and defeats them before the newcomer’s triggers', () => {
  const { me } = solo({
    hand: ['Consolidation of Power', 'Pelta Supply Frigate', WALKER],
    ground: [MARINE, THUG],
  });
  me.play('Consolidation of Power').pick(MARINE, THUG);
  expect(me.playable).toEqual(['Pelta Supply Frigate']);
  me.play('Pelta Supply Frigate');
  expect(me.ground).toEqual([CLONE]);
});

test('Cad Bane captures up to 8 remaining HP, and draws when the defender rescues one', () => {
  const { game, me, foe } = solo(
    { hand: ['Cad Bane, Hostage Taker'] },
    { ground: [hurt(GUARD, 2), THUG, WAMPA] },
  );
  me.play('Cad Bane').pick(GUARD);
  expect(me).toBeOffered([THUG, 'decline']);
  me.pick(THUG);
  game.nextRound();
  foe.pass();
  me.attack('Cad Bane', foe.base);
  foe.pick(GUARD);
  expect([me.hand.length, foe.ground]).toEqual([4, [WAMPA, GUARD]]);
});

test('Impropriety Among Thieves swaps two ready units until the regroup phase', () => {
  const { game, me, foe } = solo(
    { hand: ['Impropriety Among Thieves'], ground: [THUG] },
    { ground: [WAMPA, tired(RACER)] },
  );
  me.play('Impropriety Among Thieves').pick(THUG);
  expect(me).toBeOffered([WAMPA]);
  me.pick(WAMPA);
  expect(me.ground).toEqual([WAMPA]);
  game.nextRound();
  expect([me.ground, foe.ground]).toEqual([[THUG], [WAMPA, RACER]]);
});

test('Political Pressure creates droids when the opponent has nothing to discard', () => {
  const { me } = solo({ hand: ['Political Pressure'] });
  me.play('Political Pressure');
  expect(me.ground).toEqual([DROID, DROID]);
});

test('Aid from the Innocent lets both cards be played for less', () => {
  const { me } = solo({ hand: ['Aid from the Innocent'], deck: ['Drop In', MARINE, 'Drop In', 'Vanquish'] });
  me.play('Aid from the Innocent').pick('Drop In', 'Drop In');
  expect([me.playable, me.costOf('Drop In')]).toEqual([['Drop In', 'Drop In'], 2]);
});

test('A Fine Addition plays a Pilot from the opponent’s discard pile, as an upgrade and with no penalty', () => {
  const { me } = solo(
    { hand: ['A Fine Addition'], ground: [WALKER] },
    { ground: [DROID], discard: ['Clone Pilot'] },
  );
  me.attack(WALKER, DROID).play('A Fine Addition');
  expect(me).toBeOffered(['Clone Pilot']);
  me.pilot('Clone Pilot', WALKER);
  expect([me.unit(WALKER).stats, me.exhaustedResources]).toEqual(['8/9', 2 + 2]);
});

test.each([
  [WAMPA, [WAMPA, THUG, THUG]],
  [MARINE, [WAMPA, THUG]],
])('Foresight, naming %s, asks either way and draws only the named card', (name, hand) => {
  const { game, me } = solo({ ground: [wearing(THUG, 'Foresight')], deck: [WAMPA, 5] });
  game.endPhase();
  me.option(name);
  if (name === WAMPA) me.pick(WAMPA);
  else me.done();
  expect(me.hand).toEqual(hand);
});

test('Equalize counts units after the first has fallen', () => {
  const { me } = solo({ hand: ['Equalize'], ground: [THUG] }, { ground: [CLONE, WAMPA] });
  me.play('Equalize').pick(CLONE);
  expect(me.asked).toBe('action');
});

test('Lethal Crackdown reads the power that the unit had', () => {
  const { me } = solo({ hand: ['Lethal Crackdown'] }, { ground: [wearing(WAMPA, 'Experience')] });
  me.play('Lethal Crackdown').pick(WAMPA);
  expect(me.base.damage).toBe(5);
});

test('Caught in the Crossfire has both units strike at once', () => {
  const { me, foe } = solo({ hand: ['Caught in the Crossfire'] }, { ground: [RACER, MARINE], space: [TIE] });
  me.play('Caught in the Crossfire').pick(RACER);
  expect(me).toBeOffered([MARINE]);
  me.pick(MARINE);
  expect(foe.ground).toEqual([]);
});

test('Corner the Prey counts the damage as the attack starts', () => {
  const { me, foe } = solo(
    { hand: ['Corner the Prey'], ground: [wearing(THUG, 'Vambrace Flamethrower')] },
    { ground: [hurt('The Zillo Beast', 1)] },
  );
  me.play('Corner the Prey')
    .pick(THUG, 'The Zillo Beast')
    .pick('The Zillo Beast', 'The Zillo Beast', 'The Zillo Beast');
  expect(foe.unit('The Zillo Beast').damage).toBe(1 + 3 + 4);
});

test('Resolute hits every enemy unit of one name, tokens too', () => {
  const { me, foe } = solo({ space: ['Resolute'], ground: [CLONE] }, { ground: [CLONE, CLONE, DROID] });
  me.attack('Resolute', foe.base).pick(foe.unit(CLONE));
  expect([me.ground, foe.ground]).toEqual([[CLONE], [DROID]]);
});

test('Clear the Field returns the chosen unit and its enemy namesakes', () => {
  const { me, foe } = solo({ hand: ['Clear the Field'], ground: [THUG, THUG] }, { ground: [THUG, THUG] });
  me.play('Clear the Field').pick(me.unit(THUG));
  expect([me.hand, foe.hand]).toEqual([[THUG], [THUG, THUG]]);
});

test('MagnaGuard Wing Leader attacks with two different Droids, once a round', () => {
  const { me, foe } = solo({
    space: ['MagnaGuard Wing Leader'],
    ground: [DROID, 'Super Battle Droid', THUG],
  });
  me.use('MagnaGuard Wing Leader').pick('Super Battle Droid', foe.base).pick(DROID, foe.base);
  expect([foe.base.damage, me.usable]).toEqual([5, ['Luke Skywalker']]);
});

test('Huyang’s gift ends when he leaves play', () => {
  const { me } = solo({ hand: ['Huyang, Enduring Instructor', 'Vanquish'], ground: [THUG] });
  me.play('Huyang').pick(THUG);
  expect(me.unit(THUG).stats).toBe('4/5');
  me.play('Vanquish').pick('Huyang');
  expect(me.unit(THUG).stats).toBe('2/3');
});

test('Admiral Trench returns the unit that he exploited, and none from before', () => {
  const { me } = solo({ hand: ['Admiral Trench, Holding the Line'], ground: [WAMPA], discard: [THUG] });
  me.play('Admiral Trench').pick(WAMPA);
  expect(me).toBeOffered([WAMPA, 'decline']);
  me.pick(WAMPA);
  expect(me.hand).toEqual([WAMPA]);
});

test('Chancellor Palpatine readies the tokens that you create, and not the opponent’s', () => {
  const { me, foe } = solo({
    hand: ['The Clone Wars'],
    ground: ['Chancellor Palpatine, Wartime Chancellor'],
  });
  me.play('The Clone Wars').option(1);
  expect([me.unit(CLONE).exhausted, foe.unit(DROID).exhausted]).toEqual([false, true]);
});

test('Satine Kryze gives her action to enemy units too', () => {
  const { me, foe } = foeFirst(
    { ground: ['Satine Kryze, Committed to Peace'] },
    { ground: [hurt(GUARD, 2)] },
  );
  foe.use(GUARD);
  expect(me.discard).toHaveLength(3);
});

test('Shadowed Intentions stops defeat by an enemy ability, but not by damage', () => {
  const { me, foe } = solo(
    { hand: ['Vanquish', 'Waylay', 'Open Fire'] },
    { ground: [wearing(THUG, 'Shadowed Intentions')] },
  );
  me.play('Vanquish').pick(THUG).play('Waylay').pick(THUG);
  expect(foe.ground).toEqual([THUG]);
  me.play('Open Fire').pick(THUG);
  expect(foe.ground).toEqual([]);
});

test('Ahsoka Tano goes back to hand with her upgrades, each to its owner', () => {
  const { me, foe } = solo({
    ground: [
      {
        card: 'Ahsoka Tano, Always Ready for Trouble',
        upgrades: ['Shield', 'Foresight', { card: 'Entrenched', by: 'foe' }],
      },
    ],
  });
  me.use('Ahsoka Tano');
  expect([me.hand, foe.hand]).toEqual([['Ahsoka Tano', 'Foresight'], ['Entrenched']]);
});

test('General Grievous takes Lightsabers with no penalty, and with four defeats up to four units', () => {
  const saber = "Mace Windu's Lightsaber";
  const { me, foe } = solo(
    {
      hand: [saber],
      ground: [
        wearing(
          'General Grievous, Trophy Collector',
          "Vader's Lightsaber",
          "Luke's Lightsaber",
          'Jedi Lightsaber',
        ),
      ],
    },
    { ground: [THUG, WAMPA], space: [TIE] },
  );
  me.play(saber, 'General Grievous');
  expect(me.exhaustedResources).toBe(2);
  me.attack('General Grievous', foe.base).pick(THUG, WAMPA, TIE);
  expect(foe.units).toEqual([]);
});

test('Wartime Profiteering looks at a card for each defeated unit, tokens too', () => {
  const { me } = solo(
    { hand: ['Wartime Profiteering'], ground: [DROID], deck: [WAMPA, RACER, MARINE] },
    { ground: [DROID] },
  );
  me.attack(DROID, DROID).play('Wartime Profiteering').pick(RACER);
  expect([me.hand, me.deck]).toEqual([[RACER], [MARINE, WAMPA]]);
});

test('Jango Fett exhausts a unit damaged by a friendly unit’s ability, and not by an event', () => {
  const { me, foe } = solo(
    { leader: 'Jango Fett, Concealing the Conspiracy', hand: ['Open Fire', 'Elite P-38 Starfighter'] },
    { ground: [GUARD] },
  );
  me.play('Open Fire').pick(GUARD).play('Elite P-38 Starfighter').pick(GUARD).accept();
  expect([foe.unit(GUARD).exhausted, me.leader.exhausted]).toEqual([true, true]);
});

test('Mace Windu’s second damage needs five, so a Shield stops only the first', () => {
  const { me, foe } = solo(
    { leader: 'Mace Windu, Vaapad Form Master' },
    { ground: [{ card: GUARD, damage: 5, upgrades: ['Shield'] }] },
  );
  me.use(me.leader).pick(GUARD);
  expect(foe.unit(GUARD).damage).toBe(6);
});

test('Nala Se heals for Clones that fall together with her', () => {
  const { me } = solo({
    base: { damage: 5 },
    hand: ['Superlaser Blast'],
    ground: ['Nala Se, Clone Engineer', CLONE, CLONE],
  });
  me.play('Superlaser Blast').resolve(CLONE);

  expect(me.base.damage).toBe(1);
});

test('Asajj Ventress strikes first in an attack that an event orders', () => {
  const { me, foe } = solo(
    { hand: ['Surprise Strike'], ground: ['Asajj Ventress, Unparalleled Adversary'] },
    { ground: [WALKER] },
  );
  me.play('Surprise Strike').pick('Asajj Ventress', WALKER);
  expect([me.leader.damage, foe.ground]).toEqual([0, []]);
});

test('Yoda, deployed, defeats by the cost of the card that he discards', () => {
  const { me, foe } = solo(
    { leader: 'Yoda, Sensing Darkness', deck: [RACER] },
    { ground: [WAMPA], space: [HAWK] },
  );
  me.deploy().accept();
  expect(me).toBeOffered([HAWK]);
  me.pick(HAWK);
  expect(foe.space).toEqual([]);
});

test('Grenade Strike damages both units at once, so a Vigil that it defeats still guards the other (1.9.8)', () => {
  const { me, foe } = solo(
    { hand: ['Grenade Strike'] },
    { space: [hurt('Vigil, Securing the Future', 8), HAWK] },
  );
  me.play('Grenade Strike').pick('Vigil', HAWK);
  expect([foe.space, foe.unit(HAWK).damage]).toEqual([[HAWK], 0]);
});

test('Roger Roger goes to a Battle Droid token, and not to a Clone of one', () => {
  const { me } = solo({
    hand: ['Clone', 'Vanquish'],
    ground: [DROID, wearing(THUG, 'Roger Roger')],
    resources: 30,
  });
  me.play('Clone').pick(DROID).play('Vanquish').pick(THUG);
  expect(me).toBeOffered([DROID]);
  me.pick(DROID);
  expect(me.unit(DROID).upgrades).toEqual(['Roger Roger']);
});

test('Lethal Crackdown counts a Pilot who gets out as the Vehicle falls', () => {
  const { me, foe } = solo(
    { hand: ['Lethal Crackdown'] },
    { space: [wearing(HAWK, 'Luke Skywalker, You Still With Me?')] },
  );
  me.play('Lethal Crackdown').pick(HAWK);
  foe.accept();
  expect([foe.ground, me.base.damage]).toEqual([['Luke Skywalker'], 2 + 3]);
});

test('Lethal Crackdown reads the power that L3-37 had as a unit, though she boards a Vehicle instead', () => {
  const { me, foe } = solo(
    { hand: ['Lethal Crackdown'] },
    { ground: [wearing('L3-37, Get Out of My Seat', 'Experience')], space: [HAWK] },
  );
  me.play('Lethal Crackdown').pick('L3-37');
  foe.accept().pick(HAWK);
  expect([foe.unit(HAWK).upgrades, me.base.damage]).toEqual([['L3-37'], 4]);
});
