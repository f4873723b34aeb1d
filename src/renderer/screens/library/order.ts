import type { Library, Tally } from '../../../protocol/decks.ts';
import { describeIdentity } from '../decks/card-words.ts';

export type Entry = Library['decks'][number];

export const gamesIn = ({ wins, losses, draws }: Tally): number => wins + losses + draws;

const winRate = ({ record: { total } }: Entry): number =>
  gamesIn(total) > 0 ? total.wins / gamesIn(total) : -1;
const inTextOrder = new Intl.Collator(undefined, { numeric: true }).compare;

export const ORDERS = [
  {
    value: 'changed',
    label: 'Last changed',
    compare: (a: Entry, b: Entry): number => b.changedAt - a.changedAt,
  },
  {
    value: 'played',
    label: 'Last played',
    compare: (a: Entry, b: Entry): number => (b.record.lastPlayedAt ?? 0) - (a.record.lastPlayedAt ?? 0),
  },
  {
    value: 'name',
    label: 'Name',
    compare: (a: Entry, b: Entry): number => inTextOrder(a.deck.name, b.deck.name),
  },
  {
    value: 'leader',
    label: 'Leader',
    compare: (a: Entry, b: Entry): number => inTextOrder(describeIdentity(a.deck), describeIdentity(b.deck)),
  },
  { value: 'wins', label: 'Win rate', compare: (a: Entry, b: Entry): number => winRate(b) - winRate(a) },
] as const;
export type Order = (typeof ORDERS)[number]['value'];

export function sorted(entries: readonly Entry[], order: Order): Entry[] {
  return [...entries].sort(ORDERS.find(({ value }) => value === order)?.compare);
}
