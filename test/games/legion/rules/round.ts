import { describe, expect, test } from 'vitest';
import { BUILT_IN_ARMIES } from '../../../../src/games/legion/armies/index.ts';
import { legion } from '../../../../src/games/legion/game.ts';
import { seedFromText } from '../../../../src/games/random.ts';
import {
  at,
  B1,
  CHEWIE,
  command,
  faces,
  LEIA,
  LUKE,
  REBELS,
  reserve,
  shoot,
  SNOW,
  STORM,
  Table,
  table,
  VADER,
  VEERS,
} from './table.ts';

const begin = (mode: '' | '-standard', dice: string) =>
  new Table(
    legion.start(
      { armies: [BUILT_IN_ARMIES[`rebels${mode}`], BUILT_IN_ARMIES[`empire${mode}`]], fixed: faces(dice) },
      seedFromText('set-up'),
    ),
  );

describe('set-up', () => {
  test.each([
    ['crit 3blank 4hit', 0],
    ['crit hit 2blank crit 2hit blank', 1],
    ['hit 2surge blank hit surge 2blank', 0],
    ['8blank 4blank surge 3blank', 1],
  ])('a standard game’s roll of %s makes seat %i blue', (dice, seat) => {
    expect(begin('-standard', dice).state.blue).toBe(seat);
  });

  test('Recon: a block is blue, who takes any edge; the cards are from the Recon deck', () => {
    expect(begin('', 'surge').state.blue).toBe(1);
    const game = begin('', 'block');
    expect([game.question.seat, game.question.choices.length]).toEqual([0, 4]);
    const { objective, secondary, advantages } = game.state.mission;
    expect(['bunker-assault', 'close-the-pocket', 'intercept-signals']).toContain(objective);
    expect(['bring-them-to-heel', 'recon-mission', 'surface-scan']).toContain(secondary);
    expect(new Set(advantages).size).toBe(2);
    game.option('west');
    expect(game.side(0).territory.every(({ x1, x2 }) => x1 === 0 && x2 === 9)).toBe(true);
    expect(game.side(1).territory.every(({ x1, x2 }) => x1 === 27 && x2 === 36)).toBe(true);
  });

  test('the mission is built from both decks, with two changes each, and blue may change hands', () => {
    const game = begin('-standard', 'crit 7blank');
    const [mine, theirs] = game.state.sides.map(({ deck }) => deck);
    game.option('secondary');
    const first = game.state.mission;
    expect(mine!.secondaries).toContain(first.secondary);
    expect(theirs!.objectives).toContain(first.objective);
    game.option('secondary');
    expect(mine!.secondaries.filter((id) => id !== first.secondary)).toContain(game.state.mission.secondary);
    game.option('blue');
    expect([game.state.blue, game.question.seat]).toEqual([1, 0]);
    game.option('enemyAdvantage');
    expect(game.state.mission.advantages[0]).toBe(first.advantages[0]);
    expect(game.state.mission.advantages[1]).not.toBe(first.advantages[1]);
    game.option('pass');
    expect([game.about, game.question.seat, game.question.choices.length]).toEqual(['edge', 1, 2]);
  });

  test('an empty deck is rebuilt from its discards', () => {
    const game = begin('-standard', 'crit 7blank');
    const { advantages } = game.side(0).deck;
    game.option('objective').option('ownAdvantage').option('enemyAdvantage').option('ownAdvantage');
    expect(new Set(game.events('mission').flatMap(({ mission }) => mission.advantages[0] ?? []))).toEqual(
      new Set(advantages),
    );
    expect(game.side(0).deck.advantages).toHaveLength(2);
  });

  test('armies that are illegal, or of different modes, are refused with the reason', () => {
    const { rebels, empire } = BUILT_IN_ARMIES;
    const start = (second: typeof rebels | object, layout?: string) => () =>
      legion.start({ armies: [rebels, { ...empire, ...second }], layout }, seedFromText('bad'));
    expect(start(BUILT_IN_ARMIES['empire-standard'])).toThrow(/Recon army cannot play a standard/);
    expect(start({ commandCards: [] })).toThrow(/second army is not legal/);
    expect(start({}, 'nowhere')).toThrow(/no terrain layout "nowhere"/);
  });
});

describe('the Command Phase', () => {
  const army = [at(LEIA, 5, 30), at(REBELS, 10, 30), at(REBELS, 15, 30), at('at-rt-rebels', 25, 30)];

  test('a character’s card needs that character', () => {
    const game = table({
      at: 'command',
      me: army,
      mine: { hand: ['son-of-skywalker', 'coordinated-bombardment', 'push'] },
    });
    expect(game.question.choices.map((choice) => 'card' in choice && choice.card).sort()).toEqual([
      'coordinated-bombardment',
      'push',
    ]);
    expect(game.why({ kind: 'card', card: 'son-of-skywalker' })).toMatch(/needs its own character/);
  });

  test('every order must be given, once to a unit, and the rest go into the pool', () => {
    const game = command('push', army).pick(1);
    expect(game.offered).toEqual([0, 2, 3]);
    expect(game.why({ kind: 'done' })).not.toBeNull();
    expect(game.why({ kind: 'unit', unit: 1 })).toMatch(/already has an order/);
    game.pick(3);
    expect(game.side(0).pool).toEqual(['commander', 'corps']);
    expect([game.about, game.offered]).toEqual(['turn', [1, 3]]);
  });

  test('orders go only to the kind on the card, and those left over are lost', () => {
    const game = command('covering-fire', army);
    expect(game.why({ kind: 'unit', unit: 3 })).toMatch(/kind of unit/);
    expect(game.pick(1).state.units.map(({ order }) => order)).toEqual(['none', 'up', 'up', 'none', 'none']);
  });

  test('the player with priority orders first; a character’s card nominates that character', () => {
    const game = command(
      'my-ally-is-the-force',
      [...army, at(LUKE, 30, 30)],
      [at(VEERS, 5, 5), at(STORM, 10, 5)],
      { against: 'ambush' },
    );
    expect([game.about, game.question.seat, game.side(0).commander]).toEqual(['order', 1, 4]);
  });

  test('an operative lets a card be played', () => {
    expect(table({ at: 'command', me: [at(CHEWIE, 5, 30)], mine: { hand: ['common-cause'] } }).about).toBe(
      'command',
    );
  });

  test('a mercenary takes orders only through Allies of Convenience', () => {
    const hire = (upgrades: string[]) =>
      command('ambush', [at(LEIA, 5, 30, { upgrades }), at(REBELS, 10, 30), at('swoop-bike-riders', 20, 30)])
        .offered;
    expect([hire([]), hire(['underworld-connections'])]).toEqual([
      [0, 1],
      [0, 1, 2],
    ]);
  });

  test('a played card is discarded, but Standing Orders comes back', () => {
    expect(
      command('ambush', [at(LEIA, 5, 30)], [at(VEERS, 5, 5)])
        .idleUntil(({ state }) => state.round === 3)
        .side(0),
    ).toMatchObject({ hand: [], discard: ['ambush'] });
    expect(command('standing-orders', [at(LEIA, 5, 30)]).side(0)).toMatchObject({
      hand: ['standing-orders'],
      discard: [],
      inPlay: [],
    });
  });
});

describe('turns', () => {
  test('a drawn token activates a unit of its rank that has no order', () => {
    const game = table({
      me: [
        at(REBELS, 5, 30),
        at(REBELS, 10, 30, { order: 'pool' }),
        at(REBELS, 15, 30, { order: 'pool' }),
        at(LEIA, 20, 30, { order: 'pool' }),
      ],
    });
    expect(game.why({ kind: 'unit', unit: 1 })).toMatch(/face-up order/);
    expect(game.draw('corps').offered).toEqual([1, 2]);
    game.pick(2).no();
    expect([game.unit(2).order, game.side(0).pool, game.question.seat]).toEqual([
      'down',
      ['commander', 'corps'],
      1,
    ]);
  });

  test('the token of a defeated unit leaves the game when drawn, and allows a free pass', () => {
    const game = shoot(
      at(B1, 5, 18),
      [at(STORM, 15, 18, { minis: 1, order: 'pool' }), at(VEERS, 30, 4, { order: 'pool' })],
      'hit',
    ).no();
    expect(game.why({ kind: 'pass' })).toMatch(/pass pool is empty/);
    game.draw('corps');
    expect([game.side(1).pool, game.about, game.why({ kind: 'pass' })]).toEqual([
      ['commander'],
      'turn',
      null,
    ]);
  });

  test('a pass costs a token, and cannot follow a pass', () => {
    const game = table({
      me: [at(LEIA, 5, 30)],
      foe: [at(STORM, 10, 5), at(SNOW, 20, 5)],
      mine: { passes: 2 },
    });
    game.choose({ kind: 'pass' }).pick(1).no();
    expect([game.side(0).passes, game.why({ kind: 'pass' })]).toEqual([
      1,
      expect.stringMatching(/twice in a row/),
    ]);
  });

  test('a player with nothing to activate is passed over', () => {
    const game = table({
      me: [at(LEIA, 5, 30, { order: 'down' })],
      foe: [at(STORM, 10, 5), at(SNOW, 20, 5)],
    });
    expect(game.pick(1).no().question).toMatchObject({ seat: 1, about: 'turn' });
  });
});

describe('an activation', () => {
  test('has two actions, each once but for Move', () => {
    const game = table({ me: [at(STORM, 5, 18)] }).pick(0);
    expect(game.actions).toEqual(['aim', 'dodge', 'move', 'recover', 'standby']);
    expect(game.act('aim').whyNot('aim')).toMatch(/already made/);
    expect(game.act('dodge').unit(0)).toMatchObject({ aim: 1, dodge: 1, order: 'down' });
  });

  test('rallying removes a token for each block and surge; a suppressed unit has one action', () => {
    const rallied = (dice: string) =>
      table({ me: [at('scout-troopers', 5, 18, { suppression: 3 })] })
        .dice(dice)
        .pick(0);
    expect([rallied('block surge').unit(0).suppression, rallied('block surge').actionsLeft]).toEqual([1, 2]);
    expect([rallied('block').unit(0).suppression, rallied('block').actionsLeft]).toEqual([2, 1]);
  });

  test('a commander in range 3 lends courage against panic, but not against being suppressed', () => {
    const morale = (commander: string, x: number, suppression: number) =>
      table({ me: [at(STORM, 5, 18, { suppression }), at(commander, x, 18)] }).seen(0).morale;
    expect([morale(VEERS, 24, 3), morale(VEERS, 24.2, 3), morale(VEERS, 24, 4)]).toEqual([
      'suppressed',
      'panicked',
      'panicked',
    ]);
    expect(morale(VADER, 24, 20)).toBe('suppressed');
  });

  test('courage "-" and vehicles take no suppression; droids lose no action to it', () => {
    expect(shoot(at(B1, 5, 18), at(VADER, 15, 18), 'hit').unit(1).suppression).toBe(0);
    expect(shoot(at(B1, 5, 18), at('at-st', 15, 18), 'hit').unit(1).suppression).toBe(0);
    expect(table({ me: [at(B1, 5, 18, { suppression: 1 })] }).pick(0).actionsLeft).toBe(2);
  });

  test('Recover clears suppression and readies exhausted cards, but not expended ones', () => {
    const game = table({
      me: [at(LUKE, 5, 18, { suppression: 2, upgrades: ['force-reflexes', 'burst-of-speed'] })],
    })
      .pick(0)
      .yes();
    game.act('force-reflexes');
    expect([game.unit(0).dodge, game.actionsLeft, game.seen(0).upgrades.map(({ turned }) => turned)]).toEqual(
      [1, 2, [true, true]],
    );
    game.act('recover');
    expect([game.unit(0).suppression, game.seen(0).upgrades.map(({ turned }) => turned)]).toEqual([
      0,
      [false, true],
    ]);
    expect(game.whyNot('force-reflexes')).toMatch(/already made/);
  });

  test('Recover may leave some suppression on the unit', () => {
    const game = table({ me: [at(LUKE, 5, 18, { suppression: 2 })], manual: [0] })
      .pick(0)
      .act('recover');
    expect([game.question.choices[0], game.count(1).unit(0).suppression]).toEqual([
      { kind: 'count', n: 0 },
      1,
    ]);
  });

  test('a free action is still open once both actions are spent', () => {
    const game = table({ me: [at(LUKE, 5, 18, { upgrades: ['force-reflexes'] })] })
      .pick(0)
      .act('aim')
      .act('dodge');
    expect([game.actions, game.whyNot('move')]).toEqual([
      ['force-reflexes'],
      'The unit has no actions left.',
    ]);
  });

  test('an undeployed unit must move first, from an edge of its own territory', () => {
    const game = table({ me: [reserve(STORM)], objective: 'intercept-signals' }).pick(0);
    expect([game.actions, game.why({ kind: 'done' })]).toEqual([['move'], 'The unit must deploy.']);
    game.act('move');
    expect([game.whyNotMove(18, 3), game.whyNotMove(0.6, 31)].map(Boolean)).toEqual([true, true]);
    expect(game.to(18, 33).actions).toContain('aim');
  });

  test('a vehicle is damaged once its wounds reach its resilience, and a blank then costs it an action', () => {
    const game = shoot(at(B1, 5, 18), at('at-rt-rebels', 15, 18, { wounds: 2 }), 'crit');
    expect(game.unit(1).damage).toBe(0);
    expect(shoot(at(B1, 5, 18), at('at-rt-rebels', 15, 18, { wounds: 3 }), 'crit').unit(1).damage).toBe(1);
    const actions = (die: string) =>
      table({ me: [at('at-rt-rebels', 15, 18, { wounds: 4 })] })
        .dice(die)
        .pick(0).actionsLeft;
    expect([actions('blank'), actions('surge'), actions('block')]).toEqual([1, 2, 2]);
  });
});

describe('standby', () => {
  const watch = (x: number, more = {}) =>
    table({
      me: [at(STORM, 5, 18)],
      foe: [at(REBELS, x, 18, { standby: 1 }), at(LEIA, 30, 30)],
      ...more,
    }).pick(0);

  test('does not reach beyond range 2, but answers a move that ends inside it', () => {
    expect(watch(20).act('aim').about).toBe('action');
    expect(watch(20).move(9, 18).about).toBe('standby');
  });

  test('may be kept for later, and its attack is on the unit that woke it', () => {
    const game = table({ me: [at(STORM, 5, 18), at(SNOW, 8, 25)], foe: [at(REBELS, 15, 18, { standby: 1 })] })
      .pick(0)
      .act('aim')
      .no();
    expect(game.act('dodge').act('attack').offered).toEqual([0]);
  });

  test('is lost to suppression before it can answer, and by the unit’s own action', () => {
    expect(watch(15).attack(1, 'hit 3blank block').unit(1).standby).toBe(0);
    expect(watch(15).attack(1).about).toBe('standby');
    expect(
      table({ me: [at(STORM, 5, 18)] })
        .pick(0)
        .act('standby')
        .act('aim')
        .unit(0).standby,
    ).toBe(0);
  });

  test('comes before what follows from a move', () => {
    const game = table({ me: [at(REBELS, 5, 18)], foe: [at(STORM, 18, 18, { standby: 1 })] })
      .pick(0)
      .move(8, 18);
    expect([game.about, game.unit(0).dodge]).toEqual(['standby', 0]);
    expect(game.no().unit(0).dodge).toBe(1);
  });

  test('goes with neither an attack nor a repulsor vehicle', () => {
    expect(shoot(at(STORM, 5, 18), at(REBELS, 15, 18)).whyNot('standby')).toMatch(
      /cannot attack and go on standby/,
    );
    expect(
      table({ me: [at(STORM, 5, 18)], foe: [at(REBELS, 15, 18)] })
        .pick(0)
        .act('standby')
        .whyNot('attack'),
    ).toMatch(/standby and attack/);
    expect(
      table({ me: [at('barc-speeder', 5, 18)] })
        .pick(0)
        .whyNot('standby'),
    ).toMatch(/ground vehicles/);
  });
});

describe('the End Phase and victory', () => {
  const end = (round: number, mine: number, theirs: number) =>
    table({
      at: 'end',
      round,
      me: [at(LEIA, 5, 30)],
      foe: [at(VEERS, 5, 5)],
      mine: { score: mine },
      theirs: { score: theirs },
    }).state;

  test('tokens go, but only one of suppression; the pass pool is emptied', () => {
    const tokens = { aim: 2, dodge: 1, surge: 1, standby: 1, observation: 2, suppression: 3 };
    const game = table({
      at: 'end',
      me: [at(LEIA, 5, 30, tokens)],
      foe: [at(VEERS, 5, 5)],
      mine: { passes: 2, hand: ['ambush'] },
    });
    expect(game.unit(0)).toMatchObject({
      aim: 0,
      dodge: 0,
      surge: 0,
      standby: 0,
      observation: 0,
      suppression: 2,
    });
    expect([game.side(0).passes, game.state.round]).toEqual([0, 2]);
  });

  test('12 points win early, if they are more than the opponent’s', () => {
    expect(end(3, 12, 11).result).toEqual({ winners: [0], ending: 'twelvePoints' });
    expect([end(3, 12, 12).result, end(4, 11, 0).result]).toEqual([null, null]);
  });

  test('after round 5 more points win, then fewer losses, or it is a draw', () => {
    expect(end(5, 3, 4).result).toEqual({ winners: [1], ending: 'points' });
    expect(end(5, 4, 4).result).toEqual({ winners: [0, 1], ending: 'draw' });
    const me = [at(LEIA, 5, 30, { wounds: 5 }), at(REBELS, 10, 30, { upgrades: ['z-6-trooper'], wounds: 5 })];
    const game = table({ at: 'end', round: 5, me, foe: [at(VEERS, 5, 5), at(STORM, 10, 5, { wounds: 4 })] });
    expect(game.state.result).toEqual({ winners: [1], ending: 'losses' });
  });

  test('the last unit’s defeat ends the game at once; so does a concession', () => {
    expect(legion.decision(shoot(at(B1, 5, 18), at(REBELS, 15, 18), '4hit').state)).toEqual({
      kind: 'over',
      winners: [0],
      reason: 'rules',
    });
    const { state } = table({ me: [at(LEIA, 5, 30)] });
    legion.concede(state, 0);
    expect(legion.decision(state)).toEqual({ kind: 'over', winners: [1], reason: 'concession' });
    expect(() => legion.apply(state, { kind: 'draw' })).toThrow('The game is over.');
  });
});
