import { findCard } from '../catalogue.ts';
import type { GameEvent } from '../contract/events.ts';
import { counted } from '../contract/wording.ts';
import { RULE } from '../rules/report.ts';
import { placeWords } from './moves.ts';
import {
  ZONE_NAMES,
  action,
  caused,
  detail,
  listed,
  mention,
  say,
  type EventOf,
  type LogLine,
  type Mention,
  type Move,
  type NameOf,
} from './phrases.ts';

// The line for any event but a move.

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

export function eventLine(
  event: Exclude<GameEvent, Move>,
  last: Move | null,
  nameOf: NameOf,
): LogLine | null {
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
      const kind = event.cause.rule?.name === RULE.indirect.name ? ' indirect damage' : '';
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
