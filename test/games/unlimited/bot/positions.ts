import { expect } from 'vitest';
import { isForced } from '../../../bench/blunders/endings.ts';
import type { BoardSpec, Match, SideSpec } from '../board.ts';

export interface Puzzle {
  readonly name: string;
  readonly spec: BoardSpec;
  /** How far it is played: the bot's one action, the rest of the phase, or on to the next round's first action. */
  readonly until: 'action' | 'phase' | 'nextRound';
  readonly check: (game: Match) => void;
}

/** Both bases have 30 HP. */
const life = (hp: number) => ({ damage: 30 - hp });
const tired = (card: string) => ({ card, exhausted: true });
const MARINE = 'Battlefield Marine'; // 3/3
const THUG = 'Underworld Thug'; // 2/3
const WALKER = 'AT-ST'; // 6/7, Overwhelm
const GUARD = 'Cell Block Guard'; // 3/3, Sentinel
const SECURITY = 'Consular Security Force'; // 3/7
const XWING = 'Alliance X-Wing'; // 2/3
const TIE = 'TIE/ln Fighter'; // 2/1
const RAIDER = 'Ruthless Raider'; // 4/6

/** Unless a position says otherwise, leaders are spent, the foe has no resources, and the bot has ten. */
function table(me: SideSpec, foe: SideSpec, rest: BoardSpec = {}): BoardSpec {
  const spent = (card: string) => ({ card, exhausted: true, epicUsed: true });
  return {
    me: { leader: spent('Luke Skywalker, Faithful Friend'), resources: 10, ...me },
    foe: { leader: spent('Darth Vader, Dark Lord of the Sith'), resources: 0, ...foe },
    ...rest,
  };
}

const won = (game: Match) => expect(game.winners).toEqual(['me']);
const alive = (game: Match) => expect(game.winners ?? ['me']).toEqual(['me']);
const puzzles =
  (until: Puzzle['until'], check: Puzzle['check']) =>
  (specs: Record<string, BoardSpec>): Puzzle[] =>
    Object.entries(specs).map(([name, spec]) => ({ name, spec, until, check }));

// prettier-ignore
const WINS_IN_ONE = puzzles('action', won)({
  'attacks the base rather than take a fine trade': table({ ground: [MARINE] }, { base: life(3), ground: [{ card: WALKER, damage: 6 }] }),
  'attacks in the arena that has no Sentinel': table({ ground: [WALKER], space: [XWING] }, { base: life(2), ground: [SECURITY, { card: GUARD, upgrades: ['Shield'] }] }),
  'adds Surprise Strike': table({ ground: [MARINE], hand: ['Surprise Strike', WALKER] }, { base: life(6), ground: [THUG] }),
  'overwhelms a Sentinel': table({ ground: [WALKER] }, { base: life(3), ground: [GUARD] }),
  'slips past a Sentinel with Saboteur': table({ ground: ['Rebel Pathfinder', MARINE] }, { base: life(2), ground: [GUARD] }),
  'plays a unit that damages the base, when far behind': table({ base: life(1), hand: [RAIDER, 'Vanquish'] }, { base: life(2), ground: [WALKER, WALKER, MARINE] }),
  'attacks twice with Rebel Assault': table({ ground: [MARINE], space: [XWING], hand: ['Rebel Assault'] }, { base: life(7), ground: [THUG] }),
  'counts Raid, when far ahead': table({ ground: [tired(WALKER), tired(WALKER)], space: ['Green Squadron A-Wing'], hand: [WALKER] }, { base: life(3) }),
});

// prettier-ignore
const WINS_IN_SEVERAL = puzzles('phase', won)({
  'attacks twice, leaving a fine trade': table({ ground: [MARINE, MARINE] }, { base: life(6), ground: [{ card: WALKER, damage: 6, exhausted: true }] }),
  'attacks three times': table({ ground: [MARINE, THUG], space: [XWING] }, { base: life(7), ground: [{ card: WALKER, damage: 5 }] }, { solo: true }),
  'shoots the Sentinel, not the bigger unit': table({ ground: [MARINE], hand: ['Vanquish'] }, { base: life(3), ground: [GUARD, WALKER] }, { solo: true }),
  'clears the Sentinel with the smaller attacker': table({ ground: ['Death Star Stormtrooper', 'Swoop Racer'] }, { base: life(4), ground: [GUARD] }, { solo: true }),
  'strengthens a unit before it attacks': table({ ground: [MARINE], hand: ['Tactical Advantage'] }, { base: life(5), ground: [THUG] }, { solo: true }),
  'readies a unit to attack again': table({ ground: [MARINE], hand: ['Keep Fighting'] }, { base: life(6), ground: [THUG] }, { solo: true }),
  'deploys its leader to attack': table({ leader: 'Luke Skywalker, Faithful Friend' }, { base: life(4), ground: [tired(THUG)] }),
  'attacks first with the unit that could be shot down': table({ ground: [SECURITY], space: [TIE] }, { base: life(5), space: [XWING] }),
});

// prettier-ignore
const LOSSES = puzzles('phase', alive)({
  'trades with the attacker': table({ base: life(3), ground: [MARINE] }, { base: life(5), ground: [MARINE] }),
  'shoots the ready unit, not the bigger one': table({ base: life(2), hand: ['Vanquish'] }, { ground: [tired(WALKER)], space: [TIE] }),
  'plays a Sentinel, not a bigger unit': table({ base: life(3), resources: 8, hand: ['Cloud City Wing Guard', WALKER] }, { ground: [MARINE] }),
  'puts its Sentinel in the arena of the threat': table({ base: life(2), resources: 4, hand: ['Cloud City Wing Guard', 'System Patrol Craft'] }, { space: [TIE], ground: [tired(MARINE)] }),
  'heals its base': table({ base: life(3), hand: ['Repair'], ground: [{ card: WALKER, damage: 3, exhausted: true }] }, { ground: [MARINE] }),
  'disarms the attacker, when far behind': table({ base: life(4), hand: ['Disarm'] }, { ground: [WALKER, tired(WALKER), tired(WALKER)] }),
  'stops one of two attackers, when far ahead': table({ base: life(4), ground: [WALKER, WALKER, WALKER], space: [XWING] }, { space: [TIE, TIE] }),
  'does not finish off its own base': table({ base: life(1), leader: { card: 'Sabine Wren, Galvanized Revolutionary', epicUsed: true } }, { base: life(2) }),
});

// prettier-ignore
const RACES = [
  ...puzzles('nextRound', won)({
    'takes it to strike first': table({ base: life(3), ground: [tired(MARINE)] }, { base: life(3), space: [tired(RAIDER)] }, { initiative: 'foe' }),
    'takes it rather than play a big unit': table({ base: life(2), ground: [tired(MARINE)], hand: [WALKER] }, { base: life(3), space: [tired(TIE)] }, { initiative: 'foe' }),
    'keeps it rather than make a small attack': table({ base: life(4), ground: [tired(WALKER), THUG] }, { base: life(6), space: [tired(RAIDER)] }),
    'takes it when far behind': table({ base: life(1), space: [tired(TIE)], hand: [MARINE] }, { base: life(2), ground: [tired(WALKER), tired(WALKER), tired(WALKER)] }, { initiative: 'foe' }),
  }),
  ...puzzles('action', (game) => expect(game.table.initiative).toEqual({ holder: 0, taken: true }))({
    'takes it rather than pass with nothing to do': table({ resources: 2, ground: [tired(MARINE)] }, { ground: [THUG] }, { initiative: 'foe' }),
  }),
  ...puzzles('phase', alive)({
    'leaves it when the foe would win this round': table({ base: life(2), ground: [tired(WALKER)], hand: ['Open Fire'] }, { base: life(6), space: [TIE] }, { initiative: 'foe' }),
  }),
];

const notDoomed = ({ state, me, foe }: Match) =>
  expect(isForced(state, { winner: foe.seat, witness: me.seat, origin: state }, 2)).toBe(false);
const upgraded = (card: string, damage: number, ...upgrades: string[]) => ({
  card,
  damage,
  upgrades,
  exhausted: true,
});
const MANDO = 'The Mandalorian, Sworn To The Creed';
const HONDO = "Hondo Ohnaka, That's Good Business";
const SAXON = 'Gar Saxon, Viceroy of Mandalore';
const VADER = 'Darth Vader, Dark Lord of the Sith';

/** From self-play. The loss comes next round, after more ways of spending this one than a short proof can try. */
// prettier-ignore
const LONG_LOSSES = puzzles('action', notDoomed)({
  'does not arm its leader while the foe’s waits to strike': table(
    { leader: undefined, base: life(5), resources: 4, hand: ['Moment of Glory', 'Vanguard Infantry', 'Vambrace Grappleshot'], ground: ['Salacious Crumb', { card: HONDO, upgrades: ['Experience'] }] },
    { leader: undefined, resources: 8, hand: ['Village Protectors'], ground: [upgraded(MANDO, 1, 'Mandalorian Armor', "The Mandalorian's Rifle")], space: ['Razor Crest'] }),
  'does not spend the resources that it needs for removal': table(
    { leader: { card: HONDO, epicUsed: true }, base: { card: 'Echo Base', damage: 24 }, resources: 4, hand: ['Rickety Quadjumper', 'Fell the Dragon', 'Superlaser Technician', 'Moment of Glory'], ground: [{ card: 'Weequay Pirate Gang', upgrades: ['Experience'] }, tired('Weequay Pirate Gang')], space: ['Collections Starhopper'] },
    { leader: undefined, base: life(15), resources: 8, ground: [upgraded(SAXON, 4, 'Vambrace Grappleshot', 'Experience')], space: ['Privateer Scyk'] }),
  'puts both its attacks into the leader': table(
    { leader: undefined, base: life(4), resources: 2, hand: ['Top Target'], ground: [{ card: 'Moff Gideon, Formidable Commander', damage: 2 }, { card: 'Warzone Lieutenant', upgrades: ['Experience'] }, upgraded('Death Trooper', 2)], space: [tired('System Patrol Craft')] },
    { leader: undefined, base: life(16), resources: 5, ground: [tired(VADER), tired('Snowtrooper Lieutenant')], space: ['TIE Advanced', 'Imperial Interceptor'] }, { solo: true }),
  'takes the initiative rather than empty a full hand': table(
    { leader: undefined, base: life(6), resources: 11, hand: ['Takedown', 'Foundling', 'Foundling', 'Vigilant Pursuit Craft'], ground: [upgraded(SAXON, 2, 'Jetpack', 'Wanted', 'Experience')] },
    { leader: undefined, base: life(22), resources: 6, ground: [upgraded(MANDO, 1, "The Mandalorian's Rifle", 'Experience', 'Shield', 'Snapshot Reflexes')] }, { initiative: 'foe' }),
  'takes the initiative rather than chip at the base': table(
    { leader: { card: VADER, epicUsed: true }, base: life(7), resources: 8, hand: ['First Legion Snowtrooper', "Vader's Lightsaber", 'Snowtrooper Lieutenant'], ground: [tired(WALKER)], space: ['Imperial Interceptor'] },
    { base: life(9), resources: 2, ground: [tired('Benthic "Two Tubes"'), 'Fleet Lieutenant', upgraded('Wrecker', 5)] }, { initiative: 'foe' }),
});

const HORDE = [tired(WALKER), tired(WALKER), tired(WALKER)];
const unspent = (game: Match) => expect(game.events('resources')).toEqual([]);
const unhurt = (game: Match) => {
  expect(game.events('played')).toHaveLength(1);
  expect(game.events('damaged').filter(({ seat }) => seat === game.me.seat)).toEqual([]);
};

// prettier-ignore
const WASTE = [
  ...puzzles('action', unspent)({
    'does not repair what is whole, when far ahead': table({ ground: HORDE, hand: ['Repair'] }, { base: life(25) }, { solo: true }),
    'does not confiscate when there is no upgrade, when far behind': table({ base: life(2), hand: ['Confiscate'] }, { ground: HORDE }, { solo: true }),
    'does not pay for a leader ability with no unit to shield': table({ leader: { card: 'Luke Skywalker, Faithful Friend', epicUsed: true }, ground: [tired(MARINE)] }, {}, { solo: true }),
    'does not shoot its own unit for want of another': table({ ground: HORDE, hand: ['Open Fire', 'Vanquish'] }, { base: life(25) }, { solo: true }),
    'does not strengthen a unit that will neither attack nor defend, when far ahead': table({ ground: HORDE, hand: ['Tactical Advantage'] }, { base: life(5) }, { solo: true }),
    'does not play a second copy of a unique unit for nothing': table({ base: life(5), hand: ['Grogu, Irresistible'], ground: [upgraded('Grogu, Irresistible', 0, 'Foundling')] }, { ground: HORDE }, { solo: true }),
    'does not disarm a unit that will not fight, when far behind': table({ base: life(2), hand: ['Disarm'] }, { ground: HORDE }, { solo: true }),
  }),
  ...puzzles('action', (game) => expect(game.events('attack')).toEqual([]))({
    'does not throw a powerless unit at a Sentinel': table({ ground: ['Moisture Farmer'] }, { ground: [GUARD] }, { solo: true }),
  }),
  ...puzzles('phase', (game) => expect(game.me.ground).toEqual([MARINE]))({
    'does not sit on a unit that it can play, when far behind': table({ base: life(2), hand: [MARINE] }, { ground: HORDE }, { solo: true }),
  }),
  ...puzzles('action', (game) => expect([game.winners, game.me.leader.damage]).toEqual([['me'], 0]))({
    'does not shoot its own unit on the way to a win': table({ leader: undefined, ground: ['Darth Vader, Dark Lord of the Sith'] }, { base: life(5) }),
  }),
  ...puzzles('phase', unhurt)({
    'declines to shoot its own ship, when far behind': table({ base: life(9), space: [tired(XWING)], hand: ['Imperial Interceptor'] }, { ground: [tired(WALKER), tired(MARINE)] }, { solo: true }),
    'aims at the enemy ship, not its own': table({ space: [tired(XWING)], hand: ['Imperial Interceptor'] }, { space: [XWING] }, { solo: true }),
    'bombs the arena that holds the enemy': table({ base: life(2), ground: [tired(MARINE)], hand: ['Bombing Run'] }, { space: [XWING, XWING, TIE, TIE] }, { solo: true }),
  }),
];

export const PUZZLES = {
  'a win in one action': WINS_IN_ONE,
  'a win in several actions': WINS_IN_SEVERAL,
  'a loss that can be stopped': LOSSES,
  'a loss that lies a round away': LONG_LOSSES,
  'the initiative': RACES,
  'waste and self-harm': WASTE,
};
