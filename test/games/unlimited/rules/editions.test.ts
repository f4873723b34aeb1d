import { expect, test } from 'vitest';
import { ambush, leader } from '../../../../src/games/unlimited/abilities/index.ts';
import { registerCard } from '../../../../src/games/unlimited/rules/registry.ts';
import { inBothEditions } from './both-editions.ts';

/** Made up, as no leader in the catalogue can have Ambush. */
const AMBUSHER = leader(
  {
    name: 'Ambusher',
    subtitle: 'Made Up',
    cost: 4,
    power: 4,
    hp: 4,
    arena: 'ground',
    aspects: [],
    traits: [],
    rarity: 'common',
    codes: 'TST_001',
  },
  { front: [], deployed: [ambush] },
);
registerCard(AMBUSHER);

inBothEditions('Where the editions differ', (board, edition) => {
  const old = edition === '2.0';

  test('8.15.1 example: Protector gives back the Sentinel that SpecForce Soldier took, under v2.0 only', () => {
    const { me, foe } = board({
      me: { hand: ['SpecForce Soldier'] },
      foe: { hand: ['Protector'], space: ['System Patrol Craft'] },
    });
    const craft = foe.unit('System Patrol Craft');
    me.play('SpecForce Soldier').pick(craft);
    expect(craft.keywords).toEqual([]);
    foe.play('Protector', craft);
    expect(craft.keywords).toEqual(old ? ['sentinel'] : []);
  });

  test('8.15.2 a unit that has lost all abilities can gain new ones, under v2.0 only', () => {
    const { game, me, foe } = board({
      me: { hand: ['Force Lightning'] },
      foe: { hand: ['Protector'], ground: ['Wampa'] },
    });
    me.play('Force Lightning').pick('Wampa');
    foe.play('Protector', 'Wampa');
    expect(foe.unit('Wampa').keywords).toEqual(old ? ['sentinel'] : []);
    game.endPhase();
    expect(foe.unit('Wampa').keywords).toEqual(['overwhelm', 'sentinel']);
  });

  test('7.5.5a a unit that cannot ready cannot Ambush, under v2.0 only', () => {
    const { me, foe } = board({
      me: { hand: ['Pre Vizsla'], ground: ['Admiral Piett'] },
      foe: { ground: [{ card: 'Grogu', upgrades: ['Frozen in Carbonite'] }] },
    });
    me.play('Pre Vizsla').resolve('Pre Vizsla', 'upgrade').pick('Frozen in Carbonite');
    expect(me.unit('Pre Vizsla').upgrades).toEqual(['Frozen in Carbonite']);
    if (!old) me.pick('Grogu');
    expect(foe.ground).toEqual(old ? ['Grogu'] : []);
  });

  test('7.5.5a Ambush works on deploying, but not under v2.0', () => {
    const { me, foe } = board({ me: { leader: AMBUSHER.info.id }, foe: { ground: ['Moisture Farmer'] } });
    me.deploy();
    if (!old) me.pick('Moisture Farmer');
    expect(foe.ground).toEqual(old ? ['Moisture Farmer'] : []);
  });

  test('6.3.2g, 6.3.3a When Defeated goes before "completes an attack" under v2.0; later they share a window', () => {
    const { me, foe } = board({
      me: { ground: ['Zeb Orrelios'] },
      foe: { ground: ['Vanguard Infantry', 'Homestead Militia'], resources: 2 },
    });
    me.attack('Zeb Orrelios', 'Vanguard Infantry');
    if (old) {
      foe.pick('Homestead Militia');
      me.pick('Homestead Militia');
    } else {
      me.option('me').pick('Homestead Militia');
      foe.decline();
    }
    expect(foe.ground).toEqual(old ? ['Homestead Militia'] : []);
  });

  test('6.3.2g, 6.3.3, 7.5.8c the attack’s bonuses still hold for When Defeated, under v2.0 only', () => {
    const { me, foe } = board({
      me: { ground: ['Rogue Operative'] },
      foe: { ground: ['Vanguard Infantry'] },
    });
    me.attack('Rogue Operative', 'Vanguard Infantry');
    expect(me.unit('Rogue Operative').power).toBe(old ? 4 : 2);
    foe.decline();
  });

  test('8.2.1 "attacks and defeats" triggers as the defender falls under v2.0, and later at the attack’s end', () => {
    const { game, me, foe } = board({
      me: { ground: [{ card: 'Jango Fett', upgrades: ['Vambrace Flamethrower'] }] },
      foe: { ground: [{ card: 'Swoop Racer', upgrades: ['Wanted'] }], base: { damage: 0 } },
    });
    me.attack('Jango Fett', 'Swoop Racer').pick('Swoop Racer', 'Swoop Racer', 'Swoop Racer');
    if (old) me.resolve('Jango Fett');
    expect([me.hand.length, game.table.attack !== null, foe.base.damage]).toEqual([old ? 1 : 0, true, 0]);
    me.decline();
    expect(me.hand).toHaveLength(1);
  });

  test('1.5.2a, 1.5.2f a token on an enemy unit is the giver’s under v2.0, and later the unit’s controller’s', () => {
    const { me, foe } = board({
      solo: true,
      me: { leader: 'Finn', ground: ['Lom Pyke'] },
      foe: { ground: ['Wampa'] },
    });
    me.attack('Lom Pyke', foe.base).pick('Wampa', 'Lom Pyke').use('Finn');
    const [mine, theirs] = [me.unit('Lom Pyke').upgrade('Shield'), foe.unit('Wampa').upgrade('Shield')];
    expect(theirs.owner).toBe(old ? 'me' : 'foe');
    expect(me).toBeOffered(old ? [mine, theirs] : [mine]);
    me.pick(mine);
  });

  test('1.5.2f, 8.28.1a a token changes sides with its unit, but not under v2.0', () => {
    const { me } = board({
      me: { hand: ['Change of Heart'] },
      foe: { ground: [{ card: 'Wampa', upgrades: ['Shield'] }] },
    });
    me.play('Change of Heart').pick('Wampa');
    expect(me.unit('Wampa').upgrade('Shield').controller).toBe(old ? 'foe' : 'me');
  });

  test('7.1.6b, 7.1.7 what an event’s one play triggers joins the waiting abilities under v2.0, and later goes first', () => {
    const { me, foe } = board({
      me: { hand: ['Timely Intervention', 'Wampa'], ground: ['Bossk'] },
      foe: { ground: ['AT-ST'] },
    });
    me.play('Timely Intervention').play('Wampa');
    expect(me).toBeOffered(old ? ['Bossk', 'Wampa'] : ['AT-ST', 'decline']);
    if (old) me.resolve('Bossk').pick('AT-ST');
    expect([me.asked, foe.unit('AT-ST').damage]).toEqual(['attackTarget', old ? 2 : 0]);
    me.decline();
    if (!old) me.decline();
  });

  test('1.7.4 defeating a ready resource leaves one less to spend under v2.0; later an exhausted one stands in', () => {
    const { me } = board({ me: { base: 'Kestro City', hand: ['Wrecker'], resources: ['Repair', 7] } });
    me.play('Wrecker');
    const filler = (nth: number) => me.card('Underworld Thug', 'resources', nth);
    if (old) me.pick(...[0, 1, 2, 3, 4, 5].map(filler));
    me.pick(old ? 'Repair' : filler(6)).pick('Wrecker');
    expect([me.resources.length, me.readyResources]).toEqual([7, old ? 1 : 2]);
  });

  test('7.7.3 DJ, gone before his ability resolves, takes a resource for good under v2.0, and later none', () => {
    const { game, me, foe } = board({ me: { resources: ['DJ', 10], ground: ['DJ'] }, foe: { resources: 3 } });
    me.smuggle('DJ').pick(me.unit('DJ', 1));
    game.nextRound();
    expect([me.resources.length, foe.resources.length]).toEqual(old ? [12, 2] : [11, 3]);
  });

  test('7.7.5e one player’s replacements are theirs to order under v2.0, and later the affected side’s', () => {
    const { me, foe } = board({
      solo: true,
      me: { hand: ['Moment of Peace', "Boba Fett's Armor", 'Daring Raid'] },
      foe: { ground: ['Boba Fett, Disintegrator'] },
    });
    me.play('Moment of Peace')
      .pick('Boba Fett')
      .play("Boba Fett's Armor", 'Boba Fett')
      .play('Daring Raid')
      .pick('Boba Fett');
    const chooser = old ? me : foe;
    expect(chooser).toBeOffered(['Shield', "Boba Fett's Armor"]);
    chooser.resolve('Shield');
    expect(foe.unit('Boba Fett').upgrades).toEqual(["Boba Fett's Armor"]);
  });

  test('7.5.14a a smuggled Bamboozle can be paid for by discarding, under v2.0 only', () => {
    const { me } = board({ me: { ground: ['Tech'], hand: ['Waylay'], resources: ['Bamboozle'] } });
    expect(me.playable).toEqual(old ? ['Bamboozle'] : []);
    if (old) me.smuggle('Bamboozle').pick('Waylay').pick('Tech');
    expect(me.unit('Tech').exhausted).toBe(old);
  });
});
