import { expect, test } from 'vitest';
import { inBothEditions } from './both-editions.ts';

inBothEditions('7.5.5 Ambush', (board) => {
  test('7.5.2, 7.5.5a it may attack a unit in its arena, and never the base', () => {
    const { me, foe } = board({
      me: { hand: ['Syndicate Lackeys'] },
      foe: { ground: ['Warzone Lieutenant'], space: ['TIE/ln Fighter'] },
    });
    me.play('Syndicate Lackeys');
    expect(me).toBeOffered(['Warzone Lieutenant', 'decline']);
    me.pick('Warzone Lieutenant');
    expect([foe.ground, foe.asked]).toEqual([[], 'action']);
    expect(me.unit('Syndicate Lackeys')).toMatchObject({ damage: 2, exhausted: true });
  });

  test('7.5.5a a unit that declines does not ready', () => {
    const { me } = board({ me: { hand: ['Syndicate Lackeys'] }, foe: { ground: ['Wampa'] } });
    me.play('Syndicate Lackeys').decline();
    expect(me.unit('Syndicate Lackeys').exhausted).toBe(true);
  });

  test('7.5.5b having it twice gives one attack', () => {
    const { me, foe } = board({
      me: { hand: ['Mercenary Company'], ground: ['Admiral Piett'] },
      foe: { ground: ['Grogu', 'Moisture Farmer'] },
    });
    me.play('Mercenary Company').pick('Grogu');
    expect([foe.ground, foe.asked]).toEqual([['Moisture Farmer'], 'action']);
  });

  test('7.5.5c with nobody to attack, the unit stays exhausted', () => {
    const { me, foe } = board({ me: { hand: ['Syndicate Lackeys'] }, foe: { space: ['TIE/ln Fighter'] } });
    me.play('Syndicate Lackeys');
    expect([me.unit('Syndicate Lackeys').exhausted, foe.asked]).toEqual([true, 'action']);
  });

  test('7.5.5e Sentinel and Raid apply as in any attack', () => {
    const { me, foe } = board({
      me: { hand: ['Modded Cohort'] },
      foe: { ground: ['Niima Outpost Constables', 'Wampa'] },
    });
    me.play('Modded Cohort');
    expect(me).toBeOffered(['Niima Outpost Constables', 'decline']);
    me.pick('Niima Outpost Constables');
    expect(foe.unit('Niima Outpost Constables').damage).toBe(4);
  });

  test('7.5.5f the attack and all it triggers finish before the other waiting abilities', () => {
    const { me, foe } = board({
      me: { hand: ['Rogue Squadron Skirmisher'], discard: ['Battlefield Marine'] },
      foe: { ground: ['Vanguard Infantry'] },
    });
    me.play('Rogue Squadron Skirmisher')
      .resolve('Rogue Squadron Skirmisher', 'attack')
      .pick('Vanguard Infantry');
    foe.decline();
    me.pick('Battlefield Marine');
    expect(me.hand).toEqual(['Battlefield Marine']);
  });
});

inBothEditions('7.5.6 Grit', (board) => {
  test('7.5.4, 7.5.6a, 7.5.6b a point of power for each damage, once however often it is granted', () => {
    const { me } = board({ me: { ground: [{ card: 'Baze Malbus', damage: 3 }], space: ['First Light'] } });
    expect(me.unit('Baze Malbus').stats).toBe('5/5');
  });

  test('7.5.6c damage taken in a combat adds nothing to that combat', () => {
    const { me, foe } = board({
      me: { ground: ['Consular Security Force'] },
      foe: { ground: ['Baze Malbus'] },
    });
    me.attack('Consular Security Force', 'Baze Malbus');
    expect([me.unit('Consular Security Force').damage, foe.unit('Baze Malbus').power]).toEqual([2, 5]);
  });

  test('6.3.2e, 7.5.6d example: Baze Malbus answers Shoot First with 6', () => {
    const { game, me, foe } = board({
      me: { hand: ['Shoot First'], ground: ['Battlefield Marine'] },
      foe: { ground: ['Baze Malbus'] },
    });
    me.play('Shoot First').pick('Battlefield Marine', 'Baze Malbus');
    expect(game.events('damaged').map(({ amount }) => amount)).toEqual([4, 6]);
    expect([me.ground, foe.ground]).toEqual([[], ['Baze Malbus']]);
  });
});

inBothEditions('7.5.7 Overwhelm', (board) => {
  test('1.9.11, 6.3.2d, 7.5.7a what exceeds the defender’s remaining HP goes to the base', () => {
    const { me, foe } = board({ me: { ground: ['AT-ST'] }, foe: { ground: [{ card: 'Wampa', damage: 1 }] } });
    me.attack('AT-ST', 'Wampa');
    expect(foe.base.damage).toBe(2);
  });

  test('7.5.7a a defender’s Overwhelm does nothing', () => {
    const { me } = board({ me: { ground: ['Death Star Stormtrooper'] }, foe: { ground: ['AT-ST'] } });
    me.attack('Death Star Stormtrooper', 'AT-ST');
    expect([me.ground, me.base.damage]).toEqual([[], 0]);
  });

  test('7.5.7b having it twice spills once', () => {
    const { me, foe } = board({
      me: { ground: [{ card: 'Wampa', upgrades: ['Heroic Resolve'] }] },
      foe: { ground: ['Grogu'] },
    });
    me.use('Wampa').pick('Heroic Resolve', 'Grogu');
    expect(foe.base.damage).toBe(8 - 5);
  });

  test('7.5.7c the base is hit along with the defender, before When Defeated', () => {
    const { me, foe } = board({ me: { ground: ['AT-ST'] }, foe: { ground: ['Vanguard Infantry'] } });
    me.attack('AT-ST', 'Vanguard Infantry');
    expect(foe.base.damage).toBe(4);
    foe.decline();
  });

  test('7.5.7d the excess is combat damage to the base, but no attack on it', () => {
    const { me, foe } = board({
      me: { ground: [{ card: 'Seventh Sister', upgrades: ['Heroic Resolve'] }] },
      foe: { ground: ['Moisture Farmer', 'Kragan Gorr'] },
    });
    me.use('Seventh Sister').pick('Heroic Resolve', 'Moisture Farmer').pick('Kragan Gorr');
    expect(foe.unit('Kragan Gorr')).toMatchObject({ damage: 3, upgrades: [] });
  });

  test('7.5.7e a Shield stops all of it', () => {
    const { me, foe } = board({
      me: { ground: ['AT-ST'] },
      foe: { ground: [{ card: 'Greedo', upgrades: ['Shield'] }] },
    });
    me.attack('AT-ST', 'Greedo');
    expect([foe.unit('Greedo').upgrades, foe.base.damage]).toEqual([[], 0]);
  });

  test('7.5.7f a defender that survives lets nothing through, even with no HP left', () => {
    const { me, foe } = board({ me: { ground: ['AT-ST'] }, foe: { ground: ['Chirrut Îmwe'] } });
    me.attack('AT-ST', 'Chirrut Îmwe');
    expect([foe.leader.damage, foe.base.damage]).toEqual([6, 0]);
  });

  test('1.9.11, 6.3.2b, 7.5.7g a defender that falls beforehand lets everything through', () => {
    const { me, foe } = board({
      me: { ground: [{ card: 'Wampa', upgrades: ['Vambrace Flamethrower'] }] },
      foe: { ground: ['Swoop Racer', 'Kragan Gorr'] },
    });
    me.attack('Wampa', 'Swoop Racer').pick('Swoop Racer', 'Swoop Racer', 'Swoop Racer');
    expect([foe.base.damage, me.unit('Wampa').damage, foe.asked]).toEqual([5, 0, 'action']);
  });
});

inBothEditions('7.5.8–7.5.9 Raid and Restore', (board) => {
  test('7.5.8a, 7.5.8c Raid counts in its unit’s own attack, and not after or in defence', () => {
    const { me, foe } = board({
      me: { ground: ['Cantina Braggart'] },
      foe: { ground: ['Consular Security Force'] },
    });
    me.attack('Cantina Braggart', foe.base);
    expect([foe.base.damage, me.unit('Cantina Braggart').power]).toEqual([2, 0]);
    foe.attack('Consular Security Force', 'Cantina Braggart');
    expect(foe.unit('Consular Security Force').damage).toBe(0);
  });

  test('7.5.4, 7.5.8b Raid adds up', () => {
    const { me, foe } = board({ me: { space: ['Green Squadron A-Wing', 'Red Three'] } });
    expect(me.unit('Green Squadron A-Wing').keywords).toEqual(['raid 3']);
    me.attack('Green Squadron A-Wing', foe.base);
    expect(foe.base.damage).toBe(4);
  });

  test('7.5.8d Raid gained during the attack counts at once', () => {
    const { me, foe } = board({ me: { ground: ['Fifth Brother'] }, foe: { ground: ['Wampa'] } });
    me.attack('Fifth Brother', foe.base).accept().pick('Wampa');
    expect(foe.base.damage).toBe(3);
  });

  test('7.5.2, 7.5.9a Restore heals unasked, even if the attacker then falls', () => {
    const { me } = board({
      me: { ground: ['Moisture Farmer'], base: { damage: 5 } },
      foe: { ground: ['AT-ST'] },
    });
    me.attack('Moisture Farmer', 'AT-ST');
    expect([me.base.damage, me.ground]).toEqual([3, []]);
  });

  test('3.6.9, 7.5.9b Restore adds up', () => {
    const { me, foe } = board({
      me: { space: [{ card: 'Restored ARC-170', upgrades: ['Devotion', 'Devotion'] }], base: { damage: 9 } },
    });
    me.attack('Restored ARC-170', foe.base);
    expect(me.base.damage).toBe(4);
  });
});

inBothEditions('7.5.10–7.5.12 Saboteur, Sentinel and Shielded', (board) => {
  test('7.5.10a Saboteur defeats every Shield on the defender, and no other', () => {
    const { me, foe } = board({
      me: { ground: ['Resourceful Pursuers'] },
      foe: {
        ground: [
          { card: 'AT-ST', upgrades: ['Shield', 'Shield', 'Experience'] },
          { card: 'Wampa', upgrades: ['Shield'] },
        ],
      },
    });
    me.attack('Resourceful Pursuers', 'AT-ST');
    expect(foe.unit('AT-ST')).toMatchObject({ damage: 5, upgrades: ['Experience'] });
    expect(foe.unit('Wampa').upgrades).toEqual(['Shield']);
  });

  test('6.3.1e, 7.5.10b, 7.5.11c, 8.11.1 Saboteur passes a Sentinel, which keeps its keyword', () => {
    const { me, foe } = board({
      me: { ground: ['Rebel Pathfinder'] },
      foe: { ground: ['Cell Block Guard', 'Wampa'] },
    });
    me.attack('Rebel Pathfinder');
    expect(me).toBeOffered(['Cell Block Guard', 'Wampa', foe.base]);
    expect(foe.unit('Cell Block Guard').keywords).toEqual(['sentinel']);
    me.pick(foe.base);
  });

  test('7.5.11a, 7.5.11b any one of the Sentinels must be attacked, exhausted or not', () => {
    const { me } = board({
      me: { ground: ['AT-ST'] },
      foe: { ground: ['Cell Block Guard', { card: 'Pyke Sentinel', exhausted: true }, 'Wampa'] },
    });
    me.attack('AT-ST');
    expect(me).toBeOffered(['Cell Block Guard', 'Pyke Sentinel']);
    me.pick('Pyke Sentinel');
  });

  test('7.5.11a a Sentinel holds only its own arena', () => {
    const { me, foe } = board({ me: { space: ['Alliance X-Wing'] }, foe: { ground: ['Cell Block Guard'] } });
    me.attack('Alliance X-Wing');
    expect(me).toBeOffered([foe.base]);
    me.pick(foe.base);
  });

  test('7.5.11d Sentinel beats "can’t be attacked"', () => {
    const targets = (upgrades: string[]) => {
      const { game, me } = board({
        me: { ground: ['AT-ST'] },
        foe: { ground: [{ card: 'Sabine Wren', upgrades }, 'Battlefield Marine', 'Wampa'] },
      });
      game.leaveOpen();
      return me.attack('AT-ST');
    };
    expect(targets([])).toBeOffered(['Battlefield Marine', 'Wampa', 'Kestro City']);
    expect(targets(['Protector'])).toBeOffered(['Sabine Wren']);
  });

  test('7.5.12a Shielded gives a Shield on being played or deployed', () => {
    const { me } = board({ solo: true, me: { leader: 'Iden Versio', hand: ['Crafty Smuggler'] } });
    me.play('Crafty Smuggler').deploy();
    expect(me.units.map((unit) => unit.upgrades)).toEqual([['Shield'], ['Shield']]);
  });
});
