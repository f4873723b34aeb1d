import { findCard } from '../catalogue.ts';
import type { CardId, Handle, Zone } from '../contract/basics.ts';
import type { EventCause, GameEvent } from '../contract/events.ts';
import { RULE } from '../rules/report.ts';

// What the lines of the log are made of.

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

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
export type Move = EventOf<'moved'>;
type Words = LogPart | readonly LogPart[];
export type NameOf = (seat: number) => string;

export const ZONE_NAMES: Readonly<Record<Zone, string>> = {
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

export const BECAUSE = ' — ';

export function mention({ card, handle }: { card: CardId; handle: Handle | null }): Mention {
  return { text: findCard(card)?.name ?? card, card, handle };
}

/** A template whose gaps may hold cards. */
export function say(texts: TemplateStringsArray, ...gaps: readonly (Words | number)[]): LogPart[] {
  return texts
    .flatMap((text, index) => {
      const gap = gaps[index] ?? '';
      return [text, typeof gap === 'number' ? String(gap) : gap].flat();
    })
    .filter((part) => part !== '');
}

export const listed = (items: readonly LogPart[]): LogPart[] =>
  items.flatMap((item, index) =>
    index === 0 ? [item] : [index === items.length - 1 ? ' and ' : ', ', item],
  );

export const action = (seat: number, parts: LogPart[]): LogLine => ({
  kind: 'action',
  seat,
  parts,
  rule: null,
});

export const detail = (parts: LogPart[], cause?: EventCause): LogLine => ({
  kind: 'detail',
  seat: null,
  parts,
  rule: cause?.rule?.number ?? null,
});

/** The line itself, or the heading over it, already says these: the number is enough. */
const ROUTINE_RULES = [RULE.combat, RULE.regroup, RULE.setUp, RULE.credit, RULE.indirect];

/** The card that a line is about is not named again as its cause. */
function causeWords(cause: EventCause, subject: LogPart | undefined): LogPart[] {
  const isSubject = typeof subject === 'object' && subject.handle === cause.source?.handle;
  const source = isSubject ? null : cause.source;
  const rule = ROUTINE_RULES.some(({ name }) => name === cause.rule?.name) ? null : cause.rule;
  if (source && rule) return say`${mention(source)} (${rule.name})`;
  return source ? [mention(source)] : rule ? [rule.name] : [];
}

/** A detail that ends with its cause, after `joint`. */
export function caused(parts: LogPart[], cause: EventCause, joint = BECAUSE): LogLine {
  const words = causeWords(cause, parts[0]);
  return detail(words.length > 0 ? [...parts, joint, ...words] : parts, cause);
}
