import { expect, test } from 'vitest';
import { FILLER } from '../board.ts';
import { inBothEditions } from './both-editions.ts';

inBothEditions('8.1 The aspect penalty', (board) => {
  test('1.2.4, 1.5.6b, 1.5.6c, 2.7.3, 8.1.1, 8.16.5c each icon that leader and base lack costs 2 more', () => {
    const hand = ['Desperado Freighter', FILLER, 'Academy Training', 'Cartel Spacer'];
    const { me } = board({ me: { base: 'Kestro City', hand, ground: ['Wampa'] } });
    expect(hand.map((card) => me.costOf(card))).toEqual([5, 2, 2 + 2, 2 + 4]);
  });

  test('8.1.1 a deployed leader still provides its icons', () => {
    const { me } = board({ me: { ground: ['Luke Skywalker, Faithful Friend'], hand: ['Alliance X-Wing'] } });
    expect(me.costOf('Alliance X-Wing')).toBe(2);
  });

  test('8.1.2 example: Luke needs Capital City’s second Vigilance for Protector', () => {
    const costWith = (base: string) =>
      board({ me: { base, hand: ['Protector'], ground: ['Wampa'] } }).me.costOf('Protector');
    expect([costWith('Capital City'), costWith('Echo Base')]).toEqual([1, 3]);
  });

  test('8.11.2 example: Hera waives the penalty on a Spectre, who keeps her icons', () => {
    const { me, foe } = board({
      me: { leader: 'Hera Syndulla', hand: ['Sabine Wren', 'Wampa'], ground: ['Fighters for Freedom'] },
    });
    expect([me.costOf('Sabine Wren'), me.costOf('Wampa')]).toEqual([2, 6]);
    me.play('Sabine Wren').pick(foe.base);
    expect(foe.base.damage).toBe(1);
  });
});

inBothEditions('8.2–8.5 Attacks and defeats, can, choose', (board) => {
  test('8.2.1 "attacks and defeats" is about the defender alone', () => {
    const drawn = (defender: string) => {
      const { me } = board({
        me: { ground: [{ card: 'Jango Fett', upgrades: ['Vambrace Flamethrower'] }] },
        foe: { ground: ['Swoop Racer', 'Grogu', 'Moisture Farmer'] },
      });
      return me.attack('Jango Fett', defender).pick('Swoop Racer', 'Swoop Racer', 'Swoop Racer').hand.length;
    };
    expect([drawn('Grogu'), drawn('Moisture Farmer')]).toEqual([0, 1]);
  });

  test('8.3.1 an upgrade can add a trait', () => {
    const { me } = board({ me: { hand: ['Foundling'], ground: ['Wampa'] } });
    me.play('Foundling', 'Wampa');
    expect(me.unit('Wampa').traits).toEqual(['Creature', 'Mandalorian']);
  });

  test('8.4.1 example: Strafing Gunship may attack in either arena', () => {
    const { me, foe } = board({
      me: { space: ['Strafing Gunship'] },
      foe: { ground: ['Wampa'], space: ['TIE/ln Fighter'] },
    });
    me.attack('Strafing Gunship');
    expect(me).toBeOffered(['Wampa', 'TIE/ln Fighter', foe.base]);
    me.pick('Wampa');
    expect(foe.unit('Wampa').damage).toBe(3);
  });

  test('8.4.3 "can’t ready" beats an order to ready', () => {
    const { me } = board({
      me: {
        hand: ['Bravado'],
        ground: [{ card: 'Wampa', exhausted: true, upgrades: ['Frozen in Carbonite'] }],
      },
    });
    me.play('Bravado').pick('Wampa');
    expect(me.unit('Wampa').exhausted).toBe(true);
  });

  test('8.5.5 divided damage is all dealt, at once, and may exceed a unit’s HP', () => {
    const { me, foe } = board({
      me: { hand: ['Emperor Palpatine'] },
      foe: { ground: ['Greedo', { card: 'Wampa', upgrades: ['Shield'] }] },
    });
    me.play('Emperor Palpatine').pick('Wampa', 'Wampa', 'Greedo', 'Greedo', 'Greedo');
    expect(me).toBeOffered(['Wampa', 'Greedo']);
    me.pick('Greedo');
    foe.decline();
    expect(foe.unit('Wampa')).toMatchObject({ damage: 0, upgrades: [] });
  });

  test('8.5.6 "any number" may be none', () => {
    const { me, foe } = board({
      me: { hand: ['Overwhelming Barrage'], ground: ['Wampa'] },
      foe: { ground: ['AT-ST'] },
    });
    me.play('Overwhelming Barrage').pick('Wampa').decline();
    expect([me.unit('Wampa').stats, foe.unit('AT-ST').damage]).toEqual(['6/7', 0]);
  });
});

inBothEditions('8.6, 8.30 Copies and uniqueness', (board) => {
  test('8.6.1, 8.6.2, 8.30.2, 8.30.3 example: the two Lukes are not copies', () => {
    const { me, foe } = board({
      me: { ground: ['Luke Skywalker, Faithful Friend'], hand: ['Luke Skywalker, Jedi Knight'] },
    });
    me.play('Luke Skywalker');
    expect([me.ground, foe.asked]).toEqual([['Luke Skywalker', 'Luke Skywalker'], 'action']);
  });

  test('8.6.3, 8.6.6, 8.30.4 a twin, however modified, falls before When Played, and both cards still trigger', () => {
    const { me } = board({
      me: { hand: ['Black One'], space: [{ card: 'Black One', upgrades: ['Experience'] }] },
    });
    me.play('Black One');
    expect(me).toBeOffered(['Black One', 'Black One']);
    me.pick(me.unit('Black One', 1));
    expect(me.unit('Black One').upgrades).toEqual(['Experience']);
    me.accept().accept();
    expect([me.hand.length, me.discard.length]).toEqual([3, 4]);
  });

  test('8.30.4 the limit covers upgrades', () => {
    const { me } = board({
      me: { hand: ['The Darksaber'], ground: [{ card: 'Wampa', upgrades: ['The Darksaber'] }, 'Grogu'] },
    });
    me.play('The Darksaber', 'Grogu').pick(me.unit('Wampa').upgrade('The Darksaber'));
    expect(me.units.map((unit) => unit.upgrades)).toEqual([[], ['The Darksaber']]);
  });

  test('8.6.7, 8.30.1, 8.30.6 it binds each player apart, and only for unique cards, until control changes', () => {
    const { me, foe } = board({
      solo: true,
      me: { hand: ['Grogu', 'Wampa', 'Change of Heart'], ground: ['Wampa'] },
      foe: { ground: ['Grogu'] },
    });
    const theirs = foe.unit('Grogu');
    me.play('Grogu').play('Wampa');
    expect(me.ground).toEqual(['Wampa', 'Grogu', 'Wampa']);
    me.play('Change of Heart').pick(theirs).pick(theirs);
    expect(foe.discard).toEqual(['Grogu']);
  });

  test('6.2.0d, 8.6.4 example: a Regional Governor played again bars only the new name', () => {
    const { me, foe } = board({
      me: { hand: ['Regional Governor', "Palpatine's Return"] },
      foe: { hand: ['Open Fire', 'Wampa', 'AT-ST'] },
    });
    me.play('Regional Governor').option('Wampa');
    foe.play('Open Fire').pick('Regional Governor');
    me.play("Palpatine's Return").play('Regional Governor').option('AT-ST');
    expect(foe.playable).toEqual(['Wampa']);
  });

  test('1.9.5, 8.8.3, 8.13.1, 8.16.6b, 8.16.7c a unit that comes back has no past', () => {
    const { game, me } = board({
      solo: true,
      me: { hand: ['Sneak Attack', 'Wampa', 'Moment of Glory', 'Waylay'], resources: 30 },
    });
    me.play('Sneak Attack')
      .play('Wampa')
      .play('Moment of Glory')
      .pick('Wampa')
      .play('Waylay')
      .pick('Wampa')
      .play('Wampa');
    expect(me.unit('Wampa').stats).toBe('4/5');
    game.endPhase();
    expect(me.ground).toEqual(['Wampa']);
  });
});

inBothEditions('8.7–8.15 Empty decks, first, if you do, last known, losing', (board) => {
  test.each([
    [0, 6],
    [1, 3],
    [2, 0],
  ])('8.7.1 regrouping with a deck of %i deals %i damage', (deck, damage) => {
    const { game, me } = board({ me: { deck } });
    game.nextRound();
    expect([me.base.damage, me.hand.length, game.winners]).toEqual([damage, deck, null]);
  });

  test('8.7.2, 8.27.5 searching or discarding an empty deck does no harm', () => {
    const { me, foe } = board({
      solo: true,
      me: { hand: ['Recruit'], ground: ['Kuiil'], deck: 0, base: { damage: 1 } },
    });
    me.attack('Kuiil', foe.base).play('Recruit');
    expect([me.base.damage, me.asked]).toEqual([0, 'action']);
  });

  test('8.9.1 "the first" counts what came before the ability did', () => {
    const { game, me, foe } = board({
      me: { hand: Array<string>(3).fill("Smuggler's Aid"), base: { damage: 10 } },
      foe: { hand: ['Relentless'] },
    });
    me.play("Smuggler's Aid");
    foe.play('Relentless');
    me.play("Smuggler's Aid");
    expect(me.base.damage).toBe(4);
    game.nextRound();
    me.play("Smuggler's Aid");
    expect(me.base.damage).toBe(4);
  });

  test('8.10.1 example, 8.26.1–3, 8.33.1 ISB Agent shows an event of its player’s choice, and must then deal its damage', () => {
    const { game, me } = board({ me: { hand: ['ISB Agent', 'Repair', 'Vanquish', 'Wampa'] } });
    me.play('ISB Agent');
    expect(me).toBeOffered(['Repair', 'Vanquish', 'decline']);
    me.pick('Repair');
    expect(game.events('revealed')).toMatchObject([{ cards: [{ card: 'repair' }] }]);
    expect(me).toBeOffered(['ISB Agent']);
    me.pick('ISB Agent');
    expect([me.unit('ISB Agent').damage, me.hand.sort()]).toEqual([1, ['Repair', 'Vanquish', 'Wampa']]);
  });

  test.each([['Repair'], ['Wampa']])(
    '8.33.2 example: ISB Agent deals nothing if no event is shown (holding %s)',
    (card) => {
      const { me, foe } = board({ me: { hand: ['ISB Agent', card] } });
      me.play('ISB Agent').decline();
      expect([me.unit('ISB Agent').damage, foe.asked]).toEqual([0, 'action']);
    },
  );

  test('8.10.2 damage that a Shield takes still satisfies "if you do"', () => {
    const { me } = board({
      me: { hand: ['Hunter of the Haxion Brood'], ground: [{ card: 'Toro Calican', exhausted: true }] },
      foe: { ground: ['Val'] },
    });
    me.play('Hunter of the Haxion Brood').resolve('Hunter of the Haxion Brood').accept();
    expect(me.unit('Hunter of the Haxion Brood')).toMatchObject({ damage: 0, upgrades: [] });
    expect(me.unit('Toro Calican').exhausted).toBe(false);
  });

  test('8.12.1 a fallen unit is remembered with its upgrades and granted abilities', () => {
    const { me, foe } = board({
      me: { hand: ['Vanquish'], space: [{ card: 'Punishing One', exhausted: true }] },
      foe: { ground: [{ card: 'Wampa', upgrades: ['Inspiring Mentor'] }, 'Grogu'] },
    });
    me.play('Vanquish').pick('Wampa').option('me').accept();
    foe.pick('Grogu');
    expect([me.unit('Punishing One').exhausted, foe.unit('Grogu').upgrades]).toEqual([false, ['Experience']]);
  });

  test('8.15.1 a lost keyword comes back when the loss ends', () => {
    const { game, me, foe } = board({
      me: { hand: ['SpecForce Soldier'] },
      foe: { ground: ['Village Protectors'] },
    });
    me.play('SpecForce Soldier').pick('Village Protectors');
    expect(foe.unit('Village Protectors').keywords).toEqual(['shielded']);
    game.endPhase();
    expect(foe.unit('Village Protectors').keywords).toEqual(['sentinel', 'shielded']);
  });

  test('8.15.2 losing all abilities takes printed and granted ones, but not an upgrade’s numbers', () => {
    const { me, foe } = board({
      me: { hand: ['Force Lightning'] },
      foe: { ground: [{ card: 'General Veers', upgrades: ['Devotion'] }, 'Death Star Stormtrooper'] },
    });
    me.play('Force Lightning').pick('General Veers');
    expect(foe.unit('General Veers')).toMatchObject({ keywords: [], stats: '4/4' });
    expect(foe.unit('Death Star Stormtrooper').stats).toBe('3/1');
  });
});

inBothEditions('8.16–8.21 Modifiers, must, names, other, restrictions, prevention', (board) => {
  test('8.16.1, 8.16.3, 8.16.4 example, 8.16.6a Cantina Braggart’s Raid only cancels Make an Opening', () => {
    const { me, foe } = board({ me: { hand: ['Make an Opening'] }, foe: { ground: ['Cantina Braggart'] } });
    me.play('Make an Opening').pick('Cantina Braggart');
    expect(foe.unit('Cantina Braggart').stats).toBe('0/1');
    foe.attack('Cantina Braggart', me.base);
    expect(me.base.damage).toBe(0);
  });

  test('8.16.5e example: Chewbacca can play a Death Trooper that takes 5 resources', () => {
    const { me } = board({ me: { leader: 'Chewbacca', hand: ['Death Trooper', 'Consular Security Force'] } });
    me.use('Chewbacca');
    expect(me).toBeOffered(['Death Trooper', 'decline']);
    me.play('Death Trooper').pick('Death Trooper');
    expect([me.exhaustedResources, me.unit('Death Trooper').keywords]).toEqual([5, ['sentinel']]);
  });

  test('8.16.7e a unit falls with the upgrade that held it up', () => {
    const { me, foe } = board({
      me: { hand: ['Confiscate'] },
      foe: { ground: [{ card: 'Wampa', damage: 5, upgrades: ['Resilient'] }] },
    });
    me.play('Confiscate').pick('Resilient');
    expect(foe.discard).toEqual(['Resilient', 'Wampa']);
  });

  test('8.17.1, 8.17.2 a unit that must attack a unit does, though it could pass a Sentinel to the base', () => {
    const { me, foe } = board({
      me: { hand: ['Give In to Your Anger'], ground: ['Pyke Sentinel', 'Grogu'] },
      foe: { ground: ['Resourceful Pursuers', 'Wampa'] },
    });
    me.play('Give In to Your Anger').pick('Resourceful Pursuers');
    expect(foe).toBeOffered(['Resourceful Pursuers']);
    foe.attack('Resourceful Pursuers');
    expect(foe).toBeOffered(['Pyke Sentinel', 'Grogu']);
    foe.pick('Grogu');
  });

  test('8.17.3 "can’t" beats "must"', () => {
    const { me, foe } = board({
      me: { hand: ['Give In to Your Anger'] },
      foe: { ground: [{ card: 'Wampa', upgrades: ['Entrenched'] }], resources: 0 },
    });
    me.play('Give In to Your Anger').pick('Wampa');
    expect(foe).toBeOffered(['initiative', 'pass']);
  });

  test('2.3.1, 8.18.1 a name covers every subtitle', () => {
    const hand = ['Chewbacca, Pykesbane', 'Chewbacca, Loyal Companion', 'Wampa'];
    const { me, foe } = board({ me: { hand: ['Regional Governor'] }, foe: { hand } });
    me.play('Regional Governor').option('Chewbacca');
    expect(foe.playable).toEqual(['Wampa']);
  });

  test('8.18.2 so does sharing a name', () => {
    const { me } = board({
      me: { hand: ['Echo', 'Chewbacca, Pykesbane'], ground: ['Chewbacca, Loyal Companion'] },
    });
    me.play('Echo').pick('Chewbacca');
    expect(me).toBeOffered(['Chewbacca']);
    me.pick('Chewbacca');
    expect(me.unit('Chewbacca').stats).toBe('5/8');
  });

  test('8.19.1 example: Bail Organa cannot pick himself', () => {
    const { me } = board({ me: { ground: ['Bail Organa', 'Wampa'] } });
    me.use('Bail Organa');
    expect(me).toBeOffered(['Wampa']);
    me.pick('Wampa');
  });

  test('8.19.2 example: Overwhelming Barrage spares the unit that it boosts', () => {
    const { me } = board({
      me: { hand: ['Overwhelming Barrage'], ground: ['Grogu', 'Wampa'] },
      foe: { ground: ['AT-ST'] },
    });
    me.play('Overwhelming Barrage').pick('Grogu');
    expect(me).toBeOffered(['Wampa', 'AT-ST', 'decline']);
    me.pick('AT-ST', 'AT-ST');
  });

  test('2.12.1, 3.6.3, 8.20.2 example: Jedi Lightsaber needs a unit that is no Vehicle', () => {
    expect(board({ me: { hand: ['Jedi Lightsaber'], ground: ['AT-ST'] } }).me.playable).toEqual([]);
    const { me } = board({
      me: { hand: ['Jedi Lightsaber'], ground: ['AT-ST'] },
      foe: { ground: ['Wampa'] },
    });
    me.play('Jedi Lightsaber');
    expect(me).toBeOffered(['Wampa']);
    me.pick('Wampa');
  });

  test.each([
    ['Wampa', 2],
    ['Warzone Lieutenant', 0],
  ])('8.21.2 preventing 2 of a blow from %s leaves %i', (attacker, damage) => {
    const { game, me, foe } = board({
      me: { ground: [attacker] },
      foe: { ground: [{ card: 'Boba Fett, Disintegrator', upgrades: ["Boba Fett's Armor"] }] },
    });
    me.attack(attacker, 'Boba Fett');
    expect(foe.unit('Boba Fett').damage).toBe(damage);
    expect(game.events('damaged').filter(({ seat }) => seat === foe.seat)).toHaveLength(Math.sign(damage));
  });
});

inBothEditions('8.23–8.35 Chance, references, searches, control, then, up to, you', (board) => {
  test('8.23.1 a random pick can fall on any card', () => {
    const discarded = Array.from({ length: 16 }, (_, seed) => {
      const { me, foe } = board({
        seed: String(seed),
        solo: true,
        me: { hand: ['Confiscate', 'Lothal Insurgent'] },
        foe: { hand: ['Wampa', 'AT-ST'] },
      });
      me.play('Confiscate').play('Lothal Insurgent');
      return foe.discard[0];
    });
    expect(new Set(discarded)).toEqual(new Set(['Wampa', 'AT-ST', FILLER]));
  });

  test('8.24.1, 8.24.2 example: the Royal Guard answers to Palpatine as leader or unit', () => {
    const hpWith = (leader: string, ...others: string[]) =>
      board({ me: { leader, ground: ["Emperor's Royal Guard", ...others] } }).me.unit("Emperor's Royal Guard")
        .hp;
    expect([hpWith('Finn'), hpWith('Emperor Palpatine'), hpWith('Finn', 'Emperor Palpatine')]).toEqual([
      4, 5, 5,
    ]);
  });

  test.each([
    ['Grogu', 0],
    ['Darth Vader', 4],
  ])('8.24.3 example: Vader’s Lightsaber on %s deals %i', (bearer, damage) => {
    const { me, foe } = board({
      me: { hand: ["Vader's Lightsaber"], ground: [bearer] },
      foe: { ground: ['Wampa'] },
    });
    me.play("Vader's Lightsaber", bearer);
    if (damage > 0) me.pick('Wampa');
    expect([me.unit(bearer).upgrades.length, foe.unit('Wampa').damage]).toEqual([1, damage]);
  });

  test('8.25.1, 8.25.2 a returned unit goes to its owner, and has not been defeated', () => {
    const { me, foe } = board({
      me: { hand: ['Waylay'] },
      foe: { ground: [{ card: 'K-2SO', owner: 'me' }] },
    });
    me.play('Waylay').pick('K-2SO');
    expect([me.hand, foe.asked]).toEqual([['K-2SO'], 'action']);
  });

  test('4.6.2, 8.26.3, 8.26.4 a card revealed from a deck stays on top of it', () => {
    const { game, me, foe } = board({ me: { space: ['Rickety Quadjumper'], deck: ['Wampa', 2] } });
    me.attack('Rickety Quadjumper', foe.base).accept();
    expect(game.events('revealed')).toMatchObject([{ zone: 'deck', cards: [{ card: 'wampa' }] }]);
    expect(me.deck).toEqual(['Wampa', FILLER, FILLER]);
  });

  test('8.26.6 a revealed resource is shown to both, and remains a resource', () => {
    const { me, foe } = board({ me: { hand: ['Scanning Officer'] }, foe: { resources: ['Wampa'] } });
    me.play('Scanning Officer');
    expect([me.sees.seats[foe.seat]?.resources[0]?.known?.card, foe.resources]).toEqual(['wampa', ['Wampa']]);
  });

  test('8.27.1–4, 8.27.7 a search is secret and goes only so deep, and the rest goes to the bottom', () => {
    const { me, foe } = board({
      me: { hand: ['Recruit'], deck: ['Wampa', 'Repair', 'Grogu', 'Vanquish', 'Waylay', 'AT-ST'] },
    });
    me.play('Recruit');
    expect(me).toBeOffered(['Wampa', 'Grogu', 'decline']);
    expect(foe.sees.seats[me.seat]?.deck).toEqual({ count: 6, top: [], bottom: [] });
    me.pick('Grogu');
    expect([me.hand, me.deck[0]]).toEqual([['Grogu'], 'AT-ST']);
    expect(me.deck.slice(1).sort()).toEqual(['Repair', 'Vanquish', 'Wampa', 'Waylay']);
  });

  test.each([['Recruit'], ['Search Your Feelings']])(
    '8.27.2 %s leaves what it passed over in a random order',
    (search) => {
      const orders = Array.from({ length: 6 }, (_, seed) => {
        const { me } = board({
          seed: String(seed),
          me: { hand: [search], deck: ['Wampa', 'Repair', 'Grogu', 'Vanquish', 'Waylay'] },
        });
        return me.play(search).pick('Wampa').deck.join();
      });
      expect(new Set(orders).size).toBeGreaterThan(1);
    },
  );

  test('8.28.1, 8.28.1b an upgrade that is taken goes back to its owner’s pile in the end', () => {
    const { me, foe } = board({
      solo: true,
      me: { hand: ['Evidence of the Crime', 'Confiscate'] },
      foe: { ground: [{ card: 'Wampa', upgrades: ['Resilient'] }] },
    });
    me.play('Evidence of the Crime').pick('Resilient', 'Wampa');
    expect(foe.unit('Wampa').upgrade('Resilient').controller).toBe('me');
    me.play('Confiscate').pick('Resilient');
    expect(foe.discard).toEqual(['Resilient']);
  });

  test.each([
    ['ready', 1],
    ['exhausted', 0],
  ])('8.28.1c a resource that is taken %s stays so', (state, ready) => {
    const { me, foe } = board({
      me: { resources: ['DJ', 10] },
      foe: { resources: ['Wampa', { card: 'Wampa', exhausted: true }] },
    });
    me.smuggle('DJ').option(state);
    expect([me.resources.length, me.readyResources, foe.readyResources]).toEqual([12, ready, 1 - ready]);
  });

  test('8.28.3 a defender that changes sides is out of the attack', () => {
    const { me } = board({
      me: { ground: ['Poe Dameron'], hand: ['Repair'] },
      foe: { ground: [{ card: 'Swoop Racer', owner: 'me', upgrades: ['Traitorous'] }] },
    });
    me.attack('Poe Dameron', 'Swoop Racer').pick('Repair').option('upgrade').pick('Traitorous');
    expect([me.unit('Swoop Racer').damage, me.unit('Poe Dameron').damage]).toEqual([0, 0]);
  });

  test.each([
    [3, 1, 0],
    [0, 0, 3],
  ])(
    '8.29.1 example: with a deck of %i, Heroic Sacrifice draws or tries to, and then attacks',
    (deck, drawn, damage) => {
      const { me, foe } = board({ me: { hand: ['Heroic Sacrifice'], ground: ['Wampa'], deck } });
      me.play('Heroic Sacrifice');
      expect([me.hand.length, me.base.damage]).toEqual([drawn, damage]);
      me.pick('Wampa', foe.base);
      expect([foe.base.damage, me.ground]).toEqual([6, []]);
    },
  );

  test('8.31.1, 8.31.2 "up to" allows any count from none to the limit', () => {
    const defeated = (count: number) => {
      const { me, foe } = board({
        me: { hand: ['Aggression'] },
        foe: { ground: [{ card: 'Wampa', upgrades: ['Resilient', 'Devotion', 'Protector'] }] },
      });
      me.play('Aggression')
        .option('upgrades')
        .pick(...['Resilient', 'Devotion'].slice(0, count));
      if (count < 2) me.done();
      me.option('draw');
      return foe.discard.length;
    };
    expect([0, 1, 2].map(defeated)).toEqual([0, 1, 2]);
  });

  test('8.31.3, 8.31.4 healing none is no healing, and dealing none is no damage', () => {
    const { game, me } = board({ me: { hand: ['Redemption'], base: { damage: 3 } } });
    me.play('Redemption').done();
    expect([game.events('healed'), game.events('damaged')]).toEqual([[], []]);
  });

  test('8.31.5 attacking with none is no attack', () => {
    const { game, me, foe } = board({
      me: { hand: ['Headhunting'], ground: ['Wampa'] },
      foe: { ground: ['Grogu'] },
    });
    me.play('Headhunting').decline();
    expect([game.events('attack'), foe.asked]).toEqual([[], 'action']);
  });

  test('8.32.2 damage from your event or your unit is damage that you deal', () => {
    const { game, me, foe } = board({
      me: { hand: ['Daring Raid'], ground: ['Cassian Andor, Dedicated to the Rebellion', 'Wampa'] },
    });
    me.play('Daring Raid').pick(foe.base).accept();
    game.nextRound();
    me.attack('Wampa', foe.base).accept();
    expect(me.hand).toHaveLength(1 + 2 + 1);
  });

  test('8.33.3 example: Agent Kallus spends his once a round only by drawing', () => {
    const { game, me, foe } = board({
      solo: true,
      me: { ground: ['Agent Kallus'], hand: Array<string>(4).fill('Takedown') },
      foe: { ground: ['Grogu', 'Dengar', 'Embo', 'Wolffe'] },
    });
    me.play('Takedown').pick('Grogu').decline();
    me.play('Takedown').pick('Dengar').accept();
    me.play('Takedown').pick('Embo');
    expect(me.asked).toBe('action');
    game.nextRound();
    foe.pass();
    me.play('Takedown').pick('Wolffe').accept();
    expect(me.hand).toHaveLength(1 + 2 + 1);
  });

  test('8.35.1 example: Calculated Lethality shares out a token for each upgrade, all at once', () => {
    const { me } = board({
      me: { hand: ['Calculated Lethality'], ground: ['Wampa', 'AT-ST'] },
      foe: { ground: [{ card: 'Swoop Racer', upgrades: ['Shield', 'Resilient', 'Devotion'] }] },
    });
    me.play('Calculated Lethality').pick('Swoop Racer').pick('Wampa', 'AT-ST', 'Wampa');
    expect(me.units.map((unit) => unit.stats)).toEqual(['6/7', '7/8']);
  });
});
