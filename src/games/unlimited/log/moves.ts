import { findCard } from '../catalogue.ts';
import { TOKEN } from '../contract/basics.ts';
import type { Arrival, GameEvent } from '../contract/events.ts';
import { counted, articleFor } from '../contract/wording.ts';
import {
  ZONE_NAMES,
  action,
  caused,
  detail,
  listed,
  mention,
  say,
  type LogLine,
  type LogPart,
  type Move,
  type NameOf,
} from './phrases.ts';

// The line for a card that changes zone, or for a run of them.

/** Moves that are told once for a run of cards: "draws 2 cards". */
const TOLD_TOGETHER: readonly Arrival[] = ['dealt', 'drawn', 'resourced', 'discarded', 'buried', 'created'];

function cardsMoved(moves: readonly Move[]): LogPart[] {
  const known = moves.flatMap(({ card, to }) => (card ? [mention({ card, handle: to.handle })] : []));
  const hidden = moves.length - known.length;
  if (hidden === 0) return listed(known);
  return listed([...known, hidden === 1 ? 'a card' : counted(hidden, 'card')]);
}

/** "a Spy token", "3 Spy tokens". */
function tokensMoved(move: Move, count: number): LogPart[] {
  const article = articleFor(findCard(move.card ?? '')?.name ?? '');
  return count === 1
    ? say`${article} ${cardsMoved([move])} token`
    : say`${count} ${cardsMoved([move])} tokens`;
}

/** Where an upgrade goes as it arrives. A unit or a leader goes there as a Pilot. */
export function placeWords({ card, to }: Move): LogPart[] {
  if (!to.host) return [];
  return say`${findCard(card ?? '')?.type === 'upgrade' ? '' : ' as a Pilot'} on ${mention(to.host)}`;
}

function defeatLine(move: Move, run: readonly Move[], nameOf: NameOf): LogLine {
  const { card, from, cause } = move;
  const holder = nameOf(from.seat);
  const place = from.host ? say` on ${mention(from.host)}` : [];
  if (card === TOKEN.force) return caused(say`${holder} spends the Force`, cause);
  if (card === TOKEN.credit)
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

export function moveLine(move: Move, run: readonly Move[], nameOf: NameOf): LogLine | null {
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
      if (move.card === TOKEN.force) return caused(say`The Force is with ${who}`, cause);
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

export function continues(first: Move, next: GameEvent | undefined): next is Move {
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
