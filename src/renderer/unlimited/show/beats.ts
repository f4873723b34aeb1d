import type { CardId, Handle } from '../../../games/unlimited/contract/basics.ts';
import type { GameEvent, Place } from '../../../games/unlimited/contract/events.ts';
import type { TableView } from '../../../games/unlimited/contract/table.ts';
import type { Sound } from '../../table/sounds.ts';
import { FORCE, isPilot, showingOf } from '../showing.ts';
import { hasTakenCounter } from '../standing.ts';
import { sketch } from './interim.ts';

export interface Trip {
  readonly from: Place;
  readonly to: Place;
}

export type Cue =
  | { readonly kind: 'sound'; readonly sound: Sound }
  | {
      readonly kind: 'float';
      readonly on: Handle;
      readonly text: string;
      readonly tone: 'harm' | 'help' | 'shield';
    }
  | { readonly kind: 'lunge'; readonly attacker: Handle; readonly defender: Handle }
  | { readonly kind: 'pulse'; readonly on: Handle }
  /** A card shown large. */
  | {
      readonly kind: 'spotlight';
      readonly seat: number;
      readonly verb: string;
      readonly card: CardId;
      readonly deployed: boolean;
      readonly text?: string;
    }
  | { readonly kind: 'banner'; readonly seat: number | null; readonly text: string };

/** One step of an animation: the table as it then stands, and what moves and sounds on the way to it. */
export interface Beat {
  readonly table: TableView;
  readonly trips: readonly Trip[];
  readonly cues: readonly Cue[];
  readonly milliseconds: number;
  /** How many of the events have been told by its end. */
  readonly told: number;
}

interface Step {
  readonly cues: readonly Cue[];
  readonly milliseconds: number;
  /** Steps in a row with the same group share a beat. */
  readonly group?: string;
}

type Move = Extract<GameEvent, { type: 'moved' }>;

/** A lunge strikes half-way through. */
export const LUNGE_MILLISECONDS = 480;
const SILENT: Step = { cues: [], milliseconds: 0 };

const sound = (name: Sound): Cue => ({ kind: 'sound', sound: name });

function moveStep({ how, from, to, card }: Move, table: TableView): Step {
  if (how === 'renamed') return SILENT;
  const base = table.seats[to.seat]?.base;
  if (card === FORCE && base)
    return blow(base.handle, how === 'created' ? '+ Force' : '− Force', 'shield', 'shield');
  if (from.zone === 'tokens' || (how === 'defeated' && card === 'advantage'))
    return { cues: [sound('card')], milliseconds: 200, group: 'spent' };
  if (how === 'deployed') return { cues: [sound('deploy')], milliseconds: 720 };
  if (how === 'played') return { cues: [sound('play')], milliseconds: 380 };
  if (how === 'defeated' && card === 'shield' && from.host) return { ...SILENT, group: 'blows' };
  if (how === 'defeated') return { cues: [sound('defeat')], milliseconds: 460, group: how };
  return { cues: [sound(how === 'created' ? 'shield' : 'card')], milliseconds: 320, group: how };
}

function blow(on: Handle, text: string, tone: 'harm' | 'help' | 'shield', noise: Sound): Step {
  return { cues: [{ kind: 'float', on, text, tone }, sound(noise)], milliseconds: 560, group: 'blows' };
}

const banner = (seat: number | null, text: string): Step => ({
  cues: [{ kind: 'banner', seat, text }],
  milliseconds: 850,
});

function stepFor(event: GameEvent, table: TableView, viewer: number | null): Step {
  const theirs = 'seat' in event && event.seat !== viewer;
  switch (event.type) {
    case 'moved':
      return moveStep(event, table);
    case 'phase':
      if (event.phase === 'setup') return SILENT;
      return banner(null, event.phase === 'action' ? `Round ${event.round}` : 'Regroup');
    case 'initiative':
      return theirs && event.taken ? banner(event.seat, 'takes the initiative') : SILENT;
    case 'passed':
      // Whoever has taken a counter passes for the rest of the phase, which is no news.
      return theirs && !hasTakenCounter(table, event.seat) ? banner(event.seat, 'passes') : SILENT;
    case 'counter':
      return theirs ? banner(event.seat, `takes the ${event.counter} counter`) : SILENT;
    case 'eliminated': {
      const { cues } = banner(event.seat, event.reason === 'concession' ? 'concedes' : 'is eliminated');
      return { cues: [...cues, sound('defeat')], milliseconds: 1500 };
    }
    case 'ability': {
      const { seat, source, text, kind } = event;
      if (source.card === 'advantage') return SILENT;
      const pulse: Cue = { kind: 'pulse', on: source.handle };
      if (!theirs || kind !== 'action') return { cues: [pulse], milliseconds: theirs ? 420 : 200 };
      const { id, back } = showingOf(table, source);
      const spotlight: Cue = {
        kind: 'spotlight',
        seat,
        verb: 'uses',
        card: id,
        deployed: back,
        text,
      };
      return { cues: [pulse, spotlight], milliseconds: 1300 };
    }
    case 'attack':
      return { cues: [], milliseconds: theirs ? 650 : 60 };
    case 'damaged':
      return blow(event.target.handle, `−${event.amount}`, 'harm', 'hit');
    case 'healed':
      return blow(event.target.handle, `+${event.amount}`, 'help', 'heal');
    case 'prevented':
      return blow(event.target.handle, 'Blocked', 'shield', 'shield');
    case 'effect':
      return event.target
        ? { cues: [{ kind: 'pulse', on: event.target.handle }], milliseconds: 260, group: 'effect' }
        : SILENT;
    case 'exhausted':
    case 'readied':
      return { cues: [], milliseconds: 160, group: 'turned' };
    case 'revealed': {
      const [first, second] = event.cards;
      if (!theirs || !first || second) return SILENT;
      const cue: Cue = {
        kind: 'spotlight',
        seat: event.seat,
        verb: 'reveals',
        card: first.card,
        deployed: false,
      };
      return { cues: [cue], milliseconds: 1100 };
    }
    case 'became':
      return { cues: [{ kind: 'pulse', on: event.target.handle }, sound('deploy')], milliseconds: 560 };
    case 'control':
    case 'attached':
      return { cues: [sound('card')], milliseconds: 380 };
    case 'ended':
      return { cues: [], milliseconds: 500 };
    default:
      return SILENT;
  }
}

/** What is shown before an event changes the table: an opponent's card, or the attacker's lunge. */
function preludeTo(
  events: readonly GameEvent[],
  index: number,
  table: TableView,
  viewer: number | null,
): Step | null {
  const event = events[index];
  if (event?.type === 'moved' && event.card && (event.how === 'played' || event.how === 'deployed')) {
    const play = events.slice(index).find((each) => each.type === 'played');
    const deployed = event.how === 'deployed';
    const seat = deployed || !play ? event.from.seat : play.seat;
    const doing = deployed ? 'deploys' : play?.smuggled ? 'smuggles' : 'plays';
    const verb = event.to.host && isPilot(event.card) ? `${doing} a Pilot` : doing;
    const cues: Cue[] = [{ kind: 'spotlight', seat, verb, card: event.card, deployed }, sound('card')];
    return seat === viewer ? null : { cues, milliseconds: 1300 };
  }
  const [attacker, defender] = [table.attack?.attacker, table.attack?.defenders[0]];
  if (attacker === undefined || defender === undefined) return null;
  const strikes =
    (event?.type === 'damaged' && event.combat) ||
    (event?.type === 'prevented' && event.target.handle === defender);
  if (!strikes) return null;
  table.attack = null;
  return {
    cues: [{ kind: 'lunge', attacker, defender }, sound('shot')],
    milliseconds: LUNGE_MILLISECONDS / 2,
  };
}

/** A crowd of tokens makes its sound once, and no louder. */
const joined = (earlier: readonly Cue[], later: readonly Cue[]): Cue[] => [
  ...earlier,
  ...later.filter(
    (cue) =>
      cue.kind !== 'sound' || !earlier.some((each) => each.kind === 'sound' && each.sound === cue.sound),
  ),
];

/** Turns the events between two tables into an animation. Only the last beat can take no time. */
export function beatsFor(
  events: readonly GameEvent[],
  start: TableView,
  end: TableView,
  viewer: number | null,
): Beat[] {
  const table = structuredClone(start);
  const beats: Beat[] = [];
  let group: string | undefined;
  const add = (step: Step, trips: readonly Trip[], told: number): void => {
    const last = beats.at(-1);
    const joins =
      last && (last.milliseconds === 0 || step.milliseconds === 0 || (step.group && step.group === group));
    const earlier = joins ? beats.pop() : undefined;
    if (step.milliseconds > 0) group = step.group;
    beats.push({
      table: structuredClone(table),
      trips: [...(earlier?.trips ?? []), ...trips],
      cues: joined(earlier?.cues ?? [], step.cues),
      milliseconds: Math.max(earlier?.milliseconds ?? 0, step.milliseconds),
      told,
    });
  };
  events.forEach((event, index) => {
    const prelude = preludeTo(events, index, table, viewer);
    if (prelude) add(prelude, [], index);
    const step = stepFor(event, table, viewer);
    sketch(table, event, end);
    add(step, event.type === 'moved' ? [event] : [], index + 1);
  });
  return beats;
}

/** Beats that are skipped: their cards still find their way, and one sound is heard. */
export function inOneBeat(beats: readonly Beat[], table: TableView): Beat {
  const cues = beats.flatMap((beat) => beat.cues.filter(({ kind }) => kind === 'sound')).slice(-1);
  return { table, trips: beats.flatMap(({ trips }) => trips), cues, milliseconds: 0, told: 0 };
}

/** Sends the cards of a cancelled draft back where they were. */
export function takenBack(events: readonly GameEvent[], table: TableView): Beat {
  const trips = events.flatMap((event) =>
    event.type === 'moved' ? [{ from: event.to, to: event.from }] : [],
  );
  return { table, trips, cues: [], milliseconds: 0, told: 0 };
}
