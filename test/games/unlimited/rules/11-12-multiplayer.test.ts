import { describe, expect, test } from 'vitest';
import { IllegalChoice } from '../../../../src/games/game.ts';
import { seedFromText } from '../../../../src/games/random.ts';
import type { Edition, Setup } from '../../../../src/games/unlimited/contract/basics.ts';
import type { Position } from '../../../../src/games/unlimited/contract/position.ts';
import { TWIN_SUNS_DECKS } from '../../../../src/games/unlimited/decks/built-in.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import { logLines, logText } from '../../../../src/games/unlimited/log.ts';
import { FILLER, Match, board, idOf, type BoardSpec, type Player } from '../board.ts';
import { positionOf } from '../board/position.ts';
import { inBothEditions } from './both-editions.ts';

const LUKE = 'Luke Skywalker, Faithful Friend';
const LEIA = 'Leia Organa, Alliance General';
const SABINE = 'Sabine Wren, Galvanized Revolutionary';
const MARINE = 'Battlefield Marine';
/** Every base here has 30 HP. */
const DYING = { damage: 29 };

const leaderId = (name: string) => idOf(name, ({ type }) => type === 'leader');

function started(seats: number, edition: Edition, more: Partial<Setup> = {}, leaders = [LUKE]): Match {
  const deck = { leaders: leaders.map(leaderId), base: 'echo-base', cards: { [idOf(FILLER)]: 30 } };
  const decks = Array.from({ length: seats }, () => deck);
  return new Match(unlimited.start({ decks, edition, first: 0, ...more }, seedFromText('seats')));
}

const asked = (game: Match): Player => game[game.waitsFor!];

/** Lets each player in turn do the same, and returns who they were. */
const turns = (game: Match, count: number, deed: (player: Player) => unknown) =>
  Array.from({ length: count }, () => {
    const player = asked(game);
    deed(player);
    return player.who;
  });

const passes = (player: Player) =>
  player.offers.flatMap(({ choice }) =>
    choice.kind === 'counter' ? choice.counter : 'card' in choice ? [] : choice.kind,
  );

const told = (game: Match) =>
  logLines(unlimited.viewEvents(game.log, 'spectator'), ['Ann', 'Bo', 'Cy', 'Di']).map(logText);

inBothEditions('11. More than two players', (setUp, edition) => {
  const three = (spec: BoardSpec = {}) => setUp({ third: {}, ...spec });
  const four = (spec: BoardSpec = {}) => setUp({ fourth: {}, ...spec });

  test('11.1.1 a game seats up to four', () => {
    expect([3, 4].map((seats) => started(seats, edition).table.seats.length)).toEqual([3, 4]);
    expect(() => started(5, edition)).toThrow('A game takes 2 to 4 decks, not 5.');
  });

  test('11.1.2 decks of a constructed and of a limited size sit at one table', () => {
    const deck = (size: number) => ({ leaders: [leaderId(LUKE)], base: 'echo-base', cards: { wampa: size } });
    const { table } = started(3, edition, { decks: [deck(50), deck(30), deck(30)] });
    expect(table.seats.map((side) => side.deck.count)).toEqual([44, 24, 24]);
  });

  test('11.1.3 the other rules hold: everyone regroups, clockwise from the initiative', () => {
    const { game, me, foe, third } = three({ initiative: 'foe' });
    game.endPhase();
    expect(turns(game, 3, (player) => player.done())).toEqual(['foe', 'third', 'me']);
    expect([me, foe, third].map(({ hand }) => hand.length)).toEqual([2, 2, 2]);
  });

  test('11.2.1 mulligans go clockwise from the first player', () => {
    const game = started(4, edition, { first: 2 });
    expect(turns(game, 4, (player) => player.option('mulligan'))).toEqual(['third', 'fourth', 'me', 'foe']);
    expect(game.third.asked).toBe('resource');
  });

  test('11.2.1 the player picked at random may give the initiative to anyone', () => {
    const game = started(3, edition, { first: null });
    expect(asked(game)).toBeOffered(['me', 'foe', 'third']);
    asked(game).option('third');
    expect(game.third.asked).toBe('mulligan');
  });

  test('11.2.2 the players’ portions make one arena', () => {
    const { me, foe, third } = three({
      me: { ground: [MARINE] },
      foe: { ground: ['Wampa'] },
      third: { ground: [FILLER], space: ['Cartel Spacer'] },
    });
    me.attack(MARINE);
    expect(me).toBeOffered(['Wampa', FILLER, foe.base, third.base]);
    me.pick(third.base);
    expect([foe.base.damage, third.base.damage]).toEqual([0, 3]);
  });

  test('11.2.2 Overwhelm goes to the base of the defender’s player', () => {
    const { game, me, foe, third } = three({ me: { ground: ['Wampa'] }, third: { ground: [MARINE] } });
    me.attack('Wampa', MARINE);
    expect([foe.base.damage, third.base.damage]).toEqual([0, 1]);
    expect(told(game)[0]).toBe('Ann attacks Cy’s Battlefield Marine with Wampa');
  });

  test('11.2.3 turns go clockwise, past the player who took the initiative, who starts the next round', () => {
    const side = { hand: [FILLER, FILLER] };
    const { game, me, foe } = four({ me: side, third: side, fourth: side });
    me.play(FILLER);
    foe.takeInitiative();
    expect(turns(game, 4, (player) => player.play(FILLER))).toEqual(['third', 'fourth', 'me', 'third']);
    game.nextRound();
    expect(game.waitsFor).toBe('foe');
  });

  test('11.2.4 the phase ends only when all have passed in a row', () => {
    const { game, me, foe, third } = three({ third: { hand: [FILLER] } });
    me.pass();
    expect([game.table.passed, ...game.table.seats.map((side) => side.passed)]).toEqual([
      false,
      true,
      undefined,
      undefined,
    ]);
    foe.pass();
    third.play(FILLER);
    me.pass();
    foe.pass();
    expect([game.table.phase, game.table.passed]).toEqual(['action', true]);
    third.pass();
    expect(game.table.phase).toBe('regroup');
  });

  test('11.2.4 an eliminated player’s pass does not stand in for another’s', () => {
    const { game, me, foe, third } = three();
    me.pass();
    foe.pass();
    me.concede();
    expect(third.asked).toBe('action');
    third.pass();
    expect(game.table.phase).toBe('regroup');
    const other = four();
    other.me.pass();
    other.foe.pass();
    other.me.concede();
    other.third.pass();
    expect(other.fourth.asked).toBe('action');
  });

  test('11.3.1 an eliminated player’s cards go, nothing triggers, and their turn is skipped', () => {
    const { game, me, foe, third } = three({
      me: { ground: [MARINE, 'Gideon Hask'] },
      foe: {
        base: DYING,
        hand: ['Wampa'],
        discard: ['Wampa'],
        ground: ["K-2SO, Cassian's Counterpart", 'Hylobon Enforcer'],
      },
    });
    me.attack(MARINE, foe.base);
    expect(game.table.seats[1]).toMatchObject({
      eliminated: true,
      leaders: [],
      ground: [],
      resources: [],
      discard: [],
      hand: { count: 0 },
      deck: { count: 0 },
    });
    expect([game.events('ability'), game.winners, game.waitsFor]).toEqual([[], null, 'third']);
    expect(told(game).at(-1)).toBe('Ann eliminates Bo');
    third.pass();
    me.pass();
    expect(turns(game, 2, (player) => player.done())).toEqual(['me', 'third']);
  });

  test('11.3.1 their cards leave other play areas, and others’ cards in theirs are put in the owners’ discard piles', () => {
    const { game, me, foe, third } = three({
      me: {
        ground: [
          {
            card: MARINE,
            upgrades: [{ card: 'Academy Training', by: 'foe' }],
            captured: [{ card: FILLER, owner: 'foe' }],
          },
          { card: 'Wampa', owner: 'foe', upgrades: ['Resilient'] },
        ],
        resources: [{ card: 'Vanquish', owner: 'foe' }, 2],
      },
      foe: {
        ground: [
          { card: 'Vanguard Infantry', owner: 'third' },
          { card: FILLER, upgrades: [{ card: 'Entrenched', by: 'third' }] },
        ],
        resources: [{ card: 'Open Fire', owner: 'me' }],
      },
    });
    foe.concede();
    expect([me.ground, me.resources.length]).toEqual([[MARINE], 2]);
    expect(game.table.seats[0]!.ground[0]).toMatchObject({ power: 3, upgrades: [], captured: [] });
    expect([me.discard.sort(), third.discard.sort()]).toEqual([
      ['Open Fire', 'Resilient'],
      ['Entrenched', 'Vanguard Infantry'],
    ]);
    expect(game.events('ability')).toEqual([]);
    expect(JSON.stringify(unlimited.viewEvents(game.log, third.seat))).not.toContain('vanquish');
  });

  test('11.3.1 a unit that lived by an eliminated player’s upgrade is defeated', () => {
    const { me, foe } = three({
      me: { ground: [{ card: MARINE, damage: 3, upgrades: [{ card: 'Resilient', by: 'foe' }] }] },
    });
    foe.concede();
    expect(me.discard).toEqual([MARINE]);
  });

  test('11.3.1 their waiting abilities are ignored', () => {
    const { game, me, third } = three({
      me: { ground: ['Wampa'] },
      foe: { base: DYING, ground: ['Vanguard Infantry'] },
    });
    me.attack('Wampa', 'Vanguard Infantry');
    expect([game.events('ability'), third.asked]).toEqual([[], 'action']);
  });

  test('v8 11.3.1a the captives of their units are freed', () => {
    const { foe, third } = three({
      foe: { ground: [{ card: FILLER, captured: [{ card: 'Wampa', owner: 'third' }] }] },
    });
    foe.concede();
    expect(third.unit('Wampa').exhausted).toBe(true);
  });

  test('11.3.1 a player who eliminates themself resolves no more of the ability', () => {
    const { game, me, foe } = three({
      me: { base: DYING, hand: ['Forced Surrender', 'Daring Raid'], deck: 0 },
      foe: { hand: [FILLER] },
    });
    me.play('Daring Raid').pick(foe.base);
    foe.pass();
    game.third.pass();
    me.play('Forced Surrender');
    expect([foe.hand, foe.asked, told(game).at(-1)]).toEqual([[FILLER], 'action', 'Ann is eliminated']);
  });

  test('11.3.1 an ability goes on against the others once it has eliminated one player', () => {
    const { me, foe, third } = three({
      me: { hand: ['Lothal Insurgent', FILLER] },
      foe: { base: DYING, deck: 0 },
    });
    me.play(FILLER);
    foe.pass();
    third.pass();
    me.play('Lothal Insurgent');
    expect([third.discard, third.asked]).toEqual([[FILLER], 'action']);
  });

  test('11.3.1 an attack whose defending player falls to an On Attack ability ends without combat', () => {
    const { me, foe, third } = three({ me: { ground: [SABINE] }, foe: { base: DYING, ground: ['Wampa'] } });
    me.attack(SABINE, 'Wampa');
    expect([me.unit(SABINE).damage, third.base.damage, foe.ground, third.asked]).toEqual([
      0,
      1,
      [],
      'action',
    ]);
  });

  test('11.3.1 a player can fall in the regroup phase, which goes on for the others', () => {
    const { game } = three({ foe: { base: DYING, deck: 0 } });
    game.endPhase();
    expect(turns(game, 2, (player) => player.done())).toEqual(['me', 'third']);
    expect(game.table.round).toBe(3);
  });

  test('11.3.1 the last player left wins, and those who fall last together draw (5.6.3)', () => {
    const won = three({ me: { leader: SABINE }, foe: { base: DYING }, third: { base: DYING } });
    won.me.use(SABINE);
    expect(won.table.outcome).toEqual({ winners: [0], reason: 'rules' });
    const drawn = three({ me: { leader: SABINE, base: DYING }, third: { base: DYING } });
    drawn.foe.concede();
    drawn.me.use(SABINE);
    expect(drawn.table.outcome).toEqual({ winners: [0, 2], reason: 'rules' });
  });

  test('11.3.2 an eliminated player cannot be attacked, healed or chosen', () => {
    const { me, foe, third, fourth } = four({
      me: { hand: ['Repair', 'Mission Briefing'], ground: [MARINE] },
      foe: { base: DYING },
    });
    me.attack(MARINE, foe.base);
    third.takeInitiative();
    fourth.pass();
    me.play('Repair');
    expect(me).toBeOffered([MARINE, me.base, third.base, fourth.base]);
    me.pick(me.base);
    fourth.pass();
    me.play('Mission Briefing');
    expect(me).toBeOffered(['me', 'third', 'fourth']);
    me.option('me');
    expect(() => foe.concede()).toThrow(IllegalChoice);
  });

  test('11.3.2 an eliminated player is no opponent who “controls no” units, and sees what a spectator does', () => {
    const { game, me, foe, third } = three({
      active: 'foe',
      me: { hand: ['Corellian Hounds'] },
      foe: { hand: ['Viper Probe Droid'] },
      third: { ground: [FILLER] },
    });
    foe.play('Viper Probe Droid').option('me').done();
    foe.concede();
    expect(foe.sees).toEqual(unlimited.scene(game.state, 'spectator').table);
    third.pass();
    me.play('Corellian Hounds');
    expect(me.unit('Corellian Hounds').exhausted).toBe(true);
  });

  test('11.3.3 example: an eliminated player’s Make an Opening lasts for the phase', () => {
    const { game, me, foe } = three({ me: { hand: ['Make an Opening'] }, foe: { ground: ['Wampa'] } });
    me.play('Make an Opening').pick('Wampa');
    me.concede();
    expect(foe.unit('Wampa').stats).toBe('2/3');
    game.nextRound();
    expect(foe.unit('Wampa').stats).toBe('4/5');
  });

  test('11.3.3 their delayed effect resolves, and an effect that needed their unit in play ends', () => {
    const { game, me, foe } = three({
      me: { hand: ['The Eye of Aldhani', 'Regional Governor'] },
      foe: { hand: ['Wampa'], ground: [MARINE] },
    });
    me.play('The Eye of Aldhani');
    foe.pass();
    game.third.pass();
    me.play('Regional Governor').option('Wampa');
    expect(foe.playable).toEqual([]);
    me.concede();
    expect(foe.playable).toEqual(['Wampa']);
    game.nextRound();
    foe.done().done();
    expect(foe.unit(MARINE).exhausted).toBe(true);
  });

  test('11.3.4 the initiative returns to the centre, where another player can take it', () => {
    const { game, me, foe, third } = three({ foe: { hand: [FILLER] } });
    me.takeInitiative();
    expect(passes(foe)).toEqual(['pass']);
    me.concede();
    expect(game.table.initiative).toMatchObject({ inCentre: true, taken: false });
    foe.play(FILLER);
    third.takeInitiative();
    expect(game.table.initiative).toEqual({ holder: 2, taken: true });
  });

  test('11.3.4 if nobody takes it, the next player clockwise starts', () => {
    const { game, me, foe } = three();
    me.concede();
    game.nextRound();
    expect([game.table.initiative, foe.asked]).toEqual([
      { holder: 1, taken: false, inCentre: true },
      'action',
    ]);
  });

  test('11.4.2 the card’s player chooses which opponent, unless only one is left', () => {
    const { me, foe, third } = three({
      me: { hand: ['Power of the Dark Side', 'Power of the Dark Side'] },
      foe: { ground: [MARINE] },
      third: { ground: ['Wampa', FILLER] },
    });
    me.play('Power of the Dark Side');
    expect(me).toBeOffered(['foe', 'third']);
    me.option('third');
    expect(third).toBeOffered(['Wampa', FILLER]);
    third.pick(FILLER);
    foe.concede();
    third.pass();
    me.play('Power of the Dark Side');
    third.pick('Wampa');
    expect(third.ground).toEqual([]);
  });

  test('11.4.2 “opponents” are all the other players', () => {
    const { me, foe, third } = three({
      me: { hand: ['Regional Governor', 'Wampa'] },
      foe: { hand: ['Wampa'] },
      third: { hand: ['Wampa'] },
    });
    me.play('Regional Governor').option('Wampa');
    expect(foe.playable).toEqual([]);
    foe.pass();
    expect(third.playable).toEqual([]);
  });

  test('11.4.3 what can happen to several players at once does', () => {
    const { game, me } = three({
      me: { leader: SABINE, base: DYING },
      foe: { base: DYING },
      third: { base: DYING },
    });
    me.use(SABINE);
    expect(game.table.outcome).toEqual({ winners: [0, 1, 2], reason: 'rules' });
  });

  test('11.4.3 otherwise the card’s player chooses the order, or leaves it clockwise', () => {
    const side = { hand: [FILLER, MARINE] };
    const order = (...answers: string[]) => {
      const { game, me } = four({ me: { hand: ['No Bargain'] }, foe: side, third: side, fourth: side });
      me.play('No Bargain');
      expect(me).toBeOffered(['foe', 'third', 'fourth', 'decline']);
      for (const answer of answers) me.option(answer);
      return turns(game, 3, (player) => player.pick(FILLER));
    };
    expect(order('fourth', 'third')).toEqual(['fourth', 'third', 'foe']);
    expect(order('decline')).toEqual(['foe', 'third', 'fourth']);
  });

  test('11.4.3 example: Thrawn sees the top card of each deck', () => {
    const { game, me } = three({
      me: { leader: 'Grand Admiral Thrawn, Patient and Insightful' },
      third: { deck: [2, 'Wampa'] },
    });
    game.nextRound();
    expect(me.sees.seats.map(({ deck }) => deck.top.map(({ card }) => card))).toEqual([
      [idOf(FILLER)],
      [idOf(FILLER)],
      ['wampa'],
    ]);
  });

  test('11.4.4 Sentinel guards only its own player', () => {
    const { game, me, foe, third } = three({
      me: { ground: ['Wampa'] },
      foe: { ground: ['Cell Block Guard', FILLER] },
      third: { ground: [MARINE] },
    });
    me.attack('Wampa');
    expect(me).toBeOffered(['Cell Block Guard', MARINE, third.base]);
    expect(game.promptFor(0)!.blocked.map(({ handle }) => handle)).toEqual([
      foe.unit(FILLER).handle,
      foe.base.handle,
    ]);
    me.pick(third.base);
  });

  test('v8 11.4.5 if a third player takes the defender, the attack goes on against them', () => {
    const { me, foe, third } = three({
      me: { ground: [{ card: 'Insurgent Saboteurs', upgrades: ['Heroic Resolve'] }] },
      foe: { ground: [{ card: MARINE, owner: 'third', upgrades: ['Traitorous'] }] },
    });
    me.use('Insurgent Saboteurs')
      .pick('Heroic Resolve', MARINE)
      .resolve('Insurgent Saboteurs', 'an upgrade')
      .pick('Traitorous');
    expect([third.discard, me.unit('Insurgent Saboteurs').damage]).toEqual([[MARINE], 3]);
    expect([foe.base.damage, third.base.damage]).toEqual([0, 6 + 4 - 3]);
  });

  test('7.5.13 a Bounty goes to the opponent who defeats the unit', () => {
    const { me, foe, third } = three({
      active: 'third',
      me: { ground: ['Hylobon Enforcer'] },
      third: { hand: ['Vanquish'] },
    });
    third.play('Vanquish').pick('Hylobon Enforcer').accept();
    expect([me.hand, foe.hand, third.hand]).toEqual([[], [], [FILLER]]);
  });

  test('7.5.13f a player who defeats their own unit chooses who collects', () => {
    const { me, foe, third } = three({ me: { hand: ['Vanquish'], ground: ['Hylobon Enforcer'] } });
    me.play('Vanquish').pick('Hylobon Enforcer');
    expect(me).toBeOffered(['foe', 'third']);
    me.option('third');
    third.accept();
    expect([foe.hand, third.hand]).toEqual([[], [FILLER]]);
  });

  test('7.6.10 the active player chooses one player at a time to resolve their abilities', () => {
    const side = { ground: ['Admiral Motti, Brazen and Scornful'] };
    const { game, me } = four({ me: { hand: ['Superlaser Blast'] }, foe: side, third: side, fourth: side });
    me.play('Superlaser Blast');
    expect(me).toBeOffered(['foe', 'third', 'fourth']);
    me.option('fourth');
    expect(me).toBeOffered(['foe', 'third']);
    me.option('third');
    expect(game.events('ability').map(({ seat }) => seat)).toEqual([3, 2, 1]);
  });
});

describe('Conceding with more than two players (5.6.4)', () => {
  test('during set-up, when it is that player’s turn to decide', () => {
    const game = started(3, 'current');
    game.me.concede();
    expect(turns(game, 2, (player) => player.option('keep'))).toEqual(['foe', 'third']);
    turns(game, 4, (player) => player.pick(FILLER));
    expect(game.foe.asked).toBe('action');
  });

  test('in the middle of one’s own ability or attack', () => {
    const { game, me, foe, third } = board({
      me: { hand: ['Open Fire'] },
      foe: { ground: ['Wampa'] },
      third: { ground: [MARINE] },
      fourth: {},
    });
    me.play('Open Fire').concede();
    foe.attack('Wampa').concede();
    expect([third.asked, third.unit(MARINE).damage, game.table.attack]).toEqual(['action', 0, null]);
  });

  test('while choosing for another player’s ability, which then has nothing to act on', () => {
    const { me, foe, third } = board({
      me: { hand: ['Avenger'] },
      foe: { ground: ['Wampa', MARINE] },
      third: {},
    });
    me.play('Avenger').option('foe');
    foe.concede();
    expect([me.space, third.asked]).toEqual([['Avenger'], 'action']);
  });

  test('while another player aims at one’s only unit: that player takes another action', () => {
    const { me, foe } = board({ me: { hand: ['Entrenched'] }, foe: { ground: ['Wampa'] }, third: {} });
    me.play('Entrenched');
    foe.concede();
    expect([me.asked, me.hand, me.readyResources]).toEqual(['action', ['Entrenched'], 20]);
  });

  test.each(['play', 'attack'])(
    'while another player aims a %s that needs a unit kept alive by one’s upgrade',
    (kind) => {
      const { me, foe } = board({
        me: {
          hand: ['Entrenched'],
          ground: [{ card: MARINE, damage: 3, upgrades: [{ card: 'Resilient', by: 'foe' }] }],
        },
        foe: {},
        third: {},
        fourth: {},
      });
      if (kind === 'play') me.play('Entrenched');
      else me.attack(MARINE);
      foe.concede();
      expect([me.asked, me.hand, me.discard, me.readyResources]).toEqual([
        'action',
        ['Entrenched'],
        [MARINE],
        20,
      ]);
    },
  );

  test('when the abilities of two others wait: the next player orders them', () => {
    const side = { ground: ['Admiral Motti, Brazen and Scornful'] };
    const { game, me, foe } = board({ me: { hand: ['Superlaser Blast'] }, foe: side, third: side });
    me.play('Superlaser Blast').concede();
    foe.option('third');
    expect(game.events('ability').map(({ seat }) => seat)).toEqual([2, 1]);
  });

  test('the last but one to concede ends the game', () => {
    const { game, me, third } = board({ third: {} });
    me.concede();
    third.concede();
    expect(told(game)).toEqual(['Ann concedes', 'Cy concedes', 'Bo wins by concession']);
  });
});

inBothEditions('12. Twin Suns', (setUp, edition) => {
  const three = (spec: BoardSpec = {}) => setUp({ twinSuns: true, third: {}, ...spec });
  const four = (spec: BoardSpec = {}) => three({ fourth: {}, ...spec });
  const plan = (player: Player) => player.takeCounter('plan').pick(FILLER);

  test('12.1.2 the rules for more than two players hold: an opponent is chosen', () => {
    const { me } = three({ me: { hand: ['Power of the Dark Side'] } });
    me.play('Power of the Dark Side');
    expect(me).toBeOffered(['foe', 'third']);
    me.option('foe');
  });

  test('12.2.2a a player may come to control two copies of a card', () => {
    const { me, foe } = three({
      me: { hand: ['Change of Heart'], ground: ['Wampa'] },
      foe: { ground: ['Wampa'] },
    });
    me.play('Change of Heart').pick(foe.unit('Wampa'));
    expect(me.ground).toEqual(['Wampa', 'Wampa']);
  });

  test('12.3.1 two leaders of one name are not copies, and can be in play together', () => {
    const [first, second] = ['Boba Fett, Collecting the Bounty', 'Boba Fett, Daimyo'];
    const { me } = three({ me: { leader: first, secondLeader: second, ground: [first] } });
    me.deploy(second);
    expect(me.ground).toHaveLength(2);
  });

  test('12.3.2 both leaders provide their icons', () => {
    const hand = [MARINE, 'Open Fire'];
    const costs = ({ me }: Match) => hand.map((card) => me.costOf(card));
    expect(costs(three({ me: { hand } }))).toEqual([2 + 2, 3 + 2]);
    expect(costs(three({ me: { hand, leader: LEIA, secondLeader: SABINE } }))).toEqual([2, 3]);
  });

  test('12.3.3 leaders are exhausted, deployed and defeated independently', () => {
    const { game, me, foe, third } = three({
      me: { leader: LUKE, secondLeader: SABINE },
      foe: { hand: ['Takedown'] },
    });
    const leaders = () =>
      game.table.seats[0]!.leaders.map(({ deployed, exhausted }) =>
        deployed ? 'unit' : exhausted ? 'exhausted' : 'ready',
      );
    me.use(SABINE);
    expect(leaders()).toEqual(['ready', 'exhausted']);
    foe.use('Darth Vader');
    third.takeInitiative();
    me.deploy(SABINE);
    foe.deploy();
    me.deploy(LUKE);
    expect(leaders()).toEqual(['unit', 'unit']);
    foe.play('Takedown').pick(SABINE);
    expect(leaders()).toEqual(['unit', 'exhausted']);
  });

  test('12.4.1a both leaders start in play, leader side up', () => {
    const { table } = started(3, edition, { twinSuns: true }, [LUKE, LEIA]);
    expect(table.seats[2]!.leaders).toMatchObject(
      [LUKE, LEIA].map((name) => ({ card: leaderId(name), deployed: false })),
    );
  });

  test('12.4.1b the blast and plan counters start in the centre, and only Twin Suns has them', () => {
    expect(started(3, edition, { twinSuns: true }).table.counters).toEqual({ blast: null, plan: null });
    expect(started(3, edition).table.counters).toBeUndefined();
    expect(passes(setUp({ third: {} }).me)).toEqual(['initiative', 'pass']);
  });

  test('12.5.1, 12.5.3, 12.6.1b taking a counter ends a player’s round, and the counter is then taken', () => {
    const side = { hand: [FILLER, FILLER] };
    const { game, me, foe } = three({ me: side, foe: side, third: side });
    me.takeCounter('blast');
    expect([passes(foe), game.table.counters]).toEqual([['initiative', 'plan'], { blast: 0, plan: null }]);
    expect(turns(game, 4, (player) => player.play(FILLER))).toEqual(['foe', 'third', 'foe', 'third']);
  });

  test('12.5.2a the blast counter deals 1 damage to each opponent’s base', () => {
    const { game, me } = four();
    me.takeCounter('blast');
    expect(game.table.seats.map(({ base }) => base.damage)).toEqual([0, 1, 1, 1]);
    expect(told(game).slice(0, 2)).toEqual([
      'Ann takes the blast counter',
      'Bo’s base takes 1 from the blast counter [12.5.2]',
    ]);
  });

  test('12.5.2b the plan counter draws a card, then puts any card in hand under the deck, unseen', () => {
    const { game, me, foe } = three({ me: { hand: [MARINE], deck: ['Wampa', 1] } });
    me.takeCounter('plan');
    expect(me).toBeOffered([MARINE, 'Wampa']);
    me.pick('Wampa');
    expect([me.hand, me.deck]).toEqual([[MARINE], [FILLER, 'Wampa']]);
    expect(JSON.stringify([unlimited.viewEvents(game.log, foe.seat), foe.sees])).not.toContain('wampa');
  });

  test('12.5.2 a counter’s effect is over before what it triggers, which resolves all the same (12.5.3)', () => {
    const { me, foe } = three({ foe: { ground: ['Seasoned Fleet Admiral'] } });
    plan(me);
    foe.pick('Seasoned Fleet Admiral');
    expect(foe.unit('Seasoned Fleet Admiral').upgrades).toEqual(['Experience']);
  });

  test('12.5.3 a player who has taken a counter still resolves their triggered abilities', () => {
    const { me, foe } = three({
      me: { ground: ['Vanguard Infantry', MARINE] },
      foe: { hand: ['Open Fire'] },
    });
    me.takeCounter('blast');
    foe.play('Open Fire').pick('Vanguard Infantry');
    me.pick(MARINE);
    expect(me.unit(MARINE).stats).toBe('4/4');
  });

  test('12.5.4 the holder of the initiative may take another counter, and controls both', () => {
    const { game, me } = three();
    me.takeCounter('blast');
    expect(game.table).toMatchObject({ initiative: { holder: 0, taken: false }, counters: { blast: 0 } });
  });

  test('12.5.5, 12.6.1c the third of three players ends the phase, and the blast and plan counters return', () => {
    const { game, me, foe, third } = three();
    me.takeCounter('blast');
    plan(foe);
    expect(passes(third)).toEqual(['initiative']);
    third.takeInitiative();
    expect(game.table).toMatchObject({
      phase: 'regroup',
      initiative: { holder: 2 },
      counters: { blast: null, plan: null },
    });
  });

  test('12.6.1, 12.6.1a a player may play, attack, use an ability or take a counter, but not pass', () => {
    const { me } = three({ me: { hand: [FILLER], ground: [MARINE], resources: 3 } });
    expect(me.offers.map(({ choice }) => choice.kind)).toEqual([
      'play',
      'attack',
      'ability',
      'initiative',
      'counter',
      'counter',
    ]);
  });

  test('12.6.1c the last of four players acts for as long as they like, then passes', () => {
    const { game, me, foe, third, fourth } = four({ fourth: { hand: [FILLER, FILLER] } });
    me.takeCounter('blast');
    plan(foe);
    third.takeInitiative();
    fourth.play(FILLER).play(FILLER);
    expect(passes(fourth)).toEqual(['pass']);
    fourth.pass();
    expect(game.table.phase).toBe('regroup');
  });

  test('12.6.2 whoever eliminates a player heals 5, for each one', () => {
    const { me } = four({ me: { base: { damage: 12 } }, foe: { base: DYING }, fourth: { base: DYING } });
    me.takeCounter('blast');
    expect(me.base.damage).toBe(2);
  });

  test('12.6.2 that is the last player to damage the base, even out of turn', () => {
    const { me, foe, third } = three({
      me: { base: { damage: 9 }, hand: ['Open Fire'] },
      foe: { base: { damage: 9 }, space: [{ card: 'Ruthless Raider', damage: 2 }] },
      third: { base: DYING },
    });
    me.play('Open Fire').pick('Ruthless Raider');
    foe.pick(third.base);
    expect([me.base.damage, foe.base.damage]).toEqual([9, 4]);
  });

  test('12.6.2 nobody heals for a player who eliminates themself, or who concedes', () => {
    const { game, me, foe, third } = four({
      me: { base: { damage: 9 }, ground: [MARINE] },
      foe: { base: { damage: 26 }, hand: ['Daring Raid'] },
    });
    me.attack(MARINE, foe.base);
    foe.play('Daring Raid').pick(foe.base);
    third.concede();
    expect([game.events('eliminated').map(({ by }) => by), game.events('healed')]).toEqual([
      [null, null],
      [],
    ]);
  });

  test('v8 12.6.2 the healing follows the elimination, and so the loss of what forbade it', () => {
    const { me } = three({
      me: { base: { damage: 9 } },
      foe: { base: DYING, space: ['Confederate Tri-Fighter'] },
    });
    me.takeCounter('blast');
    expect(me.base.damage).toBe(4);
  });

  test('12.7.1 the game ends with the phase, and the most remaining HP wins', () => {
    const { game, me, third } = three({
      me: { base: { card: 'Security Complex', damage: 5 } },
      foe: { base: DYING },
      third: { base: { damage: 3 }, hand: [FILLER] },
    });
    me.takeCounter('blast');
    third.play(FILLER);
    expect(game.winners).toBeNull();
    third.takeInitiative();
    expect([game.winners, game.table.phase]).toEqual([['third'], 'action']);
  });

  test('12.7.1 after an elimination in the regroup phase, it ends with that phase', () => {
    const { game, me, foe, third } = three({ foe: { base: { damage: 25 }, deck: 0 } });
    me.takeCounter('blast');
    foe.takeInitiative();
    plan(third);
    third.done();
    me.done();
    expect([game.winners, game.table.round]).toEqual([['me'], 2]);
  });

  test('12.7.2 effects expire, and what that or the end of the phase sets off still counts', () => {
    const { game, me, foe, third } = three({
      me: { hand: ['Moment of Glory'], ground: ["K-2SO, Cassian's Counterpart"], base: { damage: 2 } },
      third: { hand: ['Open Fire'] },
    });
    me.play('Moment of Glory').pick('K-2SO');
    foe.concede();
    third.play('Open Fire').pick('K-2SO');
    me.takeInitiative();
    plan(third);
    me.option('3 damage');
    expect(game.winners).toEqual(['me']);
  });

  test('12.7.3 players tied for the most HP share the victory', () => {
    const tied = three({ me: { base: { damage: 1 } } });
    tied.foe.concede();
    tied.me.takeCounter('blast');
    tied.third.takeInitiative();
    expect(tied.table.outcome).toEqual({ winners: [0, 2], reason: 'rules', shared: true });
    expect(told(tied).at(-1)).toBe('Ann and Cy share the victory');
  });
});

describe('Where decks are secret', () => {
  const askedOnDeploying = (edition: Edition, alwaysAskPlot: boolean) => {
    const opening = started(2, edition, { alwaysAskPlot }, [LEIA]);
    const game = new Match(unlimited.restore(JSON.parse(JSON.stringify(unlimited.save(opening.state)))));
    turns(game, 2, (player) => player.option('keep'));
    while (game.me.asked !== 'action' || !game.me.canDeploy)
      turns(game, 1, (player) => (player.asked === 'action' ? player.pass() : player.pick(FILLER)));
    return game.me.deploy().asked;
  };

  test('v8 7.5.19 a player with no Plot card is asked about Plot all the same, also after a save', () => {
    expect(askedOnDeploying('current', true)).toBe('cards');
    expect([askedOnDeploying('current', false), askedOnDeploying('2.0', true)]).toEqual([null, null]);
  });
});

describe('The boxed Twin Suns decks', () => {
  test('12.1.1 each brings two leaders, and one copy of each card, to the table', () => {
    const { me, foe, third, fourth } = started(4, 'current', { twinSuns: true, decks: TWIN_SUNS_DECKS });
    for (const { sees, seat } of [me, foe, third, fourth]) {
      const { leaders, deckList } = sees.seats[seat]!;
      expect([leaders.length, new Set(deckList!.map(({ copies }) => copies))]).toEqual([2, new Set([1])]);
    }
  });
});

describe('A Twin Suns position', () => {
  const load = (more: Partial<Position>) =>
    new Match(
      unlimited.load(
        { ...positionOf({ twinSuns: true, fourth: {}, active: 'fourth' }), ...more },
        seedFromText(''),
      ),
    );

  test('says who has taken each counter', () => {
    const game = load({ initiative: { holder: 0, taken: true }, counters: { blast: 1, plan: 2 } });
    game.fourth.pass();
    expect(game.table.phase).toBe('regroup');
  });

  test('is refused if a counter is with nobody at the table, or the game is not Twin Suns', () => {
    const { seats } = positionOf({ third: {} });
    expect(() => load({ seats, active: 0, counters: { plan: 3 } })).toThrow('a seat that is not there');
    expect(() => load({ twinSuns: false, counters: { plan: 1 } })).toThrow('Only Twin Suns');
  });
});
