import { expect, test } from 'vitest';
import { inBothEditions } from './both-editions.ts';

inBothEditions('6.2 Playing a card', (board) => {
  test('6.2.0a, 6.2.0e, 7.1.6a a play that an ability orders is paid for, and is part of the same action', () => {
    const { me, foe } = board({
      me: { ground: ['Alliance Dispatcher'], hand: ['Alliance X-Wing', 'AT-ST'], resources: 3 },
    });
    me.use('Alliance Dispatcher');
    expect(me).toBeOffered(['Alliance X-Wing', 'decline']);
    me.play('Alliance X-Wing');
    expect([me.exhaustedResources, foe.asked]).toEqual([1, 'action']);
  });

  test('6.2.0e, 7.1.6b, 8.29.2 what that play triggers waits for the ability to finish', () => {
    const { me } = board({ me: { leader: 'Han Solo, Worth the Risk', hand: ['Crafty Smuggler'] } });
    me.use('Han Solo').play('Crafty Smuggler');
    expect(me.discard).toEqual(['Crafty Smuggler']);
  });

  test('6.2.0f, 6.2.5d, 7.6.1, 7.6.13a When Played resolves with the card paid for and in play', () => {
    const { me } = board({ me: { hand: ['Clan Wren Rescuer'] } });
    me.play('Clan Wren Rescuer');
    expect(me.exhaustedResources).toBe(2);
    expect(me).toBeOffered(['Clan Wren Rescuer']);
    me.pick('Clan Wren Rescuer');
  });

  test('6.2.1 an ability that applies while its card is being played works from the hand', () => {
    const { me } = board({ me: { hand: ['Kylo Ren'], ground: ['Rey'] } });
    expect(me.costOf('Kylo Ren')).toBe(6 + 2);
  });

  test('6.2.2a example, 6.2.2d, 8.20.1, 8.20.3 example: Regional Governor bars the named card, for opponents, while he stays', () => {
    const { me, foe } = board({
      me: { hand: ['Regional Governor', 'Wampa'] },
      foe: { hand: ['Wampa', 'Open Fire'] },
    });
    me.play('Regional Governor').option('Wampa');
    expect(foe.playable).toEqual(['Open Fire']);
    foe.pass();
    me.play('Wampa');
    foe.play('Open Fire').pick('Regional Governor');
    me.pass();
    expect(foe.playable).toEqual(['Wampa']);
  });

  test('6.2.4a a card cannot be played if one of its costs cannot be paid', () => {
    const playable = (ground: string[]) =>
      board({ me: { ground, resources: ['First Light', 12] } }).me.playable;
    expect([playable([]), playable(['Wampa'])]).toEqual([[], ['First Light']]);
  });

  test('6.2.4c a card’s cost in damage is paid though a Shield takes it', () => {
    const { me } = board({
      me: { ground: [{ card: 'Wampa', upgrades: ['Shield'] }], resources: ['First Light', 8] },
    });
    me.smuggle('First Light').pick('Wampa');
    expect([me.space, me.unit('Wampa').damage]).toEqual([['First Light'], 0]);
  });
});

inBothEditions('6.3 Attacking', (board) => {
  test('6.3.0a, 6.3.0b, 6.3.0d an ordered attack must be made, and by a ready unit', () => {
    const { me, foe } = board({
      me: { hand: ['Surprise Strike'], ground: ['Wampa', { card: 'AT-ST', exhausted: true }] },
    });
    me.play('Surprise Strike');
    expect(me).toBeOffered(['Wampa']);
    me.pick('Wampa');
    expect(me).toBeOffered([foe.base]);
    me.pick(foe.base);
    expect(foe.asked).toBe('action');
  });

  test('6.3.0b, 7.1.7 of two ordered attacks, the first ends, triggers and all, before the second', () => {
    const { me, foe } = board({
      me: { hand: ['Outflank'], ground: ['Wampa', 'AT-ST'] },
      foe: { ground: ['Vanguard Infantry', 'Swoop Racer'] },
    });
    me.play('Outflank').pick('Wampa', 'Vanguard Infantry');
    foe.pick('Swoop Racer');
    me.pick('AT-ST', 'Swoop Racer');
    expect(me.unit('AT-ST').damage).toBe(5);
  });

  test('6.3.1a what an ability grants for the attack already counts in picking the target', () => {
    const { me, foe } = board({
      me: { hand: ['Precision Fire'], ground: ['Wampa'] },
      foe: { ground: ['Cell Block Guard'] },
    });
    me.play('Precision Fire').pick('Wampa');
    expect(me).toBeOffered(['Cell Block Guard', foe.base]);
    me.pick(foe.base);
  });

  test('6.3.1a a bonus that depends on the defender applies once there is one', () => {
    const { me, foe } = board({
      me: { hand: ['Swoop Down'], space: ['Alliance X-Wing'] },
      foe: { ground: ['Wampa'] },
    });
    me.play('Swoop Down').pick('Alliance X-Wing', 'Wampa');
    expect([foe.unit('Wampa').damage, me.unit('Alliance X-Wing').damage]).toEqual([4, 2]);
  });

  test('6.3.1b a unit with nothing to attack does not attack, and stays ready', () => {
    const { me } = board({
      me: { hand: ['Surprise Strike'], ground: [{ card: 'Wampa', upgrades: ['Entrenched'] }] },
    });
    expect(me.attackers).toEqual([]);
    me.play('Surprise Strike');
    expect(me.unit('Wampa').exhausted).toBe(false);
  });

  test('6.3.1c, 6.3.1d an attack on a base has a defending player, but no defender', () => {
    const { me, foe } = board({
      me: { ground: [{ card: 'Chopper', upgrades: ['Vambrace Grappleshot'] }] },
      foe: { ground: ['Wampa'] },
    });
    me.attack('Chopper', foe.base).resolve('Chopper', 'defender');
    expect([foe.discard.length, foe.base.exhausted, foe.unit('Wampa').exhausted]).toEqual([1, false, false]);
  });

  test('6.3.1f "while defending" holds for the attack alone', () => {
    const { me, foe } = board({
      me: { space: ['Desperado Freighter'] },
      foe: { space: [{ card: 'Concord Dawn Interceptors', upgrades: ['Resilient'] }] },
    });
    me.attack('Desperado Freighter', 'Concord Dawn Interceptors');
    expect([me.unit('Desperado Freighter').damage, foe.unit('Concord Dawn Interceptors').power]).toEqual([
      3, 1,
    ]);
  });

  test('6.3.1f a condition on "while attacking" is watched throughout', () => {
    const { me, foe } = board({
      me: { ground: [{ card: 'First Legion Snowtrooper', upgrades: ['Vambrace Flamethrower'] }] },
      foe: { ground: ['Moisture Farmer'] },
    });
    me.attack('First Legion Snowtrooper', 'Moisture Farmer').pick(
      'Moisture Farmer',
      'Moisture Farmer',
      'Moisture Farmer',
    );
    expect(foe.base.damage).toBe(2 + 1 + 2 - 1);
  });

  test('6.3.0e, 6.3.1g the defender’s "when attacked" resolves before any damage', () => {
    const { me, foe } = board({
      me: { space: ['Desperado Freighter'] },
      foe: { space: ['Clan Saxon Gauntlet'] },
    });
    me.attack('Desperado Freighter', 'Clan Saxon Gauntlet');
    expect(me.unit('Desperado Freighter').exhausted).toBe(true);
    foe.pick('Clan Saxon Gauntlet');
    expect([foe.unit('Clan Saxon Gauntlet').damage, me.unit('Desperado Freighter').damage]).toEqual([5, 5]);
  });

  test('6.3.2, 6.3.2f attacker and defender strike at once, and can both fall', () => {
    const { me, foe } = board({
      me: { ground: ['Battlefield Marine'] },
      foe: { ground: [{ card: 'Swoop Racer', exhausted: true }] },
    });
    me.attack('Battlefield Marine', 'Swoop Racer');
    expect([me.discard, foe.discard]).toEqual([['Battlefield Marine'], ['Swoop Racer']]);
  });

  test('6.3.2a an attacker that has fallen deals nothing', () => {
    const { me, foe } = board({
      me: { ground: ['Jedha Agitator', 'Sabine Wren, Galvanized Revolutionary'] },
    });
    me.attack('Jedha Agitator', foe.base).pick('Jedha Agitator');
    expect([me.discard, foe.base.damage]).toEqual([['Jedha Agitator'], 0]);
  });

  test('6.3.2b nor does a defender that has fallen, and nothing reaches the base', () => {
    const { me, foe } = board({
      me: { ground: ['Boba Fett, Disintegrator'] },
      foe: { ground: [{ card: 'Swoop Racer', exhausted: true }] },
    });
    me.attack('Boba Fett', 'Swoop Racer');
    expect([foe.ground, me.unit('Boba Fett').damage, foe.base.damage]).toEqual([[], 0, 0]);
  });

  test('6.3.2c a Shield guards attacker and defender alike', () => {
    const side = { ground: [{ card: 'Swoop Racer', upgrades: ['Shield'] }] };
    const { me, foe } = board({ me: side, foe: side });
    me.attack('Swoop Racer', 'Swoop Racer');
    for (const player of [me, foe])
      expect(player.unit('Swoop Racer')).toMatchObject({ damage: 0, upgrades: [] });
  });

  test('6.3.2e a defender that is struck first must survive to strike back', () => {
    const { me, foe } = board({
      me: { ground: ['Incinerator Trooper'] },
      foe: { ground: ['Death Star Stormtrooper'] },
    });
    me.attack('Incinerator Trooper', 'Death Star Stormtrooper');
    expect([foe.ground, me.unit('Incinerator Trooper').damage]).toEqual([[], 0]);
  });

  test('6.3.2g, 7.6.4 what combat damage triggers resolves, though its unit fell in that combat', () => {
    const { me, foe } = board({ me: { ground: ['Rukh'] }, foe: { ground: ['AT-ST'] } });
    me.attack('Rukh', 'AT-ST');
    expect([me.ground, foe.ground]).toEqual([[], []]);
  });

  test('6.3.3, 7.7.3a example: the +3 of Surprise Strike ends with the attack', () => {
    const { me, foe } = board({ me: { hand: ['Surprise Strike'], ground: ['Wampa'] } });
    me.play('Surprise Strike').pick('Wampa', foe.base);
    expect([foe.base.damage, me.unit('Wampa').power]).toEqual([7, 4]);
  });

  test('6.3.3a only an attacker that survives completes its attack', () => {
    const afterAttack = (damage: number) => {
      const { game, me } = board({
        me: { ground: [{ card: 'Zeb Orrelios', damage }] },
        foe: { ground: ['Swoop Racer', 'Wampa'] },
      });
      game.leaveOpen();
      return me.attack('Zeb Orrelios', 'Swoop Racer').asked;
    };
    expect([afterAttack(0), afterAttack(1)]).toEqual(['cards', null]);
  });
});

inBothEditions('6.4, 7.2 Action abilities', (board) => {
  test('6.4.0d, 6.4.0e, 6.4.5b, 7.2.3 a cost may be paid for an effect with nothing to work on, and that is the turn', () => {
    const { me, foe } = board({ me: { ground: ['Bail Organa'] } });
    me.use('Bail Organa');
    expect([me.unit('Bail Organa').exhausted, foe.asked]).toEqual([true, 'action']);
  });

  test('6.4.0f example: Iden Versio may exhaust with no enemy defeated, and heals nothing', () => {
    const { me } = board({ me: { leader: 'Iden Versio', base: { damage: 5 } } });
    me.use('Iden Versio');
    expect([me.leader.exhausted, me.base.damage]).toEqual([true, 5]);
  });

  test('6.4.0g, 7.2.4 an Epic Action may be spent for nothing, and is then gone for good', () => {
    const { game, me } = board({ me: { base: 'Security Complex', resources: 0 } });
    me.use('Security Complex');
    game.nextRound();
    expect([me.base.epicUsed, me.usable]).toEqual([true, []]);
  });

  test('6.4.0h, 7.1.6d what a cost triggers waits until the ability has resolved', () => {
    const { me } = board({ me: { leader: 'Emperor Palpatine', ground: ['Vanguard Infantry', 'Wampa'] } });
    me.use('Emperor Palpatine').pick('Vanguard Infantry', 'Wampa');
    expect([me.unit('Wampa').damage, me.hand.length]).toEqual([1, 1]);
    me.pick('Wampa');
    expect(me.unit('Wampa').upgrades).toEqual(['Experience']);
  });

  test('6.4.3b, 7.2.1 with no exhausting in its cost, an exhausted unit can use an ability again and again', () => {
    const { me } = board({ solo: true, me: { ground: [{ card: 'Crosshair', exhausted: true }] } });
    me.use('Crosshair').use('Crosshair');
    expect([me.unit('Crosshair').power, me.exhaustedResources]).toEqual([4, 4]);
  });

  test('6.4.3a, 6.4.3c example, 6.4.4, 6.4.4b Luke needs both his resource and to be ready', () => {
    expect(board({ me: { resources: 0 } }).me.usable).toEqual([]);
    const { me } = board({ solo: true });
    me.use('Luke Skywalker');
    expect([me.exhaustedResources, me.leader.exhausted, me.usable]).toEqual([1, true, []]);
  });

  test('6.4.5a, 7.1.6c an attack inside an ability has its own windows', () => {
    const { me, foe } = board({ me: { leader: 'IG-88', ground: ['Sabine Wren'] } });
    me.use('IG-88').pick('Sabine Wren', foe.base);
    expect(foe.base.damage).toBe(0);
    me.pick(foe.base);
    expect(foe.base.damage).toBe(1 + 3);
  });
});
