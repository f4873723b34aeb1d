import { findCard } from './catalogue.ts';
import { TOKEN, type Handle } from './contract/basics.ts';
import type { GameEvent } from './contract/events.ts';
import { seatName } from './contract/wording.ts';
import { eventLine } from './log/events.ts';
import { continues, moveLine } from './log/moves.ts';
import { BECAUSE, type LogLine, type Move, type NameOf } from './log/phrases.ts';
import { RULE } from './rules/report.ts';

export type { LogLine };

const COST_RULES: readonly string[] = [RULE.exploit.name, RULE.credit.name];
const NOBODY = -1;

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
  const events = happened.filter(
    (event) => event.type !== 'ability' || event.source.card !== TOKEN.advantage,
  );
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
