import { describe, expect, test } from 'vitest';
import {
  at,
  B1,
  CHEWIE,
  CLONES,
  CODY,
  command,
  DOOKU,
  GRIEVOUS,
  HAN,
  KRENNIC,
  LEIA,
  LUKE,
  OBI_WAN,
  REBELS,
  reserve,
  REX,
  SMALL,
  SNOW,
  STORM,
  type Table,
  table,
  VADER,
  VEERS,
  WOOKIEES,
} from './table.ts';

const T_SERIES = 't-series-tactical-droid';
const tokens = (game: Table, token: 'aim' | 'dodge' | 'surge' | 'suppression' | 'standby') =>
  game.state.units.map((unit) => unit[token]);
const orders = (game: Table) => game.state.units.flatMap(({ id, order }) => (order === 'up' ? id : []));

describe('Rebel command cards', () => {
  test('Sabotaged Communications leaves the enemy’s card one order', () => {
    const game = command(
      'sabotaged-communications',
      [at(LEIA, 5, 30)],
      [at(VEERS, 5, 5), at(STORM, 10, 5), at(STORM, 15, 5)],
      { against: 'assault' },
    );
    expect([orders(game.pick(2)), game.about]).toEqual([[2], 'turn']);
  });

  test('Turning the Tide gives Support and Heavy units Inspire for the round', () => {
    const game = command('turning-the-tide', [
      at(LEIA, 5, 30),
      at('at-rt-rebels', 15, 18),
      at(REBELS, 20, 18, { suppression: 2 }),
    ]);
    expect(game.pick(1).no().unit(2).suppression).toBe(0);
    expect(game.nextRound().keywords(1)).not.toContain('inspire');
  });

  test('Covering Fire gives a dodge after a Corps unit shoots', () => {
    const game = command('covering-fire', [at(LEIA, 5, 26), at(REBELS, 5, 18)], [at(STORM, 15, 18)]);
    expect(tokens(game.pick(1).attack(2), 'dodge')).toEqual([1, 0, 0]);
  });

  test('Son of Skywalker gives one more attack', () => {
    const game = command('son-of-skywalker', [at(LUKE, 5, 18)], [at(STORM, 15, 18)])
      .pick(0)
      .attack(1)
      .fireAt(1);
    expect([game.rolls('attack').length, game.about, game.actionsLeft]).toEqual([2, 'action', 1]);
  });

  test('My Ally is the Force and Sorry About the Mess give tokens with their orders', () => {
    expect(
      tokens(
        command('my-ally-is-the-force', [at(LUKE, 5, 18), at(REBELS, 10, 18), at(REBELS, 15, 18)]).pick(1, 2),
        'dodge',
      ),
    ).toEqual([0, 1, 1, 0]);
    const han = command('sorry-about-the-mess', [at(HAN, 5, 18)], [at(VEERS, 5, 5)], { against: 'ambush' });
    expect([han.unit(0).aim, han.unit(0).dodge, han.state.priority]).toEqual([1, 1, 0]);
  });

  test('Full of Surprises adds white dice for courage less suppression', () => {
    const game = command('full-of-surprises', [at(LUKE, 5, 18, { suppression: 1 })], [at(B1, 15, 18)])
      .pick(0)
      .no();
    expect(game.draw('corps').attack(0, 'crit').rolls('defense')).toEqual(['1 red, 2 white']);
  });

  test('Return of the Jedi calms troopers in range 3', () => {
    const game = command('return-of-the-jedi', [
      at(LUKE, 5, 18),
      at(REBELS, 23, 18, { suppression: 1 }),
      at(REBELS, 25, 18, { suppression: 1 }),
    ])
      .pick(1)
      .pick(0);
    expect([game.unit(0).dodge, tokens(game, 'suppression')]).toEqual([1, [0, 0, 1, 0]]);
  });

  test('Coordinated Bombardment strikes three different units at range 4 or more', () => {
    const foe = [
      at(STORM, 10, 18),
      at(STORM, 30, 6),
      at(STORM, 30, 14),
      at(STORM, 30, 22),
      at(STORM, 30, 30),
    ];
    const game = command('coordinated-bombardment', [at(LEIA, 5, 18)], foe)
      .pick(0)
      .no();
    expect(game.offered).toEqual([2, 3, 4, 5]);
    expect(game.fireAt(2).fireAt(3).offered).toEqual([4, 5]);
    expect([game.fireAt(4).about, game.rolls('attack')]).toEqual(['turn', ['2 red', '2 red', '2 red']]);
  });

  test('No Time for Sorrows moves the ordered units at speed 1, which is no action', () => {
    const game = command('no-time-for-sorrows', [at(LEIA, 5, 30), at(REBELS, 5, 18)]).pick(1);
    expect(game.whyNotMove(10, 18)).toMatch(/does not reach/);
    expect(game.to(9, 18).unit(1).dodge).toBe(0);
  });

  test('Somebody Has to Save Our Skins and Common Cause activate an ally at once', () => {
    const leia = command('somebody-has-to-save-our-skins', [
      at(LEIA, 5, 18),
      at(REBELS, 10, 18),
      at(REBELS, 30, 18),
    ])
      .pick(1)
      .pick(0)
      .no();
    expect(leia.offered).toEqual([1]);
    expect([leia.pick(1).question.unit, leia.no().question.seat]).toEqual([1, 1]);
    expect(
      command('common-cause', [at(CHEWIE, 5, 18), at(LUKE, 30, 18)])
        .pick(1)
        .no()
        .pick(0).question,
    ).toMatchObject({ about: 'action', unit: 0 });
  });

  test('Reckless Diversion draws attacks to troopers with face-up orders, who get no backup', () => {
    const game = command(
      'reckless-diversion',
      [at(HAN, 5, 18), at(REBELS, 5, 30), at(REBELS, 8, 18)],
      [at(B1, 22, 18)],
    )
      .pick(1)
      .pick(1)
      .no();
    game.draw('corps').act('attack');
    expect([game.offered, game.why({ kind: 'attack', target: 2 })]).toEqual([
      [0],
      expect.stringMatching(/face-up order/),
    ]);
    expect(game.fireAt(0, '2hit').hurt(0)).toBe(2);
  });

  test('Change of Plans makes both choose again, and bars the opponent’s card', () => {
    const game = table({
      at: 'command',
      me: [at(HAN, 5, 18)],
      foe: [at(VEERS, 5, 5)],
      mine: { hand: ['change-of-plans', 'push'] },
      theirs: { hand: ['ambush', 'assault'] },
    });
    game.card('change-of-plans').card('ambush').yes().card('push');
    expect(game.why({ kind: 'card', card: 'ambush' })).toMatch(/other than Ambush/);
    game.card('assault');
    expect([game.side(0).discard, game.side(1).hand, game.state.priority]).toEqual([
      ['change-of-plans'],
      ['ambush'],
      0,
    ]);
  });

  test('Brains and Brawn adds the bowcaster to Leia’s shot', () => {
    const game = command('brains-and-brawn', [at(CHEWIE, 5, 26), at(LEIA, 5, 18)], [at(STORM, 15, 18)])
      .pick(1)
      .attack(2, 'hit 6blank block');
    expect([game.rolls('attack'), game.hurt(2)]).toEqual([['5 red, 2 white'], 1]);
  });

  test('Notorious Scoundrels takes back one of Han’s cards', () => {
    const game = command('notorious-scoundrels', [at(CHEWIE, 5, 26), at(HAN, 5, 18)], undefined, {
      mine: { discard: ['ambush', 'sorry-about-the-mess'] },
    });
    expect(game.side(0)).toMatchObject({ hand: ['sorry-about-the-mess'], discard: ['ambush'] });
  });
});

describe('Imperial command cards', () => {
  test('Covert Observation suppresses the units that the enemy’s card orders', () => {
    const game = command(
      'covert-observation',
      [at(VEERS, 5, 30)],
      [at(LEIA, 5, 5), at(B1, 15, 5), at(B1, 20, 5)],
      { against: 'push' },
    ).pick(2);
    expect([orders(game), tokens(game, 'suppression')]).toEqual([
      [1, 2, 3],
      [0, 1, 1, 0],
    ]);
  });

  test('Pinned Down returns the defender’s order to the pool', () => {
    const game = command('pinned-down', [at(VEERS, 5, 30), at('at-st', 5, 18)], [at(LEIA, 20, 18)], {
      against: 'assault',
    })
      .pick(1)
      .attack(2);
    expect([game.unit(2).order, game.side(1).pool]).toEqual(['none', ['commander']]);
  });

  test('Coordinated Fire passes on a spent aim', () => {
    const fire = (aim: number) =>
      command('coordinated-fire', [at(KRENNIC, 5, 26), at(STORM, 5, 18, { aim })], [at(REBELS, 15, 18)])
        .pick(1)
        .attack(2)
        .unit(0).aim;
    expect([fire(1), fire(0)]).toEqual([1, 0]);
  });

  test('Implacable activates Vader again, for a wound and with one action', () => {
    const game = command('implacable', [at(VADER, 5, 18)])
      .pick(0)
      .no()
      .yes()
      .draw('corps')
      .no()
      .draw('commander');
    expect([game.hurt(0), game.unit(0).dodge, game.actionsLeft]).toEqual([1, 2, 1]);
    expect(game.no().state.round).toBe(3);
  });

  test('Vader’s Might hurls a unit by half range, and wounds an enemy', () => {
    const game = command('vaders-might', [at(VADER, 5, 18)], [at(REBELS, 10, 18)])
      .pick(0)
      .act('vaders-might');
    expect(game.whyNotMove(10 + SMALL + 3.1, 18)).not.toBeNull();
    expect(
      game
        .dice('block surge 2blank')
        .to(10 + SMALL + 3, 18)
        .size(1),
    ).toBe(2);
  });

  test('New Ways to Motivate Them buys an action with a wound', () => {
    const game = command('new-ways-to-motivate-them', [at(VADER, 5, 18), at(STORM, 10, 18)])
      .pick(1)
      .pick(1)
      .yes();
    expect([game.size(1), game.actionsLeft]).toEqual([3, 3]);
  });

  test('Fear and Dead Men returns the wounds', () => {
    const game = command('fear-and-dead-men', [at(VADER, 5, 18)], [at(B1, 15, 18)])
      .pick(0)
      .no()
      .draw('corps')
      .attack(0, '2crit');
    expect([game.hurt(0), game.hurt(1)]).toEqual([2, 2]);
  });

  test('Master of Evil suppresses troopers in range 2', () => {
    const game = command('master-of-evil', [at(VADER, 5, 18)], [at(REBELS, 15, 18), at(REBELS, 25, 18)]).pick(
      0,
    );
    expect([game.unit(0).dodge, tokens(game, 'suppression')]).toEqual([1, [0, 3, 0]]);
  });

  test('Darkness Descends stays in play for Reliable 2, or is divulged for Infiltrate and must be played', () => {
    const played = command('darkness-descends', [at(VADER, 5, 18)]).nextRound();
    expect([played.side(0).inPlay, played.unit(0).surge]).toEqual([['darkness-descends'], 2]);
    const game = table({
      at: 'setup',
      me: [reserve(VADER)],
      mine: { hand: ['ambush', 'darkness-descends'] },
    }).card('darkness-descends');
    expect(game.why({ kind: 'card', card: 'ambush' })).toMatch(/must play it/);
    game.card('darkness-descends');
    expect([game.keywords(0).includes('infiltrate'), game.unit(0).surge]).toEqual([true, 0]);
    expect(table({ at: 'setup', me: [reserve(VADER)], mine: { hand: ['ambush'] } }).question.choices).toEqual(
      [{ kind: 'done' }],
    );
  });

  test('Maximum Firepower, Evasive Maneuvers and Imperial Discipline', () => {
    expect(
      command('maximum-firepower', [at(VEERS, 5, 18)], [at(REBELS, 30, 18)])
        .pick(0)
        .no()
        .fireAt(1)
        .rolls('attack'),
    ).toEqual(['4 red']);
    const evasive = command('evasive-maneuvers', [at(VEERS, 5, 30), at('at-st', 5, 18)]);
    expect([evasive.unit(1).dodge, evasive.keywords(1).includes('nimble')]).toEqual([1, true]);
    expect(
      command('imperial-discipline', [at(VEERS, 5, 30), at(STORM, 5, 18, { suppression: 3 })]).unit(1)
        .suppression,
    ).toBe(0);
  });

  test('Voracious Ambition sets three tokens aside, to use in place of draws', () => {
    const me = [
      at(KRENNIC, 5, 30),
      at(STORM, 5, 18),
      at(SNOW, 10, 18),
      at('at-st', 20, 18),
      at('scout-troopers', 30, 18),
    ];
    const game = table({ at: 'command', me, mine: { hand: ['voracious-ambition'] } })
      .dice('heavy corps corps')
      .card('voracious-ambition');
    expect(game.side(0)).toMatchObject({ aside: ['corps', 'corps', 'heavy'], pool: ['specialForces'] });
    expect([game.option('heavy').question.unit, game.side(0).aside]).toEqual([3, ['corps', 'corps']]);
  });

  test('Deploy the Garrison gives standby; Annihilation Looms suppresses all troopers on the table', () => {
    expect(
      tokens(
        command('deploy-the-garrison', [at(KRENNIC, 5, 30), at(STORM, 5, 18)])
          .pick(1)
          .pick(0, 1),
        'standby',
      ),
    ).toEqual([1, 1, 0]);
    const looms = (round: number) =>
      tokens(
        command('annihilation-looms', [at(KRENNIC, 5, 30), reserve(STORM)], undefined, { round }),
        'suppression',
      );
    expect([looms(3), looms(4)]).toEqual([
      [2, 0, 2],
      [3, 0, 3],
    ]);
  });
});

describe('Republic command cards', () => {
  test('Synchronized Offensive orders clones near the vehicle', () => {
    expect(
      orders(
        command('synchronized-offensive', [
          at(OBI_WAN, 5, 30),
          at('barc-speeder', 5, 18),
          at(CLONES, 15, 18),
          at(CLONES, 30, 18),
        ]),
      ),
    ).toEqual([1, 2]);
  });

  test('Air Support is a Beam attack by a commander', () => {
    const game = command('air-support', [at(OBI_WAN, 5, 18)], [at(B1, 28, 18), at(B1, 33, 18)])
      .pick(0)
      .no()
      .yes()
      .fireAt(1)
      .fireAt(2, '', { via: 'beam' });
    expect(game.rolls('attack')).toEqual(['1 red, 2 black', '1 red, 2 black']);
  });

  test('Attack of the Clones gives a surge or removes suppression', () => {
    expect(
      command('attack-of-the-clones', [at(OBI_WAN, 5, 30), at('arc-troopers', 5, 18, { suppression: 1 })])
        .option('1')
        .unit(1),
    ).toMatchObject({ suppression: 0, surge: 0 });
  });

  test('Hello There!, Knowledge and Defense and General Kenobi count the units near by', () => {
    const hello = command(
      'hello-there',
      [at(OBI_WAN, 5, 18)],
      [at(B1, 10, 18), at(B1, 15, 18), at(B1, 25, 18)],
    )
      .option('1')
      .option('3');
    expect([
      hello.unit(0).aim,
      hello.unit(0).standby,
      hello.about,
      hello.keywords(0).includes('nimble'),
    ]).toEqual([1, 1, 'turn', true]);
    const army = [at(OBI_WAN, 10, 18), at(WOOKIEES, 5, 18), at(WOOKIEES, 15, 18)];
    expect(tokens(command('general-kenobi', army).pick(1), 'surge')).toEqual([2, 1, 1, 0]);
    const guard = command('knowledge-and-defense', army, [at(B1, 15 + SMALL, 18)]).pick(0, 1);
    expect(guard.unit(0).dodge).toBe(2);
    expect(guard.pick(1).no().draw('corps').attack(2, 'hit').about).toBe('guard');
  });

  test('Bring It Down! observes twice, and spends a token for Suppressive', () => {
    const game = command('bring-it-down', [at(CODY, 5, 18)], [at(DOOKU, 15, 18)])
      .pick(0)
      .act('observe')
      .act('observe');
    expect([game.unit(1).observation, game.actions.includes('observe')]).toEqual([4, false]);
    expect(game.attack(1).yes().unit(1).suppression).toBe(1);
  });

  test('Have I Ever Let You Down? answers a wound on an ordered unit', () => {
    const game = command('have-i-ever-let-you-down', [at(CODY, 5, 24), at(CLONES, 5, 18)], [at(B1, 15, 18)])
      .pick(0)
      .no()
      .draw('corps')
      .attack(1, 'crit');
    expect([game.question.seat, game.question.unit, game.offered]).toEqual([0, 0, [2]]);
  });

  test('Combined Arms orders two of each kind, and moves clones after a vehicle’s attack', () => {
    const me = [at(CODY, 30, 30), at(CLONES, 5, 24), at(CLONES, 20, 30), at('at-rt-republic', 5, 18)];
    const game = command('combined-arms', me, [at(B1, 15, 18, { observation: 1 })]).pick(0, 1);
    expect(orders(game)).toEqual([0, 1, 3]);
    expect(game.pick(3).attack(4).yes().pick(1).question).toMatchObject({ about: 'move', unit: 1 });
  });

  test('Call Me Captain adds three red dice while Rex holds his order', () => {
    const start = () => command('call-me-captain', [at(REX, 10, 24), at(CLONES, 5, 18)], [at(DOOKU, 15, 18)]);
    expect(start().draw('corps').attack(2).rolls('attack')).toEqual(['3 red, 4 black']);
    expect(start().pick(0).no().pick(2).no().draw('corps').attack(2).rolls('attack')).toEqual(['4 black']);
  });

  test('Take That, Clankers! lengthens the range of clones that aim', () => {
    const game = command('take-that-clankers', [at(REX, 5, 30), at(CLONES, 5, 18)], [at(B1, 28, 18)])
      .pick(1)
      .pick(1);
    expect([game.actions.includes('attack'), game.act('aim').actions.includes('attack')]).toEqual([
      false,
      true,
    ]);
  });

  test('a grenade that Take That, Clankers! lengthens is no longer a range 1 weapon', () => {
    const aimed = (card: string) =>
      command(card, [at(REX, 5, 18, { upgrades: ['impact-grenades'] })], [at('t-47-airspeeder', 11, 18)])
        .pick(0)
        .act('aim')
        .act('attack')
        .why({ kind: 'attack', target: 1, arms: [{ mini: 0, weapon: 'Impact Grenade' }] });
    expect([aimed('take-that-clankers'), aimed('push')]).toEqual([null, expect.stringMatching(/immune/)]);
  });

  test('We’re Not Programmed gives Rex surges, Inspire and a free Recover', () => {
    const game = command('were-not-programmed', [at(REX, 5, 30, { suppression: 3 })]).pick(0);
    expect([
      game.unit(0).surge,
      game.unit(0).suppression,
      game.actionsLeft,
      game.keywords(0).includes('inspire'),
    ]).toEqual([2, 0, 2, true]);
  });
});

describe('Separatist command cards', () => {
  test('Mechanized Incursion, Orbital Strike and Roger, Roger!', () => {
    expect(
      orders(
        command('mechanized-incursion', [at(GRIEVOUS, 5, 30), at('aat-battle-tank', 5, 18), at(B1, 15, 18)]),
      ),
    ).toEqual([1, 2]);
    const strike = command('orbital-strike', [at(T_SERIES, 5, 18)], [at(LEIA, 30, 18)])
      .pick(0)
      .no()
      .yes()
      .fireAt(1);
    expect([strike.rolls('attack'), strike.unit(1).suppression]).toEqual([['2 red, 2 black'], 1]);
    expect(
      command('roger-roger', [at(GRIEVOUS, 5, 30), at(B1, 15, 18)])
        .option('1')
        .unit(1).surge,
    ).toBe(1);
  });

  test('Fear, Surprise, Intimidation uses both weapons, from within a melee', () => {
    const game = command(
      'fear-surprise-intimidation',
      [at(DOOKU, 5, 18)],
      [at(LEIA, 5 + SMALL, 18), at(HAN, 12, 24)],
    )
      .pick(0)
      .attack(1)
      .fireAt(2);
    expect([game.rolls('attack'), tokens(game, 'suppression')]).toEqual([
      ['5 red', '6 black'],
      [0, 2, 3],
    ]);
  });

  test('Double the Fall trades Dooku’s order for two of the enemy’s', () => {
    const game = command(
      'double-the-fall',
      [at(DOOKU, 5, 18)],
      [at(LEIA, 10, 18), at(REBELS, 15, 18), at(REBELS, 30, 18)],
      { against: 'assault' },
    )
      .pick(1, 2)
      .yes();
    expect(orders(game.pick(1, 2))).toEqual([3]);
  });

  test('You Disappoint Me steers the trooper that Dooku shot', () => {
    const game = command('you-disappoint-me', [at(DOOKU, 5, 18)], [at(LEIA, 12, 18)])
      .pick(0)
      .attack(1);
    expect([game.unit(0).dodge, game.question.seat, game.to(17.9, 18).unit(1).minis[0]!.x]).toEqual([
      1,
      0,
      expect.closeTo(17.9),
    ]);
  });

  test('Trained in Your Jedi Arts attacks each enemy in range 1', () => {
    const foe = [at(LEIA, 5 + SMALL, 18), at(HAN, 5, 23), at(LUKE, 15, 18)];
    const game = command('trained-in-your-jedi-arts', [at(GRIEVOUS, 5, 18)], foe)
      .pick(0)
      .no();
    expect([game.unit(0).dodge, game.keywords(0).includes('disengage'), game.offered]).toEqual([
      1,
      true,
      [1, 2],
    ]);
    expect(game.fireAt(1).fireAt(2).rolls('attack')).toEqual([
      '1 red, 2 black, 1 white',
      '1 red, 2 black, 1 white',
    ]);
  });

  test('Supreme Commander spreads surges, and Crush Them! counts the fallen', () => {
    const game = command('supreme-commander', [
      at(GRIEVOUS, 5, 18),
      at(WOOKIEES, 20, 18),
      at(WOOKIEES, 25, 18),
    ]).pick(0, 1);
    expect([tokens(game, 'surge'), game.keywords(0).includes('ruthless')]).toEqual([[1, 1, 1, 0], true]);
    expect(
      command(
        'crush-them',
        [at(GRIEVOUS, 5, 18)],
        [at(LEIA, 30, 4), at(REBELS, 20, 18, { wounds: 4 }), at(REBELS, 25, 18, { wounds: 4 })],
      ).unit(0).surge,
    ).toBe(2);
  });
});
