import { findCard } from './catalogue.ts';
import type { CardId, Handle, Zone } from './contract/basics.ts';
import type { Arrival, EventCause, GameEvent } from './contract/events.ts';
import { counted, seatName } from './contract/wording.ts';

/** A card named in a line. `handle` is null where the viewer cannot follow the card. */
export interface Mention {
  readonly text: string;
  readonly card: CardId;
  readonly handle: Handle | null;
}

export type LogPart = string | Mention;

export interface LogLine {
  /** A `heading` starts a phase, an `action` is what a player chose to do, and a `detail` follows from one. */
  readonly kind: 'heading' | 'action' | 'detail';
  /** Who acted, for an `action`. */
  readonly seat: number | null;
  readonly parts: readonly LogPart[];
  /** The number of the rule that was the cause: in v2.0, unless it names a later version. */
  readonly rule: string | null;
}

type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
type Move = EventOf<'moved'>;
type Words = LogPart | readonly LogPart[];
type NameOf = (seat: number) => string;

const ZONE_NAMES: Readonly<Record<Zone, string>> = {
  deck: 'deck',
  hand: 'hand',
  discard: 'discard pile',
  resources: 'resources',
  base: 'base',
  leader: 'leader zone',
  ground: 'ground arena',
  space: 'space arena',
  upgrade: 'upgrades',
  captured: 'captives',
  tokens: 'tokens',
  aside: 'set-aside cards',
};

/** Moves that are told once for a run of cards: "draws 2 cards". */
const TOLD_TOGETHER: readonly Arrival[] = ['dealt', 'drawn', 'resourced', 'discarded', 'buried', 'created'];

const FORCE: CardId = 'the-force';
const CREDIT: CardId = 'credit';
const ADVANTAGE: CardId = 'advantage';

const INDIRECT = 'Indirect damage';
const COST_RULES = ['Exploit', 'Credit'];
const NOBODY = -1;
const BECAUSE = ' — ';

function mention({ card, handle }: { card: CardId; handle: Handle | null }): Mention {
  return { text: findCard(card)?.name ?? card, card, handle };
}

/** A template whose gaps may hold cards. */
function say(texts: TemplateStringsArray, ...gaps: readonly (Words | number)[]): LogPart[] {
  return texts
    .flatMap((text, index) => {
      const gap = gaps[index] ?? '';
      return [text, typeof gap === 'number' ? String(gap) : gap].flat();
    })
    .filter((part) => part !== '');
}

const listed = (items: readonly LogPart[]): LogPart[] =>
  items.flatMap((item, index) =>
    index === 0 ? [item] : [index === items.length - 1 ? ' and ' : ', ', item],
  );

const action = (seat: number, parts: LogPart[]): LogLine => ({ kind: 'action', seat, parts, rule: null });

const detail = (parts: LogPart[], cause?: EventCause): LogLine => ({
  kind: 'detail',
  seat: null,
  parts,
  rule: cause?.rule?.number ?? null,
});

/** The line itself, or the heading over it, already says these: the number is enough. */
const ROUTINE_RULES = ['Combat damage', 'Regroup', 'Set-up', 'Credit', INDIRECT];

/** The card that a line is about is not named again as its cause. */
function causeWords(cause: EventCause, subject: LogPart | undefined): LogPart[] {
  const isSubject = typeof subject === 'object' && subject.handle === cause.source?.handle;
  const source = isSubject ? null : cause.source;
  const rule = cause.rule && ROUTINE_RULES.includes(cause.rule.name) ? null : cause.rule;
  if (source && rule) return say`${mention(source)} (${rule.name})`;
  return source ? [mention(source)] : rule ? [rule.name] : [];
}

/** A detail that ends with its cause, after `joint`. */
function caused(parts: LogPart[], cause: EventCause, joint = BECAUSE): LogLine {
  const words = causeWords(cause, parts[0]);
  return detail(words.length > 0 ? [...parts, joint, ...words] : parts, cause);
}

function cardsMoved(moves: readonly Move[]): LogPart[] {
  const known = moves.flatMap(({ card, to }) => (card ? [mention({ card, handle: to.handle })] : []));
  const hidden = moves.length - known.length;
  if (hidden === 0) return listed(known);
  return listed([...known, hidden === 1 ? 'a card' : counted(hidden, 'card')]);
}

/** "a Spy token", "3 Spy tokens". */
function tokensMoved(move: Move, count: number): LogPart[] {
  const article = /^[AEIOX]/.test(findCard(move.card ?? '')?.name ?? '') ? 'an' : 'a';
  return count === 1
    ? say`${article} ${cardsMoved([move])} token`
    : say`${count} ${cardsMoved([move])} tokens`;
}

/** Where an upgrade goes as it arrives. A unit or a leader goes there as a Pilot. */
function placeWords({ card, to }: Move): LogPart[] {
  if (!to.host) return [];
  return say`${findCard(card ?? '')?.type === 'upgrade' ? '' : ' as a Pilot'} on ${mention(to.host)}`;
}

function defeatLine(move: Move, run: readonly Move[], nameOf: NameOf): LogLine {
  const { card, from, cause } = move;
  const holder = nameOf(from.seat);
  const place = from.host ? say` on ${mention(from.host)}` : [];
  if (card === FORCE) return caused(say`${holder} spends the Force`, cause);
  if (card === CREDIT)
    return caused(say`${holder} ${cause.rule ? 'spends' : 'loses'} ${counted(run.length, 'Credit')}`, cause);
  if (run.length > 1) {
    const own = run.some((each) => each.from.handle === cause.source?.handle);
    return caused(
      say`${tokensMoved(move, run.length)}${place} are defeated`,
      own ? { ...cause, source: null } : cause,
    );
  }
  return caused(say`${card ? cardsMoved(run) : `A resource of ${holder}`}${place} is defeated`, {
    ...cause,
    source: cause.source?.handle === from.handle ? null : cause.source,
  });
}

function moveLine(move: Move, run: readonly Move[], nameOf: NameOf): LogLine | null {
  const { how, from, to, cause } = move;
  const cards = cardsMoved(run);
  const who = nameOf(to.seat);
  switch (how) {
    case 'played':
    case 'renamed':
    case 'shuffledIn':
      return null;
    case 'dealt':
      return detail(say`${who} draws ${counted(run.length, 'card')}`);
    case 'drawn':
      return caused(say`${who} draws ${cards}`, cause);
    case 'deployed':
      return action(to.seat, say`${who} deploys ${cards}${placeWords(move)}`);
    case 'created': {
      if (move.card === FORCE) return caused(say`The Force is with ${who}`, cause);
      const tokens = tokensMoved(move, run.length);
      return caused(to.host ? say`${mention(to.host)} gets ${tokens}` : say`${who} creates ${tokens}`, cause);
    }
    case 'resourced':
      return caused(say`${who} resources ${cards}`, cause);
    case 'discarded': {
      const origin = from.zone === 'hand' ? '' : ` from their ${ZONE_NAMES[from.zone]}`;
      return caused(say`${nameOf(from.seat)} discards ${cards}${origin}`, cause);
    }
    case 'defeated':
      return defeatLine(move, run, nameOf);
    case 'returned':
      if (to.zone === 'aside') return caused(say`${cards} leaves play`, cause);
      return caused(say`${move.card ? cards : 'A card'} returns to ${who}’s ${ZONE_NAMES[to.zone]}`, cause);
    case 'captured':
      return to.host
        ? detail(say`${mention(to.host)} captures ${cards}`, cause)
        : caused(say`${cards} is captured`, cause);
    case 'rescued':
      return caused(say`${cards} is rescued`, cause);
    case 'stacked':
      return caused(say`${who} puts ${cards} on top of their deck`, cause);
    case 'shifted':
      return caused(
        to.host
          ? say`${cards} becomes an upgrade on ${mention(to.host)}`
          : say`${cards} moves to the ${ZONE_NAMES[to.zone]}${from.host ? ' as a unit' : ''}`,
        cause,
      );
    case 'removed':
      return to.zone === 'discard'
        ? detail(say`${move.card ? cards : 'A card'} goes to ${who}’s discard pile`, cause)
        : null;
    case 'buried':
      return caused(say`${who} puts ${cards} on the bottom of their deck`, cause);
  }
}

function targetWords({ seat, target }: Pick<EventOf<'damaged'>, 'seat' | 'target'>, nameOf: NameOf): Mention {
  const named = mention(target);
  return findCard(target.card)?.type === 'base' ? { ...named, text: `${nameOf(seat)}’s base` } : named;
}

function phaseTitle({ round, phase }: EventOf<'phase'>): string {
  return phase === 'setup' ? 'Set-up' : phase === 'action' ? `Round ${round}` : `Round ${round} · Regroup`;
}

function eliminationTitle({ seat, by, reason }: EventOf<'eliminated'>, nameOf: NameOf): string {
  if (reason === 'concession') return `${nameOf(seat)} concedes`;
  return by === null ? `${nameOf(seat)} is eliminated` : `${nameOf(by)} eliminates ${nameOf(seat)}`;
}

function endingTitle({ winners, reason, shared }: EventOf<'ended'>, nameOf: NameOf): string {
  const [winner] = winners;
  if (shared) return `${listed(winners.map(nameOf)).join('')} share the victory`;
  if (winner === undefined || winners.length > 1) return 'The game is a draw';
  const how = { rules: '', concession: ' by concession', time: ' on time' }[reason];
  return `${nameOf(winner)} wins${how}`;
}

function eventLine(event: Exclude<GameEvent, Move>, last: Move | null, nameOf: NameOf): LogLine | null {
  const who = 'seat' in event ? nameOf(event.seat) : '';
  switch (event.type) {
    case 'phase':
      return { kind: 'heading', seat: null, parts: [phaseTitle(event)], rule: null };
    case 'ended':
      return { kind: 'heading', seat: null, parts: [endingTitle(event, nameOf)], rule: null };
    case 'initiative':
      return action(event.seat, say`${who} ${event.taken ? 'takes' : 'starts with'} the initiative`);
    case 'counter':
      return action(event.seat, say`${who} takes the ${event.counter} counter`);
    case 'eliminated':
      return { kind: 'heading', seat: null, parts: [eliminationTitle(event, nameOf)], rule: null };
    case 'passed':
      return action(event.seat, say`${who} passes`);
    case 'mulligan':
      return action(event.seat, say`${who} ${event.taken ? 'takes a mulligan' : 'keeps their hand'}`);
    case 'played': {
      const move = last?.to.handle === event.card.handle ? last : null;
      const origin = move?.from.zone === 'resources' && !event.smuggled ? ' from their resources' : '';
      const verb = event.smuggled ? 'smuggles' : 'plays';
      const price = event.paid === 0 ? 'free' : event.paid;
      const place = move ? placeWords(move) : [];
      return action(event.seat, say`${who} ${verb} ${mention(event.card)}${origin}${place} for ${price}`);
    }
    case 'ability':
      return event.kind === 'action'
        ? action(event.seat, say`${who} uses ${mention(event.source)}`)
        : detail(say`${mention(event.source)}: ${event.text}`);
    case 'attack': {
      const defenders = event.defenders.map((defender) => {
        const named = mention(defender);
        const whose = event.defending === undefined ? null : `${nameOf(event.defending)}’s`;
        if (findCard(defender.card)?.type === 'base') return { ...named, text: `${whose ?? 'the'} base` };
        return whose ? { ...named, text: `${whose} ${named.text}` } : named;
      });
      return action(event.seat, say`${who} attacks ${listed(defenders)} with ${mention(event.attacker)}`);
    }
    case 'damaged': {
      const kind = event.cause.rule?.name === INDIRECT ? ' indirect damage' : '';
      return caused(say`${targetWords(event, nameOf)} takes ${event.amount}${kind}`, event.cause, ' from ');
    }
    case 'prevented':
      return caused(
        say`${event.amount} damage to ${targetWords(event, nameOf)} is prevented`,
        event.cause,
        ' by ',
      );
    case 'healed':
      return caused(say`${targetWords(event, nameOf)} heals ${event.amount}`, event.cause, ' from ');
    case 'exhausted':
    case 'readied':
      return caused(say`${mention(event.target)} is ${event.type}`, event.cause);
    case 'resources': {
      if (event.amount === 0) return null;
      const verb = { paid: 'pays', exhausted: 'exhausts', readied: 'readies' }[event.change];
      return caused(say`${who} ${verb} ${counted(event.amount, 'resource')}`, event.cause);
    }
    case 'effect': {
      const subject = event.target ? say`${mention(event.target)}: ` : [];
      return caused(say`${subject}${event.text.replace(/\.$/, '')} (${event.ends})`, event.cause);
    }
    case 'became':
      return caused(
        say`${mention(event.target)} ${findCard(event.target.card)?.type === 'leader' ? 'flips to' : 'becomes a copy of'} ${event.name}`,
        event.cause,
      );
    case 'control':
      return caused(
        say`${who} takes control of ${event.target ? mention(event.target) : 'a resource'}`,
        event.cause,
      );
    case 'attached':
      return caused(say`${mention(event.upgrade)} moves to ${mention(event.host)}`, event.cause);
    case 'revealed': {
      const cards = event.cards.length > 0 ? listed(event.cards.map(mention)) : 'no cards';
      return caused(say`${who} reveals ${cards} from their ${ZONE_NAMES[event.zone]}`, event.cause);
    }
    case 'looked': {
      const cards = event.cards.length > 0 ? listed(event.cards.map(mention)) : counted(event.count, 'card');
      const whose = event.of === event.seat ? 'their' : `${nameOf(event.of)}’s`;
      return caused(say`${who} looks at ${cards} in ${whose} ${ZONE_NAMES[event.zone]}`, event.cause);
    }
    case 'shuffled':
      return detail(say`${who} shuffles their deck`);
    case 'chose':
      return caused(say`${who} chooses ${event.text}`, event.cause);
  }
}

function continues(first: Move, next: GameEvent | undefined): next is Move {
  const tokensGo = first.how === 'defeated' && !!findCard(first.card ?? '')?.token;
  return (
    next?.type === 'moved' &&
    next.how === first.how &&
    (TOLD_TOGETHER.includes(first.how) || tokensGo) &&
    next.to.seat === first.to.seat &&
    next.from.zone === first.from.zone &&
    next.to.host?.handle === first.to.host?.handle &&
    next.from.host?.handle === first.from.host?.handle &&
    next.cause.rule?.name === first.cause.rule?.name &&
    (tokensGo
      ? next.cause.source?.card === first.cause.source?.card
      : next.cause.source?.handle === first.cause.source?.handle) &&
    ((first.how !== 'created' && !tokensGo) || next.card === first.card)
  );
}

/** Whether a payment is the price of a play, which that play's own line states. */
function paysForPlay(events: readonly GameEvent[], index: number): boolean {
  const payment = events[index];
  if (payment?.type !== 'resources' || payment.change !== 'paid') return false;
  const next = events.slice(index + 1, index + 6).find(({ type }) => type !== 'moved');
  return next?.type === 'played' && next.seat === payment.seat && next.paid === payment.amount;
}

/** The card whose play or ability has just been told is not named again after each thing that it does. */
function withoutCause(line: LogLine, speaker: Handle | null): LogLine {
  const [joint, cause] = line.parts.slice(-2);
  const repeats = joint === BECAUSE && typeof cause === 'object' && cause.handle === speaker;
  return repeats ? { ...line, parts: line.parts.slice(0, -2) } : line;
}

/** A card that has flipped, or become a copy, goes by its new name. */
function renamed(line: LogLine, aliases: ReadonlyMap<Handle | null, string>): LogLine {
  const parts = line.parts.map((part) =>
    typeof part === 'string' ? part : { ...part, text: aliases.get(part.handle) ?? part.text },
  );
  return { ...line, parts };
}

/** A leader whose first flip is to its front began these events on its back. */
function firstAliases(events: readonly GameEvent[]): Map<Handle | null, string> {
  const aliases = new Map<Handle | null, string>();
  for (const { target, name } of events.filter((event) => event.type === 'became').toReversed()) {
    const card = findCard(target.card);
    if (card?.otherFace) aliases.set(target.handle, name === card.name ? card.otherFace.name : card.name);
  }
  return aliases;
}

/** What happens alike to a crowd of tokens is told once, and counted. */
function withoutRepeats(lines: readonly LogLine[]): LogLine[] {
  const runs: { line: LogLine; text: string; times: number }[] = [];
  for (const line of lines) {
    const [last, text] = [runs.at(-1), logText(line)];
    if (line.kind === 'detail' && last?.text === text) last.times++;
    else runs.push({ line, text, times: 1 });
  }
  return runs.map(({ line, times }) =>
    times > 1 ? { ...line, parts: [...line.parts, ` (×${times})`] } : line,
  );
}

/** Puts events into words. `names` holds each seat's name. Events that tell a reader nothing get no line. */
export function logLines(happened: readonly GameEvent[], names: readonly string[]): LogLine[] {
  // Every Advantage token has a trigger of its own, and their defeat says it all.
  const events = happened.filter((event) => event.type !== 'ability' || event.source.card !== ADVANTAGE);
  const aliases = firstAliases(events);
  const costs = { seat: NOBODY, from: 0 };
  const nameOf: NameOf = (seat) => names[seat] || seatName(seat);
  const lines: LogLine[] = [];
  let lastPlay: Move | null = null;
  let speaker: Handle | null = null;
  for (let index = 0; index < events.length; index++) {
    const event = events[index];
    if (!event || paysForPlay(events, index)) continue;
    let line: LogLine | null;
    if (event.type === 'moved') {
      const run = [event];
      for (let next = events[index + 1]; continues(event, next); next = events[++index + 1]) run.push(next);
      if (event.how === 'played') lastPlay = event;
      line = moveLine(event, run, nameOf);
    } else line = eventLine(event, lastPlay, nameOf);
    if (event.type === 'ability') speaker = event.source.handle;
    else if (line && line.kind !== 'detail') speaker = event.type === 'played' ? event.card.handle : null;
    // What was exploited or spent on a play happens before it, but reads better under it.
    const at = event.type === 'played' && costs.seat === event.seat ? costs.from : lines.length;
    if (
      event.type === 'moved' &&
      COST_RULES.includes(event.cause.rule?.name ?? '') &&
      costs.seat !== event.from.seat
    )
      Object.assign(costs, { seat: event.from.seat, from: lines.length });
    else if (!['moved', 'resources', 'exhausted'].includes(event.type)) costs.seat = NOBODY;
    if (line) lines.splice(at, 0, renamed(withoutCause(line, speaker), aliases));
    if (event.type === 'became') aliases.set(event.target.handle, event.name);
  }
  return withoutRepeats(lines);
}

/** A line as plain text, with its rule's number. */
export function logText({ parts, rule }: LogLine): string {
  const text = parts.map((part) => (typeof part === 'string' ? part : part.text)).join('');
  return rule ? `${text} [${rule}]` : text;
}
