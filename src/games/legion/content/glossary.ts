import type { Breed, Units } from '../contract/effects.ts';
import { unitCard, upgradeCard } from './catalogue.ts';
import type { Keyword, KeywordName } from './keywords.ts';
import type { Faction, Rank, Slot, UnitType } from './types.ts';

/** `#` stands for the keyword's number, and `@` for what follows its colon. */
export const MEANINGS: Readonly<Record<KeywordName, string>> = {
  advancedTargeting: 'Takes # aim when it puts all its fire on one unit of this kind: @.',
  agile: 'Takes # dodge after each standard move that it makes as an action.',
  ai: 'Without a face-up order, while suppressed, damaged or a vehicle unit at half strength, it has to take this action or else loses one: @.',
  alliesOfConvenience: 'Can order any mercenary, and lets the army hire one more of them.',
  armor: 'Stops up to # hits of each attack. Crits get through.',
  arsenal: 'Each miniature can fire # weapons in one attack.',
  assault: 'At range 1, # of this weapon’s dice go up a colour.',
  barrage: 'Can attack twice in an activation by doing without Arsenal.',
  beam: 'The shot can run on to # more units in sight, each in range 1 of the one before.',
  blast: 'The target’s cover does not count.',
  block: 'Spending a dodge also makes its defence surges block.',
  bolster: 'Hands a surge token each to as many as # allies in range 2.',
  cache: 'Starts the game with # spare @ token, kept until it is spent.',
  charge: 'Moving into melee with an action earns a free melee attack.',
  climbingVehicle: 'Climbs as troopers do.',
  compel: 'A suppressed ally in range 2 (@, but no droid) can take 1 more suppression for a free move.',
  completeTheMission:
    'Places a mission token in set-up. In range 1 of it, its defence surges block; against enemies in range 1 of it, it has Critical 2.',
  coordinate: 'When it gets an order, so can one ally in range 1: @.',
  cover: 'Its cover against shots is # better.',
  critical: 'Turns up to # surges into crits.',
  cumbersome: 'Its dice go down a colour if the unit has moved in this activation.',
  cunning: 'Its own command cards win ties for priority.',
  cycle: 'The card readies itself after an activation in which it was not used.',
  dangerSense: 'Each suppression token, up to #, adds a defence die, and it can hold on to that many.',
  dauntless: 'While suppressed, it can take 1 more suppression for a free move.',
  deathFromAbove: 'Cover does not count against it when its leader stands higher than the target’s.',
  defend: 'An order brings it # dodge.',
  deflect:
    'Against shots its defence surges block, and rolling any costs the shooter 1 wound. High Velocity defeats this.',
  demoralize: 'After rallying, it spreads up to # suppression over enemies in range 2.',
  detachment: 'Comes only with a unit of @, and does not use up a place of its rank.',
  direct: 'Gives an extra order to one ally in range 2: @.',
  disciplined: 'An order rids it of up to # suppression.',
  disengage: 'One enemy unit is not enough to hold it in melee.',
  duelist: 'In melee, rerolling with an aim adds Pierce 1, and spending a dodge makes it immune to Pierce.',
  enrage: 'From # wounds on it has Charge and ignores suppression.',
  entourage:
    'One unit of @ joins without using up a place of its rank, gives it backup, and can take an extra order from it in range 2.',
  equip: 'Always carries @.',
  exemplar:
    'Allies of its faction that see it in range 2 can spend one of its aim, dodge or surge tokens in each attack.',
  expertClimber: 'Climbs as far as height 2.',
  fieldCommander: 'Can lead an army that has no Commander, lending courage 2.',
  fireSupport: 'An order puts it on standby.',
  fixed: 'Fires only into this arc: @.',
  fullPivot: 'A pivot can turn it to any facing.',
  generator: 'Gets # spent shields back each round.',
  guardian:
    'Takes up to # hits of a shot at an ally (@) that it sees in range 1, and defends against them itself, for 1 suppression. Not while it is suppressed.',
  guidance: 'Gives another ally in range 2 (@) a free action that is not an attack.',
  gunslinger: 'Can fire one ranged weapon a second time, at another unit.',
  heavyWeaponTeam: 'Needs a heavy weapon, whose bearer leads it.',
  highVelocity: 'Cannot be dodged or deflected, if the whole pool has this.',
  hoverGround: 'Can reverse and go on standby, and blocks sight as a ground vehicle does.',
  immobilize: 'A unit that it wounds is # slower until its next activation is over.',
  immuneBlast: 'Keeps its cover against Blast.',
  immuneDeflect: 'Deflect does not hurt the shooter.',
  immuneMelee: 'Melee attacks cannot reach it, and units that touch it can still shoot it.',
  immuneMeleePierce: 'Pierce does nothing to it in melee.',
  immunePierce: 'Pierce does nothing to it.',
  immuneRange1Weapons: 'Weapons that reach only range 1 cannot hit it.',
  impact: 'Turns up to # hits into crits against Armor.',
  impervious: 'Pierce against it is 1 weaker.',
  incognito:
    'Until it fights or shows itself, it is safe from attacks beyond range 1, but cannot contest or give backup.',
  independent: 'In a round without an order it takes # token: @.',
  indomitable: 'Rallies with red dice.',
  infiltrate: 'Can deploy anywhere in its own territory, without spending an action.',
  inspire: 'As its activation ends, other allies in range 2 lose up to # suppression between them.',
  ion: 'Burns up to # shields. A vehicle or droid that it wounds takes # ion tokens, which may cost it an action.',
  jediHunter: 'Its surges are crits against Force users.',
  jump: 'A move that clears anything up to height # and is not slowed by terrain.',
  leader: 'This miniature is the unit’s leader.',
  lethal: 'Can spend up to # aims on Pierce instead of rerolls, one for one.',
  longShot: 'An aim can be spent to reach one band further.',
  lowProfile: 'One of its cover dice always blocks.',
  makashiMastery: 'In melee it can give up Pierce 1 to get past Impervious and any immunity to Pierce.',
  marksman: 'Each aim can improve a die by a step, from blank to hit to crit, instead of rerolling.',
  masterOfTheForce: 'Readies # Force powers as its activation ends.',
  mercenary: 'Fights for the factions that may hire it.',
  nimble: 'Gets a dodge back after an attack in which it spent any.',
  noncombatant: 'This miniature does not fight, and is the last of the followers to be wounded.',
  observe:
    'Puts # observation tokens on an enemy that it sees in range 3. Each lets an attacker reroll a die.',
  outmaneuver: 'Its dodges also stop crits.',
  overrun: 'Used only on a unit that it has just moved across, up to # times in an activation.',
  overwhelm: 'Deals 1 more suppression if an aim went on rerolls.',
  permanent: 'Stays in play for the rest of the game.',
  pierce: 'Undoes up to # blocks.',
  poison: 'Living troopers that it wounds take # more wounds when their next activation ends.',
  precise: 'Its aims each reroll # more dice.',
  preparedPosition: 'Can start the game inside its own territory, with a dodge token.',
  programmed: 'Needs a programming upgrade.',
  ram: 'After a move in this activation (a full one at top speed, for a notched base), it turns # dice into crits.',
  ready: 'Going on standby brings it # aim.',
  recharge: 'Recovering brings back # spent shields.',
  reconfigure: 'The card can be turned over when the unit recovers.',
  reinforcements: 'Can move at speed 1 as the first round’s End Phase starts.',
  relentless: 'A Move action in its activation earns a free attack.',
  reliable: 'Takes # surge tokens each round.',
  repair:
    'Mends # wound, ion or damage token of a droid or vehicle that it sees in range 1, or brings back a miniature lost this round.',
  reposition: 'Can pivot for free before or after a standard move.',
  retinue:
    'Takes an aim or a dodge in each round that it starts in range 2 of its charge (@), and gives that unit backup.',
  ruthless: 'Corps troopers with a face-up order that it sees in range 2 can take 1 wound for a free action.',
  scale: 'Climbs as far as height 2, and is not slowed by difficult terrain.',
  scatter: 'The attacker can rearrange the target’s followers afterwards, if they are on small bases.',
  scout: 'Can deploy with a free move at speed #, which terrain does not slow.',
  scoutingParty: 'Shares its Scout with up to # trooper units.',
  selfDestruct:
    'Once half wounded it can blow itself up, rolling # black dice at every unit that it sees in range 1.',
  selfPreservation: 'Borrows courage from nobody outside its own outfit.',
  sentinel: 'Its standby reaches range 3.',
  sharpshooter: 'Its target’s cover is # worse.',
  shielded: 'Has # shields. Spending one stops a hit or crit of a shot.',
  sniperTeam:
    'If the unit has stood still and all of it sees the target, the dice go up a colour, and a crit can be cashed in for 1 sure wound in place of the attack.',
  soresuMastery: 'Can roll all its defence dice again against a shot.',
  speeder:
    'Flies over terrain up to height #. It cannot turn before a move, and must make one free full move in each activation.',
  spotter: 'Hands an aim token each to as many as # allies in range 2.',
  spray: 'Its dice count once for each miniature of the target that the bearer sees.',
  spur: 'Can take 1 suppression to make a move 1 faster.',
  stationary: 'Can pivot, but never moves.',
  steady: 'A Move action in its activation earns a free ranged attack.',
  suppressive: 'Deals 1 extra suppression.',
  tactical: 'Takes # aim after each standard move that it makes as an action.',
  takeCover: 'Hands a dodge token each to as many as # allies in range 2.',
  target: 'An order brings it # aim.',
  teamwork: 'In range 2 of @, an aim or dodge for either brings the other one too.',
  towCable: 'A vehicle that it wounds is spun round by the attacker and slowed by 1.',
  transport: 'Carries one Corps or Special Forces trooper unit onto the table, and can order it in round 1.',
  treat:
    'Heals # wound or poison token of living troopers that it sees in range 1, or brings back a miniature lost this round.',
  uncannyLuck: 'Can reroll up to # defence dice.',
  unconcerned: 'Never has cover, and cannot be repaired.',
  unhindered: 'Is not slowed by difficult terrain.',
  versatile: 'Can shoot while the unit is engaged.',
  weakPoint: 'Attacks from this arc get Impact #: @.',
  weighedDown: 'Cannot jump while it carries an objective.',
  wheelMode:
    'Can curl up as it activates, for speed 3 and Cover 2, but then has no shields or attacks for the round.',
};

export const FACTION_NAMES: Readonly<Record<Faction, string>> = {
  rebels: 'Rebels',
  empire: 'Empire',
  republic: 'Republic',
  separatists: 'Separatists',
};

const BREED_NAMES: Readonly<Record<Breed, string>> = {
  trooper: 'Trooper',
  vehicle: 'Vehicle',
  clone: 'Clone Trooper',
  livingTrooper: 'Non-Droid Trooper',
  droid: 'Droid Trooper',
  emplacement: 'Emplacement Trooper',
  groundVehicle: 'Ground Vehicle',
};

/** `specialForces` becomes "Special Forces". */
function titleOf(name: string): string {
  const spaced = name.replace(/[A-Z]|\d+/g, ' $&').replace(/ (Of|The)\b/g, (word) => word.toLowerCase());
  return spaced[0]!.toUpperCase() + spaced.slice(1);
}

export const rankName = (rank: Rank): string => titleOf(rank);
export const typeName = (type: UnitType): string => titleOf(type);
export const slotName = (slot: Slot): string => titleOf(slot);

/** A kind of unit, as orders and keywords name it. */
export function kindName({ ids, faction, ranks, breeds }: Units): string {
  const parts = [
    ids?.map((id) => unitCard(id).name),
    faction && [FACTION_NAMES[faction]],
    ranks?.map(rankName),
    breeds?.map((breed) => BREED_NAMES[breed]),
  ];
  return parts.flatMap((part) => (part ? [part.join(' or ')] : [])).join(' ') || 'Unit';
}

function detailsOf(keyword: Keyword): string[] {
  if ('units' in keyword) return keyword.units.map(kindName);
  if ('arcs' in keyword) return keyword.arcs.map(titleOf);
  if ('actions' in keyword) return keyword.actions.map(titleOf);
  if ('tokens' in keyword) return keyword.tokens.map(titleOf);
  if ('upgrades' in keyword) return keyword.upgrades.map((id) => upgradeCard(id).name);
  return 'capacity' in keyword ? [`Capacity ${keyword.capacity}`] : [];
}

/** As a card prints it: "Weak Point 1: Rear". */
export function keywordLabel(keyword: Keyword): string {
  const name =
    keyword.name === 'ai'
      ? 'AI'
      : titleOf(keyword.name)
          .replace(/^(Immune|Hover) /, '$1: ')
          .replace(/^Self /, 'Self-');
  const details = detailsOf(keyword);
  if ('tokens' in keyword) return `${name}: ${details.map((token) => `${token} ${keyword.x}`).join(' or ')}`;
  const implied =
    (keyword.name === 'guardian' || keyword.name === 'compel') && details.join() === BREED_NAMES.trooper;
  return `${name}${'x' in keyword ? ` ${keyword.x}` : ''}${details.length > 0 && !implied ? `: ${details.join(', ')}` : ''}`;
}

/** What it does, with its own numbers filled in. */
export function keywordText(keyword: Keyword): string {
  const x = 'x' in keyword ? keyword.x : 0;
  const meaning = MEANINGS[keyword.name].replace('@', detailsOf(keyword).join(' or '));
  const counted = x === 1 ? singular(meaning) : meaning;
  const cost = 'action' in keyword ? (keyword.action === 'free' ? 'Free action. ' : 'Action. ') : '';
  const uses = 'capacity' in keyword ? ` Uses in a game: ${keyword.capacity}.` : '';
  return cost + counted.replaceAll('#', String(x)) + uses;
}

const singular = (text: string): string =>
  text
    .replace(/token each to as many as # allies/, 'token to # ally')
    .replace(/(# \w+) into crits/, '$1 into a crit')
    .replace(/# ((?:\w+ )?)dice/, '# $1die')
    .replace(/# ((?:\w+ )?(?:hit|surge|block|shield|token|wound|power|unit|aim))s\b/g, '# $1');
