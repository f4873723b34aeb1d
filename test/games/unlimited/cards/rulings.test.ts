import { describe, expect, it } from 'vitest';
import { FILLER, board } from '../board.ts';

const spent = (card: string) => ({ card, exhausted: true });

describe('Fifth Brother', () => {
  it.each([0, 1, 3])('has one Raid, whose number is his %i damage', (damage) => {
    const { me } = board({ me: { ground: [{ card: 'Fifth Brother', damage }] } });
    expect(me.sees.seats[0]!.ground[0]!.keywords).toEqual([{ keyword: 'raid', value: damage }]);
  });
});

describe('a card chosen first and tested afterwards', () => {
  it.each([
    ['Wampa', 21],
    ['Vanquish', 20],
  ])('The Marauder may choose %s', (card, resources) => {
    const { me } = board({
      me: { hand: ['The Marauder'], ground: ['Wampa'], discard: ['Wampa', 'Vanquish'] },
    });
    me.play('The Marauder').resolve('The Marauder', 'discard pile');
    expect(me).toBeOffered(['Wampa', 'Vanquish']);
    me.pick(card);
    expect(me.resources).toHaveLength(resources);
  });

  it('Spark of Hope may choose a unit that was not defeated this phase, for nothing', () => {
    const { me } = board({
      solo: true,
      me: { hand: ['Vanquish', 'Spark of Hope'], ground: ['Wampa'], discard: [FILLER] },
    });
    me.play('Vanquish').pick('Wampa').play('Spark of Hope');
    expect(me).toBeOffered(['Wampa', FILLER]);
    me.pick(FILLER);
    expect(me.resources).toHaveLength(20);
  });
});

describe('“if you attacked with” looks at the attacker as it was', () => {
  const leader = 'Bo-Katan Kryze, Princess in Exile';

  it('counts a Mandalorian that has since lost the trait', () => {
    const { me, foe } = board({
      me: { leader, ground: [{ card: FILLER, upgrades: ['Foundling'] }] },
      foe: { hand: ['Confiscate'], ground: ['Wampa'] },
    });
    me.attack(FILLER, foe.base);
    foe.play('Confiscate').pick('Foundling');
    me.use(me.leader).pick('Wampa');
    expect(foe.unit('Wampa').damage).toBe(1);
  });

  it('does not count a unit that became a Mandalorian afterwards', () => {
    const { me, foe } = board({ solo: true, me: { leader, hand: ['Foundling'], ground: [FILLER] } });
    me.attack(FILLER, foe.base).play('Foundling', FILLER).use(me.leader);
    expect(me.asked).toBe('action');
  });

  it('counts a Mandalorian that has since changed sides', () => {
    const { me, foe } = board({
      me: { leader, ground: ['Mandalorian Warrior'] },
      foe: { hand: ['Change of Heart'] },
    });
    me.attack('Mandalorian Warrior', foe.base);
    foe.play('Change of Heart').pick('Mandalorian Warrior');
    me.use(me.leader).pick('Mandalorian Warrior');
    expect(foe.unit('Mandalorian Warrior').damage).toBe(1);
  });
});

describe('Saboteur for one attack', () => {
  const foe = { ground: ['Echo Base Defender'] };

  it('does not take an Imprisoned unit past Sentinel', () => {
    const { game, me } = board({
      me: { hand: ['Precision Fire'], ground: [{ card: 'Wampa', upgrades: ['Imprisoned'] }] },
      foe,
    });
    me.play('Precision Fire').pick('Wampa');
    expect(me).toBeOffered(['Echo Base Defender']);
    game.leaveOpen();
  });

  it.each([
    ['current', 1],
    ['2.0', 2],
  ] as const)('after Force Lightning, under the %s rules, leaves %i targets', (edition, targets) => {
    const { game, me } = board({
      edition,
      solo: true,
      me: { hand: ['Force Lightning', 'Precision Fire'], ground: ['Wampa'] },
      foe,
    });
    me.play('Force Lightning').pick('Wampa').play('Precision Fire').pick('Wampa');
    expect(me.offers).toHaveLength(targets);
    game.leaveOpen();
  });
});

describe('Scanning Officer', () => {
  const smuggled = ['Collections Starhopper', 'Reckless Gunslinger'];

  it('defeats ready resources, which their controller cannot swap once they are picked', () => {
    const { me, foe } = board({
      me: { hand: ['Scanning Officer'] },
      foe: { resources: [...smuggled, 'Wampa'] },
    });
    me.play('Scanning Officer');
    expect(foe.resources).toEqual(['Wampa', FILLER, FILLER]);
    expect(foe.readyResources).toBe(1);
  });

  it.each([
    ['ready', 0],
    ['exhausted', 3],
  ])('may pick three %s resources', (state, left) => {
    const three = Array<string>(3).fill('Collections Starhopper');
    const { me, foe } = board({
      me: { hand: ['Scanning Officer'] },
      foe: { resources: [...three, ...three.map(spent)] },
    });
    me.play('Scanning Officer').option(state).option(state).option(state);
    expect(foe.discard).toEqual(three);
    expect(foe.readyResources).toBe(left);
  });
});

describe('DJ', () => {
  it.each([
    ['current', ['Wampa', 'Vanquish']],
    ['2.0', ['Wampa']],
  ] as const)('taking a ready resource under the %s rules may find %j', (edition, cards) => {
    const { me, foe } = board({
      edition,
      rigged: true,
      me: { resources: ['DJ', 10] },
      foe: { resources: ['Wampa', spent('Vanquish')] },
    });
    me.smuggle('DJ').option('ready');
    expect(me).toBeOffered([...cards]);
    me.pick(cards.at(-1)!);
    expect([me.readyResources, foe.readyResources]).toEqual([1, 0]);
  });

  it.each([
    ['ready', 1],
    ['exhausted', 0],
  ])('may give the resource back %s', (state, ready) => {
    const { me, foe } = board({
      solo: true,
      me: { hand: ['Takedown'], resources: ['DJ', 20] },
      foe: { resources: ['Wampa'] },
    });
    me.smuggle('DJ').play('Takedown').pick('DJ').option(state);
    expect(foe.resources).toEqual(['Wampa']);
    expect([foe.readyResources, me.readyResources]).toEqual([ready, 7 - ready]);
  });

  it('takes nothing if he has left play by then (v8.0 7.7.4f)', () => {
    const { me, foe } = board({
      me: { resources: ['DJ', 20], ground: ['DJ'] },
      foe: { resources: ['Wampa', spent('Wampa')] },
    });
    me.smuggle('DJ').pick(me.unit('DJ', 1));
    expect(me.asked).toBeNull();
    expect([foe.readyResources, foe.exhaustedResources]).toEqual([1, 1]);
  });
});

it('Stolen Landspeeder comes back with its Experience token, in time to outlive Snoke', () => {
  const { me, foe } = board({
    me: { hand: ['Vanquish'] },
    foe: { ground: ['Supreme Leader Snoke', { card: 'Stolen Landspeeder', owner: 'me' }] },
  });
  me.play('Vanquish').pick('Stolen Landspeeder').accept();
  expect(me.unit('Stolen Landspeeder')).toMatchObject({ power: 2, hp: 1 });
  expect(foe.ground).toHaveLength(1);
});

it('Evidence of the Crime cannot keep a token that stays on an enemy unit (v8.0 1.5.2f)', () => {
  const { me } = board({
    me: { hand: ['Evidence of the Crime'] },
    foe: { ground: [{ card: 'Wampa', upgrades: ['Shield'] }] },
  });
  me.play('Evidence of the Crime').pick('Shield', 'Wampa');
  expect(me.sees.seats[1]!.ground[0]!.upgrades).toMatchObject([{ card: 'shield', controller: 1 }]);
});

it('Pre Vizsla defeats the upgrade if he has left play and so cannot take it', () => {
  const { me, foe } = board({
    me: { hand: ['Pre Vizsla'] },
    foe: { ground: [{ card: 'Krayt Dragon', upgrades: ['Protector'] }] },
  });
  me.play('Pre Vizsla').option('foe');
  foe.pick('Pre Vizsla');
  me.pick('Protector');
  expect(foe.discard).toEqual(['Protector']);
});

it('Power Failure asks only among units with an upgrade to defeat', () => {
  const { me, foe } = board({
    me: { hand: ['Power Failure'], ground: [FILLER] },
    foe: { ground: [{ card: 'Wampa', upgrades: ['Protector', 'Resilient'] }] },
  });
  me.play('Power Failure');
  expect(me).toBeOffered(['Wampa']);
  me.pick('Wampa', 'Protector').done();
  expect(foe.unit('Wampa').upgrades).toEqual(['Resilient']);
});
