import { KEYWORD_FEATURES, deedsOfCard } from '../../src/games/unlimited/bot/card-features.ts';
import { trialOf } from '../../src/games/unlimited/bot/trials.ts';
import type { CardId } from '../../src/games/unlimited/contract/basics.ts';
import { definitionById } from '../../src/games/unlimited/rules/registry.ts';
import type { Played } from './self-play.ts';

/** Named amounts, each of about 1. */
export type Traits = readonly (readonly [string, number])[];

/** How a card was used: per copy in reach, how often it was played and what material that gained. */
export interface Usage {
  readonly played: number;
  readonly gained: number;
}

/** A card's usage starts as so many copies' worth of the average. */
const USUAL_COPIES = 10;

export function usageIn(games: readonly Played[]): (card: CardId) => Usage {
  const tallies = new Map<CardId, { copies: number; played: number; gained: number }>();
  const all = { copies: 0, played: 0, gained: 0 };
  const of = (id: CardId): typeof all =>
    tallies.get(id) ?? tallies.set(id, { copies: 0, played: 0, gained: 0 }).get(id)!;
  for (const { sides, plays } of games) {
    for (const id of sides.flatMap(({ inReach }) => inReach))
      for (const tally of [all, of(id)]) tally.copies++;
    for (const [id, gain] of plays) {
      for (const tally of [all, of(id)]) {
        tally.played++;
        tally.gained += gain;
      }
    }
  }
  const rate = (id: CardId, what: keyof Usage): number =>
    (of(id)[what] + (USUAL_COPIES * all[what]) / all.copies) / (of(id).copies + USUAL_COPIES);
  return (id) => ({ played: rate(id, 'played'), gained: rate(id, 'gained') });
}

/** What can be said of a card without knowing who won. Its rating is drawn towards that of the cards like it. */
export function traitsOf(id: CardId, { played, gained }: Usage): Traits {
  const { index, type, cost, printed, info } = definitionById(id);
  if (type === 'base')
    return [
      ['base HP', (printed.hp - 30) / 2],
      [`${info.rarity} base`, 2],
    ];
  if (type === 'leader') {
    return [
      ['leader cost', cost - 5],
      ['leader power', printed.power - 4],
      ['leader HP', printed.hp - 6],
    ];
  }
  const kind = type === 'unit' ? 'unit' : 'other';
  const deeds = deedsOfCard(index);
  const { small, large } = trialOf(index);
  const thrift = 1 / (cost + 1);
  return [
    [type, 1],
    [`${kind} played`, 3 * played],
    [`${kind} played at a cost`, played * cost],
    [`${kind} gained`, gained / 2],
    [`${kind} at ${Math.min(cost, 8)}`, 1],
    [`${info.rarity}`, 1],
    [`${info.aspects.length} icons`, 1],
    ['space', Number(info.arena === 'space')],
    ['unique', Number(info.unique)],
    [`${kind} power`, 2 * printed.power * thrift],
    [`${kind} HP`, 2 * printed.hp * thrift],
    ['raid', printed.raid / 2],
    ['restore', printed.restore / 2],
    [`${kind} removes small`, small.removed * thrift],
    [`${kind} removes large`, large.removed * thrift],
    [`${kind} builds`, ((small.built + large.built) / 2) * thrift],
    ['burns', small.burned / 3],
    ['heals', small.healed / 3],
    ['draws', small.cards / 2],
    ...KEYWORD_FEATURES.map((keyword) => [`keyword ${keyword}`, printed.keywords & keyword ? 1 : 0] as const),
    ...deeds.flatMap((deed, at) =>
      at % 2 === 0 ? [[`${kind} deed ${deed}`, deeds[at + 1]! / 2] as const] : [],
    ),
  ];
}
