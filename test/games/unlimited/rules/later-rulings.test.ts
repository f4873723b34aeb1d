import { expect, test } from 'vitest';
import { inBothEditions } from './both-editions.ts';

inBothEditions('Where v2.0 is silent, by the numbers of v8.0', (board) => {
  test('1.16.5 a fallen base ends the game before anything else is settled', () => {
    const { game, me } = board({
      me: { ground: ['AT-ST'] },
      foe: { ground: [{ card: 'Greedo', captured: ['AT-ST'] }], base: { damage: 29 } },
    });
    me.attack('AT-ST', 'Greedo');
    expect([game.winners, me.ground]).toEqual([['me'], ['AT-ST']]);
  });

  test('1.16.5 uniqueness is settled before units without HP fall', () => {
    const { me } = board({
      me: { hand: ['Dengar'], ground: [{ card: 'Dengar', upgrades: ['Resilient'] }] },
      foe: { ground: ['Supreme Leader Snoke'] },
    });
    me.play('Dengar').pick(me.unit('Dengar'));
    expect(me.ground).toEqual([]);
  });

  test('1.16.5 the checks repeat until nothing changes', () => {
    const { me, foe } = board({
      me: { hand: ['Open Fire'] },
      foe: { ground: ['General Veers', { card: 'Death Star Stormtrooper', damage: 1 }] },
    });
    me.play('Open Fire').pick('General Veers');
    expect(foe.ground).toEqual([]);
  });

  const BRAVADO = { full: 5 + 2, reduced: 3 + 2 };

  test('1.18.1 a defender’s controller defeats the attacker that it fells', () => {
    const { me, foe } = board({
      active: 'foe',
      me: { hand: ['Bravado'], ground: ['Wampa'] },
      foe: { ground: ['Swoop Racer'] },
    });
    foe.attack('Swoop Racer', 'Wampa');
    expect(me.costOf('Bravado')).toBe(BRAVADO.reduced);
  });

  test('1.18.1 so does the player whose ability takes away a unit’s HP', () => {
    const { me } = board({
      solo: true,
      me: { hand: ['Bravado', 'Make an Opening'] },
      foe: { space: ['TIE/ln Fighter'] },
    });
    me.play('Make an Opening').pick('TIE/ln Fighter');
    expect(me.costOf('Bravado')).toBe(BRAVADO.reduced);
  });

  test('1.18.1 a twin is defeated by its own controller, whoever brought the clash about', () => {
    const { me, foe } = board({
      solo: true,
      me: { hand: ['Bravado', 'Unexpected Escape'], ground: [{ card: 'AT-ST', captured: ['Grogu'] }] },
      foe: { ground: ['Grogu'] },
    });
    me.play('Unexpected Escape').pick('AT-ST', 'Grogu');
    foe.pick(foe.unit('Grogu'));
    expect(me.costOf('Bravado')).toBe(BRAVADO.full);
  });

  test('1.9.12, 1.18.2 a unit’s ability damage is dealt by that unit, for its controller', () => {
    const { me, foe } = board({
      active: 'foe',
      me: { hand: ['Bravado'], space: ['Rhokai Gunship'] },
      foe: { hand: ['Vanquish'], space: ['TIE/ln Fighter'] },
    });
    foe.play('Vanquish').pick('Rhokai Gunship');
    me.pick('TIE/ln Fighter');
    expect(me.costOf('Bravado')).toBe(BRAVADO.reduced);
  });

  test('8.26.8 a card found by a search that cannot then be played goes to the bottom', () => {
    const { me, foe } = board({
      active: 'foe',
      me: { hand: ['U-Wing Reinforcement'], deck: ['Wampa', ...Array<string>(9).fill('Repair'), 'AT-ST'] },
      foe: { hand: ['Regional Governor'] },
    });
    foe.play('Regional Governor').option('Wampa');
    me.play('U-Wing Reinforcement').pick('Wampa').done();
    expect([me.ground, me.deck.length, me.deck[0]]).toEqual([[], 11, 'AT-ST']);
  });

  test('8.4.4 the first mode resolves before the second is picked', () => {
    const { me } = board({ me: { hand: ['Aggression'], deck: ['Wampa'] } });
    me.play('Aggression').option('draw');
    expect([me.hand, me.asked]).toEqual([['Wampa'], 'option']);
    me.option('ready');
  });

  test('8.34.1a damage "for each" is one instance', () => {
    const { me, foe } = board({
      me: { hand: ['Force Lightning'], ground: ['Grogu'] },
      foe: { ground: [{ card: 'Wampa', upgrades: ['Shield'] }] },
    });
    me.play('Force Lightning').pick('Wampa').option(3);
    expect(foe.unit('Wampa')).toMatchObject({ damage: 0, upgrades: [] });
  });

  test('1.9.8 two amounts in one sentence land together', () => {
    const { me, foe } = board({
      me: { hand: ['Death Trooper'], ground: [{ card: 'Grogu', damage: 3, captured: ['Wampa'] }] },
      foe: { ground: ['AT-ST'] },
    });
    me.play('Death Trooper').pick('Grogu');
    expect(me).toBeOffered(['AT-ST']);
    me.pick('AT-ST');
    expect(foe.units.map((unit) => unit.damage)).toEqual([2, 0]);
  });

  test('7.5.7f Overwhelm lets everything through when the defender has left play undefeated', () => {
    const { me, foe } = board({
      active: 'foe',
      me: { ground: [{ card: 'Ephant Mon', upgrades: ['Heroic Resolve'] }] },
      foe: { ground: ['Swoop Racer'] },
    });
    foe.attack('Swoop Racer', me.base);
    me.use('Ephant Mon').pick('Heroic Resolve', 'Swoop Racer').pick('Swoop Racer', 'Ephant Mon');
    expect([me.unit('Ephant Mon').captured, foe.base.damage]).toEqual([['Swoop Racer'], 8]);
  });

  test('8.9.1 "if you do" holds back its sentence when nothing was done', () => {
    const { me } = board({ me: { hand: ['Enforced Loyalty'] } });
    me.play('Enforced Loyalty');
    expect(me.hand).toEqual([]);
  });

  test('7.2.5 an action limited to once a round may be spent to no effect', () => {
    const { me } = board({
      solo: true,
      me: { ground: ['Lando Calrissian, With Impeccable Taste'], resources: 0 },
    });
    me.use('Lando Calrissian').done();
    expect(me.usable).toEqual([]);
  });

  test('8.11 a fallen unit is remembered as ready or exhausted', () => {
    const bountyOffered = (exhausted: boolean) => {
      const { game, me } = board({
        me: { hand: ['Vanquish'] },
        foe: { ground: [{ card: 'Synara San', exhausted }] },
      });
      game.leaveOpen();
      return me.play('Vanquish').pick('Synara San').asked === 'option';
    };
    expect([bountyOffered(true), bountyOffered(false)]).toEqual([true, false]);
  });

  test('8.14.3 an ability under way finishes, though its card has left play', () => {
    const { me, foe } = board({ me: { ground: ['Salacious Crumb'] }, foe: { ground: ['Wampa'] } });
    me.use('Salacious Crumb').pick('Wampa');
    expect([me.hand, foe.unit('Wampa').damage]).toEqual([['Salacious Crumb'], 1]);
  });

  test('7.7.3c a new lasting effect beats a constant ability', () => {
    const { me, foe } = board({
      me: { hand: ['SpecForce Soldier'] },
      foe: { ground: ['Vigilant Honor Guards'] },
    });
    me.play('SpecForce Soldier').pick('Vigilant Honor Guards');
    expect(foe.unit('Vigilant Honor Guards').keywords).toEqual([]);
  });
});
