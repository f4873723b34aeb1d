import type { Seat } from '../game.ts';
import {
  advantageCard,
  commandCard,
  objectiveCard,
  OBJECTIVES,
  rankName,
  secondaryCard,
  unitCard,
  upgradeCard,
} from './content/index.ts';
import type { UnitId } from './contract/choice.ts';
import type { Tag } from './contract/effects.ts';
import type { Ending, GameEvent, ResultStep, RollReason } from './contract/events.ts';
import type { MarkerKind, Mission, Phase, TableView, Tokens } from './contract/table.ts';
import { capitalised, counted, inches, listed, poolText, withArticle } from './contract/wording.ts';
import { countFaces, type AttackDie, type DefenseDie } from './dice/dice.ts';
import { pathLength } from './geometry/shapes.ts';

// The game's events as sentences, and the names of the things in them.

export interface Names {
  readonly players: readonly string[];
  readonly units: readonly { readonly name: string; readonly seat: Seat; readonly plural: boolean }[];
}

export interface LogLine {
  readonly text: string;
  /** Whose doing it is. */
  readonly seat: Seat | null;
  readonly weight: 'heading' | 'major' | 'minor';
}

export type EventOf<Type extends GameEvent['type']> = GameEvent & { readonly type: Type };

/** A name that both sides use is given its side's colour. */
export function namesAt(
  { squads, blue }: Pick<TableView, 'squads' | 'blue'>,
  seated: readonly { readonly name: string }[],
): Names {
  const players = seated.map(({ name }) => name);
  const coloured = (name: string, seat: Seat): string => `${name} (${seat === blue ? 'blue' : 'red'})`;
  return {
    players: players.map((name, seat) => (players[0] === players[1] ? coloured(name, seat) : name)),
    units: squads.map(({ name, seat, card }) => ({
      name: squads.some((other) => other.name === name && other.seat !== seat) ? coloured(name, seat) : name,
      seat,
      plural: /(s|men)( \d+)?$/.test(name) && !unitCard(card).unique,
    })),
  };
}

export const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  setup: 'Set-up',
  command: 'Command Phase',
  activation: 'Activation Phase',
  end: 'End Phase',
};

export const COVER_NAMES = ['no cover', 'light cover', 'heavy cover'] as const;

export const TOKEN_NAMES: Readonly<Record<keyof Tokens, string>> = {
  aim: 'aim',
  dodge: 'dodge',
  surge: 'surge',
  standby: 'standby',
  suppression: 'suppression',
  observation: 'observation',
  immobilize: 'immobilize',
  ion: 'ion',
  poison: 'poison',
  shield: 'shield',
  damage: 'vehicle damage',
  held: 'delayed wound',
  cachedAim: 'cached aim',
  cachedDodge: 'cached dodge',
};

export const MARKER_NAMES: Readonly<Record<MarkerKind, string>> = {
  objective: 'point of interest',
  base: 'base',
  exchange: 'exchange point',
  scanner: 'scanner',
  bomb: 'bomb',
  cache: 'supply cache',
  core: 'data core',
  prisoner: 'prisoner',
  relay: 'comms relay',
  smoke: 'smoke token',
  mission: 'priority mission token',
  blast: 'ordnance marker',
  strafe: 'strafing marker',
  jammer: 'scrambler',
};

const ENDINGS: Readonly<Record<Ending, string>> = {
  wipeOut: 'the other army is wiped out',
  twelvePoints: 'ahead with 12 victory points or more',
  points: 'ahead on victory points after round 5',
  losses: 'level on victory points, and ahead on enemy units defeated',
  draw: 'level on victory points and on units defeated',
  concession: 'the other side concedes',
};

const TAGGED: Readonly<Record<Tag, string>> = {
  named: 'is put forward to carry intel',
  intel: 'carries intel',
  marked: 'is marked as a target',
  fieldCommand: 'takes command in the field',
  unmasked: 'is no longer incognito',
  wheeling: 'curls into Wheel Mode',
  scarred: 'is damaged',
};

const ROLLS: Readonly<Record<RollReason, string>> = {
  blue: 'rolls for blue',
  priority: 'rolls for priority',
  rally: 'rolls to rally',
  damage: 'rolls for its damage',
  ion: 'rolls for its ion tokens',
  attack: 'rolls',
  reroll: 'rerolls',
  cover: 'rolls for cover',
  guardian: 'rolls for Guardian',
  defense: 'rolls to defend',
  effect: 'rolls for an effect',
};

export const STEP_NAMES: Readonly<Record<ResultStep, string>> = {
  surges: 'surges',
  marksman: 'Marksman',
  sniper: 'Sniper Team',
  cover: 'cover',
  dodge: 'dodges',
  impact: 'Impact',
  armor: 'Armor',
  shields: 'shields',
  effect: 'an effect',
  guardian: 'Guardian',
};

const IRREGULAR: Readonly<Record<string, string>> = {
  is: 'are',
  has: 'have',
  carries: 'carry',
  readies: 'ready',
};

/** A unit's name before a singular verb, which is made to agree with it. */
function said({ name, plural }: Names['units'][number], predicate: string): string {
  if (!plural) return `${name} ${predicate}`;
  const agreeing = predicate.replace(/^\w+/, (verb) => IRREGULAR[verb] ?? verb.slice(0, -1));
  return `${name} ${agreeing.replace(/\bits\b/, 'their')}`;
}

export const facesText = (dice: readonly (AttackDie | DefenseDie)[]): string =>
  (['crit', 'hit', 'block', 'surge', 'blank'] as const)
    .flatMap((face) => (countFaces(dice, face) > 0 ? [counted(countFaces(dice, face), face)] : []))
    .join(', ');

export const resultsText = ({ crits, hits }: { readonly crits: number; readonly hits: number }): string =>
  listed([...(crits > 0 ? [counted(crits, 'crit')] : []), ...(hits > 0 ? [counted(hits, 'hit')] : [])]) ||
  'no hits';

export const scoringCardName = (id: string): string =>
  (OBJECTIVES.some((card) => card.id === id) ? objectiveCard : secondaryCard)(id).name;

function missionText({ objective, secondary, advantages }: Mission, { players }: Names): string {
  const cards = [
    objective && objectiveCard(objective).name,
    secondary && secondaryCard(secondary).name,
    ...advantages.map((id, seat) => id && `${advantageCard(id).name} for ${players[seat]}`),
  ];
  return `Mission: ${cards.filter(Boolean).join(', ')}`;
}

function moveText({ how, path }: EventOf<'moved'>): string {
  if (how === 'pivot') return 'pivots';
  if (how === 'placed') return 'is placed on the battlefield';
  if (how === 'arranged' || pathLength(path) < 0.05) return 'changes formation';
  return `${{ standard: 'moves', climb: 'climbs', reverse: 'reverses' }[how]} ${inches(pathLength(path))}`;
}

function markerText({ marker, change }: EventOf<'marker'>, { players, units }: Names): string {
  const noun = MARKER_NAMES[marker.kind];
  if (change === 'removed') return `The ${noun} is removed`;
  if (marker.holder !== null) return said(units[marker.holder]!, `carries ${withArticle(noun)}`);
  const owner = marker.owner === null ? null : players[marker.owner];
  if (change === 'placed')
    return `${capitalised(withArticle(noun))} is placed${owner ? ` for ${owner}` : ''}`;
  const count = marker.count > 0 ? `, with ${counted(marker.count, 'token')} on it` : '';
  const spot = `${inches(marker.x)} from the west edge and ${inches(marker.y)} from the north`;
  return `${owner ? `${owner}’s` : 'The'} ${noun} now lies ${spot}${count}`;
}

/** How many miniatures of one unit fall in a row, from this event on. 0 if the event before began that run. */
function fallenFrom(events: readonly GameEvent[], start: number): number {
  const fallen = (index: number): UnitId | null => {
    const event = events[index];
    return event?.type === 'mini' && event.change === 'defeated' ? event.unit : null;
  };
  const unit = fallen(start);
  if (unit === null) return 1;
  if (fallen(start - 1) === unit) return 0;
  let count = 1;
  while (fallen(start + count) === unit) count++;
  return count;
}

/** Whether a line about the event would add nothing to the next one, or to what the table shows. */
function goesWithoutSaying(event: GameEvent, next: GameEvent | undefined): boolean {
  switch (event.type) {
    case 'action':
      return !event.free && ['Move', 'Attack'].includes(event.name);
    case 'order':
      return event.order === 'down';
    case 'mission':
      return next?.type === 'mission';
    case 'marker':
      return event.change === 'placed' && event.marker.kind === 'objective';
    default:
      return false;
  }
}

/** The line of a whole log for one of its events, or null if that event gets none of its own. */
export function lineAt(events: readonly GameEvent[], index: number, names: Names): LogLine | null {
  const [event, fallen] = [events[index]!, fallenFrom(events, index)];
  return fallen === 0 || goesWithoutSaying(event, events[index + 1]) ? null : logLine(event, names, fallen);
}

/** With `fallen`, the loss of one miniature speaks for so many. */
export function logLine(event: GameEvent, names: Names, fallen: number = 1): LogLine {
  const { players, units } = names;
  const plain = (text: string, weight: LogLine['weight'] = 'minor'): LogLine => ({
    text,
    seat: null,
    weight,
  });
  const bySeat = (seat: Seat, text: string, weight: LogLine['weight'] = 'minor'): LogLine => ({
    text: `${players[seat]} ${text}`,
    seat,
    weight,
  });
  const byUnit = (id: UnitId, text: string, weight: LogLine['weight'] = 'minor'): LogLine => ({
    text: said(units[id]!, text),
    seat: units[id]!.seat,
    weight,
  });
  const byEither = ({ seat, unit }: { seat: Seat; unit: UnitId | null }, text: string): LogLine =>
    unit === null ? bySeat(seat, text) : byUnit(unit, text);

  switch (event.type) {
    case 'phase':
      return plain(
        event.phase === 'setup' ? PHASE_NAMES.setup : `Round ${event.round} · ${PHASE_NAMES[event.phase]}`,
        'heading',
      );
    case 'rolled':
      return byEither(event, `${ROLLS[event.why]}: ${facesText(event.dice)}`);
    case 'blue':
      return bySeat(event.seat, 'is the blue player', 'major');
    case 'priority':
      return bySeat(event.seat, 'has priority', 'major');
    case 'passed':
      return bySeat(event.seat, 'passes', 'major');
    case 'mission':
      return plain(missionText(event.mission, names));
    case 'commandChosen':
      return bySeat(
        event.seat,
        `puts ${event.card === null ? 'a command card' : commandCard(event.card).name} face down`,
      );
    case 'command': {
      const { name, pips } = commandCard(event.card);
      const texts = {
        revealed: `plays ${name} (${counted(pips, 'pip')})`,
        divulged: `divulges ${name}`,
        returned: `takes ${name} back into hand`,
        discarded: `discards ${name}`,
      };
      return bySeat(event.seat, texts[event.change], event.change === 'revealed' ? 'major' : 'minor');
    }
    case 'nominated':
      return byUnit(event.unit, 'commands this round');
    case 'promoted':
      return byUnit(event.unit, 'is promoted to commander', 'major');
    case 'activated':
      return bySeat(units[event.unit]!.seat, `activates ${units[event.unit]!.name}`, 'major');
    case 'panicked':
      return byUnit(event.unit, 'panics', 'major');
    case 'defeated':
      return byUnit(event.unit, 'is defeated', 'major');
    case 'order': {
      const texts = { up: 'gets an order', down: 'is done for this round', none: 'returns its order token' };
      return byUnit(event.unit, texts[event.order]);
    }
    case 'passPool':
      return bySeat(event.seat, `has ${counted(event.tokens, 'pass token')}`);
    case 'drew':
      return bySeat(
        event.seat,
        `draws ${withArticle(rankName(event.rank))} token${event.stale ? ', which has no unit left' : ''}`,
      );
    case 'setAside':
      return bySeat(
        event.seat,
        `sets ${counted(event.count, 'order token')} aside${event.ranks ? `: ${listed(event.ranks.map(rankName))}` : ''}`,
      );
    case 'action':
      return byUnit(event.unit, `takes ${event.free ? 'a free' : 'an'} action: ${event.name}`);
    case 'effect':
      return byEither(event, `uses ${event.name}`);
    case 'moved':
      return byUnit(event.unit, moveText(event));
    case 'tokens': {
      const tokens = counted(Math.abs(event.change), `${TOKEN_NAMES[event.token]} token`);
      return byUnit(event.unit, `${event.change > 0 ? 'gains' : 'loses'} ${tokens}`);
    }
    case 'tagged':
      return byUnit(event.unit, TAGGED[event.tag]);
    case 'upgrade': {
      const { name, use } = upgradeCard(event.card);
      const verbs = {
        turned: use === 'expend' ? 'expends' : 'exhausts',
        readied: 'readies',
        flipped: 'flips',
      };
      return byUnit(event.unit, `${verbs[event.change]} ${name}`);
    }
    case 'attack': {
      const verb = { melee: 'strikes', ranged: 'fires on', overrun: 'overruns' }[event.kind];
      const weapons = listed([...new Set(event.weapons)]);
      const cover = event.cover > 0 ? `, into ${COVER_NAMES[event.cover]}` : '';
      return byUnit(
        event.unit,
        `${verb} ${units[event.target]?.name} with ${weapons}: ${poolText(event.dice)}${cover}`,
        'major',
      );
    }
    case 'results':
      return plain(`After ${STEP_NAMES[event.step]}: ${resultsText(event)}`);
    case 'compared':
      return plain(
        `${counted(event.results, 'hit')} against ${counted(event.blocks, 'block')}: ${counted(event.wounds, 'wound')}`,
      );
    case 'mini': {
      const texts = {
        wounded: event.wounds ? `takes ${counted(event.wounds, 'wound')}` : 'is wounded',
        defeated: fallen > 1 ? `loses ${fallen} miniatures` : 'loses a miniature',
        healed: 'heals a wound',
        restored: 'gets a miniature back',
      };
      return byUnit(event.unit, texts[event.change]);
    }
    case 'marker':
      return plain(markerText(event, names));
    case 'barricade':
      return bySeat(event.seat, 'places a barricade');
    case 'scored':
      return bySeat(
        event.seat,
        `scores ${counted(event.points, 'victory point')} for ${scoringCardName(event.card)}`,
        'major',
      );
    case 'over':
      return event.winners.length === 1
        ? bySeat(event.winners[0]!, `wins: ${ENDINGS[event.ending]}`, 'major')
        : plain(`The game is a draw: ${ENDINGS[event.ending]}`, 'major');
  }
}
