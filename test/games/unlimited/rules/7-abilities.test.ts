import { expect, test } from 'vitest';
import { inBothEditions } from './both-editions.ts';

inBothEditions('7.1, 7.3 Abilities', (board) => {
  test('7.1.4 example, 8.14.1, 8.14.2 Thrawn’s player alone sees both top cards, which stay put', () => {
    const { game, me, foe } = board({
      me: { leader: 'Grand Admiral Thrawn', deck: [2, 'Wampa', 1] },
      foe: { deck: [2, 'AT-ST', 1] },
    });
    game.nextRound();
    while (me.asked === 'look') me.done();
    const tops = (player: typeof me) => player.sees.seats.map(({ deck }) => deck.top.map(({ card }) => card));
    expect([tops(me), tops(foe)]).toEqual([
      [['wampa'], ['atst']],
      [[], []],
    ]);
    expect([me.deck[0], foe.deck[0]]).toEqual(['Wampa', 'AT-ST']);
  });

  test('7.1.5 effects happen in the order written', () => {
    const { me } = board({ me: { leader: "Qi'ra", ground: ['Wampa'] } });
    me.use("Qi'ra").pick('Wampa');
    expect(me.unit('Wampa')).toMatchObject({ damage: 2, upgrades: ['Shield'] });
  });

  test('7.1.5, 8.5.4 modes go in any order, each at most once', () => {
    const { me } = board({ me: { hand: ['Aggression'] }, foe: { ground: ['Wampa'] } });
    me.play('Aggression').option('4 damage').pick('Wampa');
    expect(me).toBeOffered(['draw', 'upgrades', 'ready']);
    me.option('draw');
  });

  test('7.1.7 of several plays, each one’s triggers resolve before the next play', () => {
    const { me } = board({
      me: { hand: ['U-Wing Reinforcement'], deck: ['Clan Wren Rescuer', 'Wampa', 'Repair'] },
    });
    me.play('U-Wing Reinforcement').pick('Clan Wren Rescuer', 'Wampa').done();
    expect(me).toBeOffered(['Clan Wren Rescuer']);
    me.pick('Clan Wren Rescuer');
    expect(me.ground).toEqual(['Clan Wren Rescuer', 'Wampa']);
  });

  test('7.3.1, 7.3.2, 7.3.4 a constant ability holds from arrival to departure, exhausted or not', () => {
    const { me, foe } = board({
      me: { hand: ['General Dodonna'], ground: ['Battlefield Marine'] },
      foe: { hand: ['Open Fire'] },
    });
    me.play('General Dodonna');
    expect(me.unit('Battlefield Marine').stats).toBe('4/4');
    foe.play('Open Fire').pick('General Dodonna');
    expect(me.unit('Battlefield Marine').stats).toBe('3/3');
  });

  test('7.3.3 example: Vigilant Honor Guards has Sentinel exactly while undamaged', () => {
    const { me, foe } = board({
      me: { hand: ['Daring Raid'] },
      foe: { hand: ['Repair'], ground: ['Vigilant Honor Guards'] },
    });
    const guards = foe.unit('Vigilant Honor Guards');
    me.play('Daring Raid').pick(guards);
    expect(guards.keywords).toEqual([]);
    foe.play('Repair').pick(guards);
    expect(guards.keywords).toEqual(['sentinel']);
  });
});

inBothEditions('7.6 Triggered abilities', (board) => {
  test('7.6.2 an ability with two timings triggers at each', () => {
    const { me, foe } = board({ me: { hand: ['Ruthless Raider'] }, foe: { hand: ['Vanquish'] } });
    me.play('Ruthless Raider').pick(foe.base);
    foe.play('Vanquish').pick('Ruthless Raider');
    me.pick(foe.base);
    expect(foe.base.damage).toBe(4);
  });

  test('7.6.3, 7.6.5 an ability that has triggered resolves in that turn, though its card is gone', () => {
    const { me, foe } = board({ me: { hand: ['Vanquish'], ground: ['Bossk'] }, foe: { ground: ['Wampa'] } });
    me.play('Vanquish').pick('Bossk').pick('Wampa');
    expect([foe.unit('Wampa').damage, foe.asked]).toEqual([2, 'action']);
  });

  test('7.6.4 a unit sees the others that fall with it', () => {
    const { me } = board({
      me: { hand: ['Superlaser Blast'], ground: ['Iden Versio'], base: { damage: 5 } },
      foe: { ground: ['Wampa', 'AT-ST'] },
    });
    me.play('Superlaser Blast');
    me.resolve('Iden Versio');
    expect(me.base.damage).toBe(3);
  });

  test('7.6.9 a player orders their own abilities', () => {
    const { me } = board({ me: { hand: ['Clan Wren Rescuer'], ground: ['Maz Kanata'] } });
    me.play('Clan Wren Rescuer');
    expect(me).toBeOffered(['Clan Wren Rescuer', 'Maz Kanata']);
    me.resolve('Clan Wren Rescuer');
    expect(me.unit('Maz Kanata').upgrades).toEqual([]);
    me.pick('Clan Wren Rescuer');
    expect(me.unit('Maz Kanata').upgrades).toEqual(['Experience']);
  });

  test('7.6.10 the active player picks who goes first, and that player orders and finishes all of theirs', () => {
    const { me, foe } = board({
      initiative: 'foe',
      me: { ground: ['Greedo'] },
      foe: { ground: ['Vanguard Infantry', 'General Krell'] },
    });
    me.attack('Greedo', 'Vanguard Infantry');
    expect(me).toBeOffered(['me', 'foe']);
    me.option('foe');
    expect(foe).toBeOffered(['Vanguard Infantry', 'Vanguard Infantry']);
    foe.resolve('Vanguard Infantry', 'draw').accept().pick('General Krell');
    me.decline();
  });

  test('7.6.11, 7.6.12 example: Admiral Motti, felled by Greedo’s ability, goes before Vanguard Infantry', () => {
    const { me, foe } = board({
      me: { ground: ['Greedo'], deck: ['Repair', 3] },
      foe: { ground: ['Vanguard Infantry', 'Admiral Motti', { card: 'AT-ST', exhausted: true }] },
    });
    const walker = foe.unit('AT-ST');
    me.attack('Greedo', 'Vanguard Infantry').option('me').accept().pick('Admiral Motti');
    foe.pick(walker);
    expect(walker).toMatchObject({ exhausted: false, upgrades: [] });
    foe.pick(walker);
    expect(walker.upgrades).toEqual(['Experience']);
  });

  test('7.5.5d, 7.5.12b, 7.6.13b When Played, Ambush and Shielded share a window', () => {
    const { me } = board({
      me: { hand: ['Count Dooku'], ground: ['Admiral Piett'] },
      foe: { ground: ['Wampa'] },
    });
    me.play('Count Dooku');
    expect(me).toBeOffered(['Count Dooku', 'Count Dooku', 'Count Dooku']);
    me.resolve('Count Dooku', 'shield').resolve('Count Dooku', 'attack').pick('Wampa').decline();
    expect(me.unit('Count Dooku')).toMatchObject({ damage: 0, upgrades: [] });
  });

  test('7.6.13c "when played using Smuggle" is in that window too, and only for Smuggle', () => {
    const { me } = board({
      solo: true,
      me: { hand: ['Privateer Crew'], ground: ['Maz Kanata'], resources: ['Privateer Crew', 7] },
    });
    me.smuggle('Privateer Crew');
    expect(me).toBeOffered(['Privateer Crew', 'Maz Kanata']);
    me.resolve('Maz Kanata').match.nextRound();
    me.match.foe.pass();
    me.play('Privateer Crew');
    expect([me.unit('Privateer Crew').stats, me.unit('Privateer Crew', 1).stats]).toEqual(['5/5', '2/2']);
  });

  test('7.6.14a, 7.6.14b, 8.28.2, 8.32.1 When Defeated is the last controller’s, with the card in its owner’s pile', () => {
    const { me, foe } = board({
      me: { ground: [{ card: 'Vanguard Infantry', owner: 'foe' }] },
      foe: { ground: ['AT-ST'] },
    });
    me.attack('Vanguard Infantry', 'AT-ST');
    expect(foe.discard).toEqual(['Vanguard Infantry']);
    expect(me).toBeOffered(['AT-ST', 'decline']);
    me.decline();
  });

  test('7.6.15a, 7.6.15b On Attack damage comes first, and is not combat damage', () => {
    const { me, foe } = board({
      me: { ground: ['Sabine Wren'] },
      foe: { ground: [{ card: 'Phase-III Dark Trooper', upgrades: ['Resilient'] }] },
    });
    me.attack('Sabine Wren', 'Phase-III Dark Trooper').pick('Phase-III Dark Trooper');
    expect(foe.unit('Phase-III Dark Trooper')).toMatchObject({
      damage: 3,
      upgrades: ['Resilient', 'Experience'],
    });
  });
});

inBothEditions('7.7 Effects', (board) => {
  test('7.7.3a example, 7.7.3b, 8.13.1 Wolffe stops healing for the phase, even once he has fallen', () => {
    const { game, me, foe } = board({
      me: { hand: ['Wolffe'] },
      foe: { hand: ['Open Fire', 'Repair', 'Repair'], base: { damage: 5 } },
    });
    me.play('Wolffe');
    foe.play('Open Fire').pick('Wolffe');
    me.pass();
    foe.play('Repair').pick(foe.base);
    expect(foe.base.damage).toBe(5);
    game.nextRound();
    me.pass();
    foe.play('Repair').pick(foe.base);
    expect(foe.base.damage).toBe(2);
  });

  test('7.7.3c example: SpecForce Soldier undoes the Sentinel that Gladiator Star Destroyer gave', () => {
    const { me, foe } = board({
      me: { hand: ['Gladiator Star Destroyer'], ground: ['Swoop Racer'] },
      foe: { hand: ['SpecForce Soldier'] },
    });
    me.play('Gladiator Star Destroyer').pick('Swoop Racer');
    expect(me.unit('Swoop Racer').keywords).toEqual(['sentinel']);
    foe.play('SpecForce Soldier').pick('Swoop Racer');
    expect(me.unit('Swoop Racer').keywords).toEqual([]);
  });

  test('7.7.3d example: Rallying Cry passes over a unit that arrives later', () => {
    const { me } = board({
      solo: true,
      me: { hand: ['Rallying Cry', 'Swoop Racer'], ground: ['Battlefield Marine'] },
    });
    me.play('Rallying Cry').play('Swoop Racer');
    expect(me.units.map((unit) => unit.keywords)).toEqual([['raid 2'], []]);
  });

  test('7.7.3e effects that end together end at once, with no check between', () => {
    const { game, me, foe } = board({
      me: { hand: ['Tactical Advantage'], space: ['TIE/ln Fighter'] },
      foe: { hand: ['Make an Opening'] },
    });
    me.play('Tactical Advantage').pick('TIE/ln Fighter');
    foe.play('Make an Opening').pick('TIE/ln Fighter');
    game.endPhase();
    expect(me.unit('TIE/ln Fighter').stats).toBe('2/1');
  });

  test('7.4.5, 7.7.4a an event is played now, and its delayed effect comes later', () => {
    const { game, me } = board({ me: { hand: ['Sneak Attack', 'Wampa'] } });
    me.play('Sneak Attack').play('Wampa');
    expect([me.discard, me.ground]).toEqual([['Sneak Attack'], ['Wampa']]);
    game.endPhase();
    expect(me.ground).toEqual([]);
  });

  test('7.7.4b, 7.7.4c, 7.7.4d a delayed effect outlives its card, and goes ahead of triggered abilities', () => {
    const { game, me, foe } = board({
      me: { leader: 'Doctor Aphra', ground: ['Zorii Bliss'], deck: ['Repair', 'Wampa', 3] },
      foe: { hand: ['Vanquish'] },
    });
    me.attack('Zorii Bliss', foe.base);
    foe.play('Vanquish').pick('Zorii Bliss');
    game.endPhase();
    me.pick('Repair');
    expect(me.discard).toEqual(['Zorii Bliss', 'Repair', 'Wampa']);
  });

  test('7.7.4e the active player picks whose delayed effects go first, and each orders their own', () => {
    const { game, me, foe } = board({
      me: { hand: ['Sneak Attack', 'Wampa', 'Change of Heart'] },
      foe: { hand: ['Sneak Attack', 'AT-ST'], ground: ['Swoop Racer'] },
    });
    me.play('Sneak Attack').play('Wampa');
    foe.play('Sneak Attack').play('AT-ST');
    me.play('Change of Heart').pick('Swoop Racer');
    game.endPhase();
    expect(me).toBeOffered(['me', 'foe']);
    me.option('foe');
    expect([foe.ground, me.ground.length]).toEqual([[], 2]);
    expect(me).toBeOffered(['Sneak Attack', 'Change of Heart']);
    me.resolve('Sneak Attack');
    expect([foe.ground, me.ground]).toEqual([['Swoop Racer'], []]);
  });

  test.each([
    [false, '7/7'],
    [true, '4/4'],
  ])(
    '7.7.5a, 7.7.5b example: Luke’s −6/−6 takes the place of his −3/−3 (a friend has fallen: %s)',
    (fallen, stats) => {
      const { me, foe } = board({
        solo: true,
        me: { hand: ['Luke Skywalker'], ground: ['Moisture Farmer'] },
        foe: { ground: ['Krayt Dragon'] },
      });
      if (fallen) me.attack('Moisture Farmer', 'Krayt Dragon');
      me.play('Luke Skywalker').option('me').pick('Krayt Dragon');
      foe.decline();
      expect(foe.unit('Krayt Dragon').stats).toBe(stats);
    },
  );

  test('7.7.5c, 7.7.5d what is replaced does not happen', () => {
    const { me, foe } = board({
      me: { hand: ['Take Captive'], ground: ['Wampa'] },
      foe: { ground: ['IG-11'] },
    });
    me.play('Take Captive').pick('Wampa', 'IG-11');
    expect(me.unit('Wampa')).toMatchObject({ captured: [], damage: 3 });
    expect(foe.discard).toEqual(['IG-11']);
  });

  test('7.7.5e with replacements from both players, the affected unit’s controller orders them', () => {
    const upgrades = ['Shield', { card: "Boba Fett's Armor", by: 'me' as const }];
    const { me, foe } = board({
      me: { hand: ['Daring Raid'] },
      foe: { ground: [{ card: 'Boba Fett, Disintegrator', upgrades }] },
    });
    me.play('Daring Raid').pick('Boba Fett');
    expect(foe).toBeOffered(['Shield', "Boba Fett's Armor"]);
    foe.resolve("Boba Fett's Armor");
    expect(foe.unit('Boba Fett')).toMatchObject({ damage: 0, upgrades: ['Shield', "Boba Fett's Armor"] });
  });
});
