import { describe, expect, test } from 'vitest';
import { FILLER, board } from '../board.ts';

const MARINE = 'Battlefield Marine';
const THUG = FILLER;

describe('Cards that mean one opponent', () => {
  test('Timely Reinforcements counts the resources of the chosen one', () => {
    const { me } = board({
      me: { hand: ['Timely Reinforcements'] },
      foe: { resources: 8 },
      third: { resources: 5 },
    });
    me.play('Timely Reinforcements').option('third');
    expect(me.space).toEqual(['X-Wing', 'X-Wing']);
  });

  test('Bazine Netal is asked once: the player whose hand she sees discards and draws', () => {
    const { me, foe, third } = board({
      me: { hand: ['Bazine Netal'] },
      foe: { hand: [MARINE] },
      third: { hand: ['Wampa', MARINE] },
    });
    me.play('Bazine Netal').option('third').pick('Wampa');
    expect([foe.hand, third.hand]).toEqual([[MARINE], [MARINE, THUG]]);
    expect([me, foe].map(({ sees }) => sees.seats[2]!.hand.known.length)).toEqual([1, 0]);
  });

  test('Air Superiority hits a unit of the opponent that it was compared with', () => {
    const { me } = board({
      me: { hand: ['Air Superiority'], space: ['Cartel Spacer'] },
      foe: { ground: [MARINE], space: ['Cartel Spacer'] },
      third: { ground: ['Wampa'] },
    });
    me.play('Air Superiority').option('third');
    expect(me).toBeOffered(['Wampa']);
    me.pick('Wampa');
  });

  test('Trade Route Taxation binds only the chosen one', () => {
    const side = { hand: ['Open Fire'] };
    const { me, foe, third } = board({
      me: { hand: ['Trade Route Taxation'], ground: [MARINE] },
      foe: side,
      third: side,
    });
    me.play('Trade Route Taxation').option('third');
    expect(foe.playable).toEqual(['Open Fire']);
    foe.pass();
    expect(third.playable).toEqual([]);
  });

  test('Moff Gideon taxes only the one whose base he hit', () => {
    const [gideon, side] = ['Moff Gideon, I Know Everything', { hand: [THUG] }];
    const { me, foe, third } = board({ me: { ground: [gideon] }, foe: side, third: side });
    me.attack(gideon, third.base);
    expect(foe.costOf(THUG)).toBe(2);
    foe.pass();
    expect(third.costOf(THUG)).toBe(3);
  });

  test('I Had No Choice moves neither unit if the chosen one leaves without choosing', () => {
    const { me, foe, third } = board({
      me: { hand: ['I Had No Choice'] },
      third: { ground: ['Wampa', MARINE] },
    });
    me.play('I Had No Choice').pick('Wampa', MARINE).option('foe');
    foe.concede();
    expect(third.ground).toEqual(['Wampa', MARINE]);
  });

  test('a condition about “an opponent” holds for any one, but not for two added up', () => {
    const drawn = (foe: string[], third: string[]) => {
      const { me } = board({
        me: { hand: ['Old Access Codes'], ground: [MARINE] },
        foe: { ground: foe },
        third: { ground: third },
      });
      return me.play('Old Access Codes', me.unit(MARINE)).hand.length;
    };
    expect([drawn([], [THUG, THUG]), drawn([THUG], [THUG])]).toEqual([1, 0]);
  });

  test('“the defending player” is the one attacked', () => {
    const { me, foe, third } = board({
      me: { ground: [{ card: 'Guardian of the Whills', upgrades: ['Fallen Lightsaber'] }] },
      foe: { ground: [MARINE] },
      third: { ground: [MARINE] },
    });
    me.attack('Guardian of the Whills', third.base);
    expect([foe, third].map((player) => player.unit(MARINE).damage)).toEqual([0, 1]);
  });
});

describe('Cards that reach every player', () => {
  const impropriety = (third: string[]) =>
    board({
      me: { hand: ['Impropriety Among Thieves'], ground: [THUG] },
      foe: { ground: [MARINE] },
      third: { ground: third },
    });

  test('Impropriety Among Thieves gives each player the unit on their right, until the regroup phase', () => {
    const { game, me, foe, third } = impropriety(['Wampa']);
    me.play('Impropriety Among Thieves').pick(THUG, MARINE, 'Wampa');
    expect([me.ground, foe.ground, third.ground]).toEqual([['Wampa'], [THUG], [MARINE]]);
    game.endPhase();
    expect([me.ground, foe.ground, third.ground]).toEqual([[THUG], [MARINE], ['Wampa']]);
  });

  test('Impropriety Among Thieves does nothing unless each player has a ready unit', () => {
    const { me, foe } = impropriety([]);
    me.play('Impropriety Among Thieves').pick(THUG, MARINE);
    expect([me.ground, foe.ground]).toEqual([[THUG], [MARINE]]);
  });

  test('11.3.3 what Impropriety Among Thieves lent goes back after its player is eliminated', () => {
    const { game, me, foe, third } = impropriety(['Wampa']);
    me.play('Impropriety Among Thieves').pick(THUG, MARINE, 'Wampa').concede();
    game.endPhase();
    expect([foe.ground, third.ground, third.discard]).toEqual([[MARINE], [], ['Wampa']]);
  });

  test('Devastator’s player splits 4 damage for each opponent, and it all lands at once', () => {
    const devastator = 'Devastator, Hunting the Rebellion';
    const { game, me, foe, third } = board({
      me: { hand: [devastator] },
      foe: { ground: ['Wampa'] },
      third: { ground: [MARINE] },
    });
    me.play(devastator);
    expect(me).toBeOffered(['Wampa', foe.base]);
    me.pick('Wampa', 'Wampa', 'Wampa', foe.base);
    expect([game.promptFor(0)!.title.slice(0, 9), foe.base.damage]).toEqual(['Player 3:', 0]);
    me.pick(MARINE, third.base, third.base, third.base);
    expect([foe.unit('Wampa'), foe.base, third.unit(MARINE), third.base].map(({ damage }) => damage)).toEqual(
      [3, 1, 1, 3],
    );
  });

  test('K-2SO’s player chooses for each opponent', () => {
    const { game, me, foe, third } = board({
      me: { hand: ['Vanquish'], ground: ["K-2SO, Cassian's Counterpart"] },
      third: { hand: [MARINE] },
    });
    me.play('Vanquish').pick('K-2SO').option('third');
    expect(game.promptFor(0)!.title).toBe('Player 3: Choose one.');
    me.option('discard');
    third.pick(MARINE);
    me.option('3 damage');
    expect([foe.base.damage, third.base.damage, third.hand]).toEqual([3, 0, []]);
  });

  test('Lom Pyke hears every opponent, in player order, before he gives any token', () => {
    const [lom, side] = ['Lom Pyke, Making a Withdrawal', { base: { damage: 6 } }];
    const { me, foe, third, fourth } = board({
      me: { hand: [lom], ground: [MARINE] },
      foe: side,
      third: side,
      fourth: side,
    });
    me.play(lom);
    foe.accept();
    third.decline();
    fourth.accept();
    me.pick(MARINE, MARINE);
    expect([foe, third, fourth].map(({ base }) => base.damage)).toEqual([1, 6, 1]);
    expect(me.unit(MARINE).stats).toBe('7/7');
  });

  test('Reveal Intentions has each player discard from the hand on their right, passing over the eliminated', () => {
    const { me, foe, third, fourth } = board({
      me: { hand: ['Reveal Intentions', 'Wampa'] },
      foe: { hand: [MARINE] },
      fourth: { hand: ['Vanquish'] },
    });
    third.concede();
    me.play('Reveal Intentions');
    foe.pick('Wampa');
    fourth.pick(MARINE);
    me.pick('Vanquish');
    expect([me.hand, foe.hand, fourth.hand]).toEqual([[THUG], [THUG], [THUG]]);
  });

  test('Final Showdown eliminates only its player', () => {
    const { game, me } = board({ me: { hand: ['Final Showdown'] }, third: {} });
    me.play('Final Showdown');
    game.nextRound();
    expect([game.winners, game.table.seats[0]!.eliminated, game.waitsFor]).toEqual([null, true, 'foe']);
  });

  test('Confidence in Victory beats all opponents, if none has a unit there', () => {
    const outcome = (third: string[]) => {
      const { game, me } = board({
        me: { hand: ['Confidence in Victory'], ground: [MARINE] },
        third: { ground: third },
      });
      me.play('Confidence in Victory').option('ground');
      game.endPhase();
      return game.winners;
    };
    expect([outcome([]), outcome([THUG])]).toEqual([['me'], null]);
  });
});

describe('Cards that may be spread over opponents', () => {
  test('For a Cause I Believe In aims each damage at any enemy base (8.35.1)', () => {
    const { me, foe, third } = board({
      me: { hand: ['For a Cause I Believe In'], deck: [MARINE, MARINE, MARINE] },
      third: {},
    });
    me.play('For a Cause I Believe In').pick(foe.base, third.base, third.base).pick(MARINE, MARINE, MARINE);
    expect([foe.base.damage, third.base.damage]).toEqual([1, 2]);
  });

  test('The Wrong Ride exhausts any 2 enemy resources', () => {
    const { me, foe, third } = board({ me: { hand: ['The Wrong Ride'] }, third: {} });
    me.play('The Wrong Ride').option('foe').option('third');
    expect([foe.exhaustedResources, third.exhaustedResources]).toEqual([1, 1]);
  });

  test('Scanning Officer reveals any 3 enemy resources, each as its own player’s', () => {
    const { game, me, foe, third } = board({
      me: { hand: ['Scanning Officer'] },
      foe: { resources: ['Tech'] },
      third: { resources: 5 },
    });
    me.play('Scanning Officer').option('foe');
    expect(game.events('revealed').map(({ seat, cards }) => [seat, cards.length])).toEqual([
      [1, 1],
      [2, 2],
    ]);
    expect([foe.discard, third.discard]).toEqual([['Tech'], []]);
  });
});

describe('Cards with a third player at the table', () => {
  test('Qui-Gon Jinn’s Aethersprite repeats nothing for a player who is out', () => {
    const ship = "Qui-Gon Jinn's Aethersprite";
    const { me, foe, third } = board({
      me: { space: [ship], hand: ['Imperial Interceptor'] },
      third: { space: ['Cartel Spacer'] },
    });
    me.attack(ship, foe.base);
    foe.pass();
    third.pass();
    me.play('Imperial Interceptor').concede();
    expect(foe.asked).toBe('action');
  });

  test('Baylan Skoll remembers damage to the base of a player who is out', () => {
    const baylan = 'Baylan Skoll, Fallen Jedi';
    const { me, foe, third } = board({
      me: { hand: [baylan], ground: [MARINE] },
      foe: { base: { damage: 29 } },
      third: {},
    });
    me.attack(MARINE, foe.base);
    third.pass();
    me.play(baylan).pick(MARINE);
    expect(me.unit(MARINE).upgrades).toEqual(['Advantage']);
  });
});

describe('Cards that count leaders', () => {
  test('Jedi General creates a Clone Trooper for each Republic leader', () => {
    const { me } = board({
      me: {
        hand: ['Jedi General'],
        leader: 'Captain Rex, Fighting For His Brothers',
        secondLeader: 'Ahsoka Tano, Snips',
      },
    });
    me.play('Jedi General').resolve('Jedi General', 'Clone');
    expect(me.ground).toEqual(['Jedi General', 'Clone Trooper', 'Clone Trooper']);
  });

  test('Take Action costs 1 less for each leader unit', () => {
    const [leader, secondLeader] = [
      'Sabine Wren, Galvanized Revolutionary',
      'Luke Skywalker, Faithful Friend',
    ];
    const cost = (ground: string[]) =>
      board({ me: { hand: ['Take Action'], leader, secondLeader, ground } }).me.costOf('Take Action');
    expect(cost([leader, secondLeader])).toBe(cost([])! - 2);
  });
});

describe('What a third player can tell of a hand that another looks at', () => {
  test('Bodhi Rook’s player is asked even if no card qualifies, and cannot decline one that does', () => {
    const looking = (hand: string[]) =>
      board({ me: { hand: ['Bodhi Rook, Imperial Defector'] }, foe: { hand }, third: {} })
        .me.play('Bodhi Rook')
        .option('foe');
    const [without, withEvent] = [looking([MARINE]), looking(['Vanquish'])];
    expect(without.match.third.sees).toEqual(withEvent.match.third.sees);
    expect(without).toBeOffered(['decline']);
    expect(withEvent).toBeOffered(['Vanquish']);
    without.done();
    withEvent.pick('Vanquish');
  });

  test('Tear This Ship Apart’s player is asked even if no resource can be played', () => {
    const { me } = board({
      me: { hand: ['Tear This Ship Apart'] },
      foe: { resources: ['Entrenched'] },
      third: {},
    });
    me.play('Tear This Ship Apart').option('foe');
    expect(me).toBeOffered(['decline']);
    me.done();
  });

  test('the new handle of a card that they know does not depend on the others', () => {
    const handleBeside = (other: string) => {
      const { me, foe, third } = board({
        active: 'third',
        me: { hand: ['Viper Probe Droid'] },
        foe: { hand: [other], ground: [MARINE] },
        third: { hand: ['Waylay'] },
      });
      third.play('Waylay').pick(MARINE);
      me.play('Viper Probe Droid').option(foe.who).done();
      return third.sees.seats[1]!.hand.known;
    };
    expect(handleBeside('Wampa')).toEqual(handleBeside('Academy Defense Walker'));
  });
});
