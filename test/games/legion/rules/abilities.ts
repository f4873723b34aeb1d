import { describe, expect, test } from 'vitest';
import { grant } from '../../../../src/games/legion/rules/kit.ts';
import { legion } from '../../../../src/games/legion/game.ts';
import type { Keyword } from '../../../../src/games/legion/content/index.ts';
import {
  at,
  B1,
  CHEWIE,
  CLONES,
  CODY,
  command,
  DOOKU,
  type Entry,
  HAN,
  KRENNIC,
  LEIA,
  LUKE,
  OBI_WAN,
  REBELS,
  reserve,
  shoot,
  SMALL,
  SNOW,
  STORM,
  Table,
  table,
  VADER,
  VEERS,
  WOOKIEES,
} from './table.ts';

const T_SERIES = 't-series-tactical-droid';
const orders = (game: Table) => game.state.units.flatMap(({ id, order }) => (order === 'up' ? id : []));
const phaseStart = (...me: Entry[]) => table({ at: 'activation', round: 2, me });

/** For keywords that no unit is printed with. */
function given(game: Table, id: number, keyword: Keyword) {
  const state = legion.clone(game.state);
  grant(state.units[id]!, { keywords: [keyword], traits: [], until: 'game' });
  return new Table(state);
}

describe('keywords and upgrades of the Command Phase', () => {
  test('Coordinate chains through units in range 1; some upgrades reach range 2', () => {
    const line = (upgrades: string[]) => [
      at(LEIA, 2, 2),
      at(B1, 5, 18, { upgrades }),
      at(B1, 12, 18),
      at(B1, 19, 18),
      at(B1, 27, 18),
    ];
    expect(orders(command('ambush', line([])).pick(1))).toEqual([1, 2, 3]);
    expect(
      command('ambush', line(['oom-series-battle-droid']).with(3, at(B1, 17, 18))).pick(1).offered,
    ).toEqual([2, 3]);
  });

  test('undeployed allies are in range of each other', () => {
    expect(
      orders(command('ambush', [reserve(LEIA), reserve(B1), reserve(B1), at(B1, 5, 18)]).pick(1)),
    ).toEqual([1, 2]);
  });

  test('Direct and Entourage order one unit of their kind in range 2', () => {
    expect(
      orders(
        command('ambush', [
          at(CODY, 5, 18),
          at(CLONES, 10, 18),
          at('barc-speeder', 15, 18),
          at('barc-speeder', 30, 18),
        ]).pick(0),
      ),
    ).toEqual([0, 2]);
    expect(
      orders(
        command('ambush', [
          at(KRENNIC, 5, 18),
          at(STORM, 10, 18),
          at('imperial-death-troopers', 15, 18),
        ]).pick(0),
      ),
    ).toEqual([0, 2]);
  });

  test('an order brings Target’s aim, Defend’s dodge, Fire Support’s standby and Disciplined’s calm', () => {
    const ordered = (unit: Entry) =>
      command('ambush', [at(LEIA, 2, 2), unit])
        .pick(1)
        .unit(1);
    expect(ordered(at('clone-commandos', 5, 18)).aim).toBe(1);
    expect(ordered(at(CLONES, 5, 18, { upgrades: ['clone-captain'] })).dodge).toBe(1);
    expect(ordered(at('df-90-mortar-trooper', 5, 18)).standby).toBe(1);
    expect(ordered(at('imperial-death-troopers', 5, 18, { suppression: 2 })).suppression).toBe(1);
  });

  test('Cunning wins a tie with the unit’s own card, unless both cards have it', () => {
    const tie = (card: string, foe: string, against: string) =>
      command(card, [at(KRENNIC, 5, 30)], [at(foe, 5, 5)], { against }).rolls('priority').length;
    expect(
      command('voracious-ambition', [at(KRENNIC, 5, 30)], [at(LEIA, 5, 5)], { against: 'ambush' }).state
        .priority,
    ).toBe(0);
    expect([
      tie('ambush', LEIA, 'ambush'),
      tie('voracious-ambition', DOOKU, 'fear-surprise-intimidation'),
    ]).toEqual([1, 1]);
  });

  test('an uplink orders its own unit, even under a jammer; a hacked unit follows an enemy’s order', () => {
    const foe = [at(SNOW, 10, 18, { upgrades: ['comms-jammer'] })];
    const game = command('ambush', [at(LEIA, 2, 2), at(REBELS, 5, 18, { upgrades: ['hq-uplink'] })], foe);
    expect(orders(game)).toEqual([0]);
    expect(orders(game.yes())).toEqual([0, 1]);
    expect(
      orders(command('ambush', [at(LEIA, 5, 18)], [at(SNOW, 10, 18, { upgrades: ['hacked-comms-unit'] })])),
    ).toEqual([0, 1]);
    const seized = command('ambush', [
      at(LEIA, 2, 2, { upgrades: ['seize-the-initiative'] }),
      at(REBELS, 5, 18),
    ])
      .pick(1)
      .yes();
    expect([orders(seized), seized.seen(0).upgrades[0]!.turned]).toEqual([[0, 1], true]);
  });

  test('a Field Commander’s token leads an army that has no commander', () => {
    const army = table({
      at: 'command',
      me: [at('at-st', 10, 18, { tags: ['fieldCommand'] }), at(STORM, 20, 18, { suppression: 3 })],
      mine: { hand: ['ambush'] },
    });
    const game = given(army, 0, { name: 'fieldCommander' }).card('ambush');
    expect([game.side(0).commander, game.seen(1).morale]).toEqual([0, 'suppressed']);
    expect(game.nextRound().unit(1).rank).toBe('corps');
  });

  test('a detachment deploys as its parent can', () => {
    const before = table({
      at: 'setup',
      me: [reserve('scout-troopers'), reserve('scout-troopers-strike-team')],
      mine: { advantage: 'fortified-position' },
    });
    expect(before.keywords(1)).not.toContain('infiltrate');
    expect(given(before, 0, { name: 'infiltrate' }).no().keywords(1)).toContain('infiltrate');
  });
});

describe('keywords and upgrades of the Activation Phase', () => {
  test('Reliable, Independent and Retinue give tokens as it starts', () => {
    expect(phaseStart(at(CLONES, 5, 18)).unit(0).surge).toBe(1);
    expect(
      [undefined, 'up' as const].map(
        (order) => phaseStart(at('black-sun-enforcers', 5, 18, { order })).unit(0).aim,
      ),
    ).toEqual([1, 0]);
    expect(
      phaseStart(at('ig-100-magnaguard', 5, 18), at(DOOKU, 15, 18))
        .option('1')
        .unit(0).dodge,
    ).toBe(1);
    expect(phaseStart(at('ig-100-magnaguard', 5, 18), at(DOOKU, 25, 18)).about).toBe('turn');
  });

  test.each([
    [VEERS, 'spotter', 'aim'],
    [LEIA, 'takeCover', 'dodge'],
    [T_SERIES, 'bolster', 'surge'],
  ] as const)('%s’s %s gives %s tokens to two allies in range 2', (id, action, token) => {
    const game = table({ me: [at(id, 5, 18), at(STORM, 10, 18), at(STORM, 18, 18), at(STORM, 19, 28)] })
      .pick(0)
      .act(action);
    expect(game.offered).toEqual([0, 1, 2]);
    game.pick(1, 2);
    expect([game.state.units.map((unit) => unit[token]), game.actionsLeft]).toEqual([[0, 1, 1, 0, 0], 1]);
  });

  test('Guidance gives a ground vehicle a free action other than an attack', () => {
    const game = table({ me: [at(VEERS, 5, 18), at('at-st', 12, 18)], foe: [at(REBELS, 25, 18)] })
      .pick(0)
      .act('guidance');
    expect([game.question.unit, game.actions]).toEqual([1, ['aim', 'dodge', 'move', 'recover', 'standby']]);
    expect(game.move(16, 18).unit(1)).toMatchObject({ order: 'up', minis: [{ x: expect.closeTo(16) }] });
  });

  test('Inspire removes suppression from other allies, and Demoralize adds it to enemies', () => {
    const game = table({ me: [at(LEIA, 5, 18, { suppression: 1 }), at(REBELS, 10, 18, { suppression: 3 })] })
      .pick(0)
      .no();
    expect([game.unit(0).suppression, game.unit(1).suppression]).toEqual([1, 1]);
    expect(
      table({ me: [at(VADER, 5, 18, { upgrades: ['fear'] })], foe: [at(REBELS, 15, 18)] })
        .pick(0)
        .unit(1).suppression,
    ).toBe(1);
  });

  test('Ready gives an aim on standby, and Sentinel watches to range 3', () => {
    expect(
      table({ me: [at('imperial-death-troopers', 5, 18)] })
        .pick(0)
        .act('standby')
        .unit(0).aim,
    ).toBe(1);
    const wakes = (upgrades: string[]) =>
      table({ me: [at(STORM, 5, 18)], foe: [at(REBELS, 22, 18, { standby: 1, upgrades })] })
        .pick(0)
        .act('aim').about;
    expect([wakes([]), wakes(['overwatch'])]).toEqual(['action', 'standby']);
  });

  test('Indomitable rallies with red dice; Strict Orders drops a token in place of rolling', () => {
    expect(
      table({ me: [at(WOOKIEES, 5, 18, { suppression: 2 })] })
        .pick(0)
        .rolls('rally'),
    ).toEqual(['2 red']);
    const game = table({
      me: [at(STORM, 5, 18, { suppression: 1 }), at(VEERS, 30, 30, { upgrades: ['strict-orders'] })],
    }).pick(0);
    expect([game.rolls('rally'), game.unit(0).suppression]).toEqual([[], 0]);
  });

  test('Dauntless and Compel buy a suppressed unit a free move', () => {
    const dauntless = table({ me: [at('black-sun-enforcers', 5, 18, { suppression: 1 })] })
      .pick(0)
      .yes()
      .to(9, 18);
    expect([dauntless.unit(0).suppression, dauntless.actionsLeft]).toEqual([2, 1]);
    const compelled = (id: string) =>
      table({ me: [at(id, 5, 18, { suppression: 2 }), at(VADER, 15, 18)] }).pick(0).about;
    expect([STORM, 'scout-troopers', B1].map(compelled)).toEqual(['may', 'action', 'action']);
  });

  test('Self-Preservation borrows no courage; Inspiring Presence lends it to range 4', () => {
    const morale = (id: string, commander: Entry) =>
      table({ me: [at(id, 5, 18, { suppression: 2 }), commander] }).seen(0).morale;
    expect(morale('pyke-syndicate-foot-soldiers', at(LEIA, 10, 18))).toBe('panicked');
    expect(morale(REBELS, at(LEIA, 30, 18, { upgrades: ['inspiring-presence'] }))).toBe('suppressed');
  });

  describe('AI', () => {
    const shaken = (x: number) =>
      table({ me: [at(B1, 5, 18, { suppression: 1, order: 'pool' })], foe: [at(VADER, x, 18)] }).draw(
        'corps',
      );

    test('binds a suppressed unit that has no order to its listed action', () => {
      const game = shaken(20).act('aim');
      expect([game.actions, game.why({ kind: 'done' })]).toEqual([
        ['attack'],
        'By its AI, the unit must attack.',
      ]);
      expect(shaken(20).attack(1).actions).toContain('dodge');
      expect(
        table({ me: [at(B1, 5, 18, { suppression: 1 })], foe: [at(VADER, 20, 18)] })
          .pick(0)
          .act('aim').actions,
      ).toContain('dodge');
    });

    test('costs an action if that cannot be made', () => {
      expect(shaken(34).act('aim').about).toBe('turn');
    });

    test('binds a damaged vehicle, which does not roll, and one that has lost half of its miniatures', () => {
      const tank = table({
        me: [at('aat-battle-tank', 5, 18, { wounds: 6, order: 'pool' })],
        foe: [at(VADER, 20, 18)],
      }).draw('heavy');
      expect([tank.rolls('damage'), tank.act('aim').actions]).toEqual([[], ['attack']]);
      expect(
        table({ me: [at('stap-riders', 5, 18, { minis: 1, order: 'pool' })] })
          .draw('support')
          .act('aim').actions,
      ).toEqual(['dodge']);
    });
  });

  test('Teamwork shares aim and dodge tokens both ways, in range 2', () => {
    const pair = (x: number) => table({ me: [at(HAN, 5, 18), at(CHEWIE, x, 18)] });
    expect([
      pair(15).pick(0).act('aim').unit(1).aim,
      pair(15).pick(1).act('dodge').unit(0).dodge,
      pair(25).pick(0).act('aim').unit(1).aim,
    ]).toEqual([1, 1, 0]);
  });

  test('Master of the Force readies a Force card as the activation ends', () => {
    const game = table({
      me: [at(VADER, 5, 18, { upgrades: ['force-reflexes', 'force-choke'] })],
      foe: [at(REBELS, 10, 18), at(LEIA, 10, 24)],
    }).pick(0);
    game.act('force-reflexes').act('force-choke');
    expect([game.hurt(1), game.unit(1).suppression]).toEqual([1, 0]);
    expect(
      game
        .no()
        .card('force-choke')
        .seen(0)
        .upgrades.map(({ turned }) => turned),
    ).toEqual([true, false]);
  });

  test('Force Push steers an enemy out of a melee, and wakes none of the pusher’s standbys', () => {
    const me = [at(DOOKU, 5, 18, { upgrades: ['force-push'] }), at(B1, 10, 26, { standby: 1 })];
    const game = table({ me, foe: [at(LUKE, 5 + SMALL, 18)] })
      .pick(0)
      .act('force-push');
    expect([game.question.seat, game.whyNotMove(11, 18)]).toEqual([
      0,
      expect.stringMatching(/does not reach/),
    ]);
    expect([game.to(10, 18).about, game.seen(0).inMeleeWith]).toEqual(['action', []]);
  });

  test('Jedi Mind Trick suppresses, and Force Guidance gives surges', () => {
    const game = table({
      me: [at(OBI_WAN, 5, 18, { upgrades: ['jedi-mind-trick', 'force-guidance'] }), at(CLONES, 5, 26)],
      foe: [at(B1, 15, 18)],
    }).pick(0);
    game.act('jedi-mind-trick').act('force-guidance');
    expect([game.unit(2).suppression, game.unit(0).surge, game.unit(1).surge]).toEqual([2, 1, 1]);
  });

  test('Force Barrier stops two hits or a crit', () => {
    const barred = (dice: string) =>
      shoot(
        at(B1, 5, 18),
        [at(REBELS, 15, 18), at(LUKE, 20, 18, { upgrades: ['force-barrier'] })],
        dice,
      ).results.at(-1);
    expect([barred('crit 3hit'), barred('2crit')]).toEqual(['effect: 1+1', 'effect: 1+0']);
  });

  test('Treat restores a miniature lost this round, as often as its capacity', () => {
    const game = shoot(at(B1, 5, 18), at(CLONES, 15, 18, { upgrades: ['clone-medic'] }), '2crit')
      .no()
      .pick(1);
    const id = game.actions.find((action) => action.startsWith('treat'))!;
    expect([game.size(1), game.act(id).size(1)]).toEqual([3, 4]);
    expect(
      game
        .nextRound()
        .idleUntil(({ about, question }) => about === 'action' && question.unit === 1)
        .whyNot(id),
    ).toMatch(/no capacity/);
  });

  test('Repair removes a wound or the damage token, which never comes back', () => {
    const me = [
      at(REBELS, 5, 18, { upgrades: ['astromech-droid'] }),
      at('at-rt-rebels', 10, 18, { wounds: 4 }),
    ];
    const game = table({ me, foe: [at(B1, 25, 18)] })
      .pick(0)
      .act('repair:0')
      .option('damage')
      .no();
    expect(game.pick(2).attack(1, 'crit').unit(1)).toMatchObject({ damage: 0, figures: [{ wounds: 5 }] });
  });

  test('a noncombatant adds no dice and falls after the others; an upgrade’s rules fall with its miniature', () => {
    expect(
      shoot(at(REBELS, 5, 18, { upgrades: ['2-1b-medical-droid'] }), at(B1, 15, 18)).rolls('attack'),
    ).toEqual(['4 black']);
    const game = shoot(
      at(B1, 5, 18),
      at(REBELS, 15, 18, { upgrades: ['2-1b-medical-droid', 'z-6-trooper'] }),
      '4crit',
    );
    expect(game.unit(1).figures.map(({ from }) => from)).toEqual([-1, 0]);
    expect(
      shoot(at(B1, 5, 18), at(REBELS, 15, 18, { upgrades: ['2-1b-medical-droid'] }), '4crit').keywords(1),
    ).not.toContain('treat');
  });

  test('an officer leads the unit and adds courage; a captain keeps it from being suppressed', () => {
    const officer = table({ me: [at(STORM, 5, 18, { upgrades: ['imperial-officer'] })] });
    expect([officer.unit(0).figures[0]!.from, officer.seen(0).courage]).toEqual([0, 2]);
    const captain = table({ me: [at(STORM, 5, 18, { upgrades: ['stormtrooper-captain'], suppression: 1 })] })
      .pick(0)
      .yes();
    expect([captain.rolls('rally'), captain.actionsLeft, captain.act('recover').unit(0).suppression]).toEqual(
      [[], 2, 1],
    );
  });

  test('Self-Destruct needs half its wounds, and strikes friend and foe in range 1', () => {
    const spider = (wounds: number) =>
      table({
        me: [at('dsd1-dwarf-spider-droid', 10, 18, { wounds }), at(B1, 5, 18)],
        foe: [at(LEIA, 15, 18), at(HAN, 25, 18)],
      }).pick(0);
    expect(spider(2).actions).not.toContain('selfDestruct');
    const game = spider(3).dice('crit 2blank  crit surge hit').act('selfDestruct');
    expect([game.size(0), game.hurt(1), game.hurt(2), game.unit(2).suppression, game.hurt(3)]).toEqual([
      0, 1, 2, 1, 0,
    ]);
  });

  test('smoke gives cover both ways until the End Phase', () => {
    const game = table({
      me: [at(STORM, 5, 18, { upgrades: ['smoke-grenades'] })],
      foe: [at(REBELS, 20, 18)],
    })
      .pick(0)
      .act('smoke-grenades');
    expect(game.why({ kind: 'place', at: { x: 11.5, y: 18 } })).toMatch(/completely within/);
    expect(game.place(8, 18).attack(1).cover).toBe(1);
    expect(game.no().pick(1).attack(0).cover).toBe(1);
    expect(game.nextRound().state.markers).toEqual([]);
  });

  test('a cached token is spent like the unit’s own, and outlasts the round', () => {
    const supplied = at(STORM, 15, 18, { upgrades: ['prepared-supplies'] });
    expect(shoot(at(B1, 5, 18), supplied, 'hit').unit(1)).toMatchObject({
      cachedDodge: 0,
      figures: { length: 4 },
    });
    expect(
      table({ me: [supplied] })
        .nextRound()
        .unit(0).cachedDodge,
    ).toBe(1);
  });

  test('a two-sided card is flipped on deploying, by Reconfigure, or by its own rule', () => {
    const deployed = table({ me: [reserve('imperial-death-troopers', { upgrades: ['e-11d-config'] })] })
      .pick(0)
      .move(18, 33)
      .yes();
    expect(deployed.seen(0).upgrades[0]!.flipped).toBe(true);
    expect(deployed.act('recover').yes().seen(0).upgrades[0]!.flipped).toBe(false);
    const shielded = table({ me: [at(WOOKIEES, 5, 18, { upgrades: ['battle-shield-wookiee'] })] }).pick(0);
    expect(legion.scene(shielded.state, 0).prompt!.title).toMatch(/shield to its other side\?$/);
    shielded.yes();
    expect([shielded.seen(0).speed, shielded.keywords(0).includes('armor')]).toEqual([1, true]);
  });

  test('Improvised Orders draws a second token and returns one', () => {
    const me = [
      at(LEIA, 5, 18, { upgrades: ['improvised-orders'], order: 'pool' }),
      at(REBELS, 10, 18, { order: 'pool' }),
    ];
    const game = table({ me }).draw('corps').dice('commander').yes().option('commander');
    expect([game.question.unit, game.side(0).pool]).toEqual([0, ['corps']]);
  });

  test('Vigilance keeps one dodge token; Endurance drops a suppression token', () => {
    const game = table({
      at: 'end',
      me: [at(LEIA, 5, 18, { upgrades: ['vigilance'] }), at(WOOKIEES, 10, 18, { dodge: 2 })],
      foe: [at(VEERS, 30, 4)],
    });
    expect([game.state.round, game.unit(1).dodge]).toEqual([2, 1]);
    expect(
      table({ me: [at(LUKE, 5, 18, { upgrades: ['endurance'], suppression: 2, order: 'down' })] })
        .nextRound()
        .unit(0).suppression,
    ).toBe(0);
  });

  test('Emergency Stims puts off two wounds; Katarn armour suffers one', () => {
    const game = shoot(at(B1, 5, 18), at(LUKE, 15, 18, { upgrades: ['emergency-stims'] }), '3crit').count(2);
    expect([game.hurt(1), game.no().pick(1).no().hurt(1)]).toEqual([1, 3]);
    expect(
      shoot(
        at(B1, 5, 18),
        at('clone-commandos', 15, 18, { upgrades: ['katarn-pattern-armor'], shield: 0 }),
        '3crit',
      )
        .yes()
        .hurt(1),
    ).toBe(1);
  });

  test('Tenacity, On the Hunt, Up Close and Personal, Anger and Duck and Cover act in an attack', () => {
    const tenacious = (wounds: number) =>
      shoot(at(VADER, 5, 18, { upgrades: ['tenacity'], wounds }), at(LEIA, 5 + SMALL, 18)).rolls('attack');
    expect([tenacious(0), tenacious(1)]).toEqual([['6 red'], ['7 red']]);
    expect(
      [0, 1].map(
        (wounds) =>
          shoot(at(STORM, 5, 18, { upgrades: ['on-the-hunt'] }), at(LEIA, 15, 18, { wounds })).rolls('reroll')
            .length,
      ),
    ).toEqual([0, 1]);
    expect(
      [15, 20].map(
        (x) =>
          shoot(at(STORM, 5, 18, { upgrades: ['up-close-and-personal'] }), at(LEIA, x, 18)).unit(0).dodge,
      ),
    ).toEqual([1, 0]);
    expect(shoot(at(B1, 5, 18), at(VADER, 15, 18, { upgrades: ['anger'] }), '2crit').unit(1).aim).toBe(1);
    expect(
      shoot(at(B1, 5, 18), at(REBELS, 15, 18, { upgrades: ['duck-and-cover'] }), 'hit')
        .yes()
        .rolls('cover'),
    ).toEqual(['1 white']);
  });

  test('generators add dice and a keyword to a Fixed weapon; a pilot converts surges', () => {
    const gun = (upgrade: string) =>
      shoot(at('e-web-heavy-blaster-team', 5, 18, { upgrades: [upgrade] }), at(LEIA, 15, 18));
    expect(gun('overcharged-generator').rolls('attack')).toEqual(['1 red, 3 black, 2 white']);
    expect([gun('barrage-generator').rolls('attack'), gun('barrage-generator').unit(1).suppression]).toEqual([
      ['1 red, 2 black, 4 white'],
      1,
    ]);
    expect(
      shoot(
        at('at-st', 5, 18, { upgrades: ['imperial-hammers-elite-armor-pilot'] }),
        at(LEIA, 15, 18),
        'surge',
      ).results,
    ).toEqual(['surges: 0+1']);
  });

  test('Offensive Push lasts for one move; Ascension Cables for one activation; Extra Supplies readies one', () => {
    const game = table({
      me: [at(STORM, 5, 18, { upgrades: ['offensive-push', 'ascension-cables', 'extra-supplies'] })],
    }).pick(0);
    game.act('offensive-push').act('ascension-cables').move(8, 18);
    expect(game.keywords(0)).toContain('scale');
    game.move(11, 18).yes().card('offensive-push');
    expect([game.unit(0).aim, game.keywords(0).includes('scale')]).toEqual([1, false]);
    expect(game.seen(0).upgrades.map(({ turned }) => turned)).toEqual([false, true, true]);
  });

  test('Into the Fray, a specialist and a transponder give tokens', () => {
    expect(
      table({ me: [at(STORM, 5, 18)], foe: [at(REBELS, 10, 18, { upgrades: ['into-the-fray'] })] })
        .pick(0)
        .unit(1).surge,
    ).toBe(1);
    expect(
      table({ me: [at(STORM, 5, 18, { upgrades: ['stormtrooper-specialist'] })] })
        .pick(0)
        .act('stormtrooper-specialist')
        .option('1')
        .unit(0).surge,
    ).toBe(1);
    expect(
      table({ me: [at(REBELS, 5, 18, { upgrades: ['rebel-trooper-specialist'] })] })
        .pick(0)
        .act('rebel-trooper-specialist')
        .option('0')
        .unit(0),
    ).toMatchObject({ dodge: 1, aim: 0, surge: 0 });
    const radio = (order: 'up' | 'pool') =>
      table({ me: [at(STORM, 5, 18, { upgrades: ['emergency-transponder'], order })] });
    expect([radio('pool').draw('corps').yes().option('0').unit(0).aim, radio('up').pick(0).about]).toEqual([
      1,
      'action',
    ]);
  });

  test('Disengage moves at full speed from one foe; Ruthless trades a wound for a free action', () => {
    const engaged = table({ me: [at(LEIA, 10, 18)], foe: [at(VEERS, 10 + SMALL, 18)] });
    expect(given(engaged, 0, { name: 'disengage' }).pick(0).move(4.1, 18).actions).toContain('attack');
    const game = given(table({ me: [at(VEERS, 5, 18), at(STORM, 10, 18)] }), 0, { name: 'ruthless' })
      .pick(1)
      .yes()
      .act('aim');
    expect([game.size(1), game.unit(1).aim, game.actionsLeft]).toEqual([3, 1, 2]);
  });
});
