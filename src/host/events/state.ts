import { createHash } from 'node:crypto';
import { z } from 'zod';
import { createRng, seedFromText, type Rng } from '../../games/random.ts';
import { seatSchema } from '../../games/unlimited/contract/basics.ts';
import { deckDraftSchema } from '../../games/unlimited/decks/deck.ts';
import { boosterDraftSchema, boosterSchema, type Pool } from '../../games/unlimited/limited/contract.ts';
import { draftedPool } from '../../games/unlimited/limited/draft.ts';
import { poolOfPacks } from '../../games/unlimited/limited/pool.ts';
import {
  MAX_ENTRANTS,
  MAX_ROUNDS,
  TRILOGY_DECKS,
  deckIndexSchema,
  entrantIndexSchema,
  eventPlanSchema,
  eventStageSchema,
  gameResultSchema,
} from '../../protocol/events.ts';
import { MAX_SEATS, MIN_SEATS } from '../../protocol/games.ts';
import { idSchema } from '../../protocol/shapes.ts';
import { broughtDeckSchema } from '../saves/format.ts';

/** The owner's place among the entrants. */
export const OWNER = 0;

/** With a `key` it is a person, for whom a `bot` may stand in. With neither, the seat is open. */
const entrantSchema = z.object({
  key: z.string().nullable(),
  bot: z.string().nullable(),
  name: z.string(),
  /** Sealed only. */
  packs: z.array(boosterSchema),
  /** By the number of the pick, those that the seat's person did not make. */
  pickedBy: z.record(z.string(), z.enum(['timer', 'bot'])),
  unfinished: deckDraftSchema.nullable(),
  decks: z.array(broughtDeckSchema).max(TRILOGY_DECKS),
});
export type EventEntrant = z.infer<typeof entrantSchema>;

const sideSchema = z.object({
  entrant: entrantIndexSchema,
  /** Trilogy: which of the opponent's decks it has banned. */
  ban: deckIndexSchema.nullable(),
  /** Which of its decks it plays in the next game, once it is ready for that. */
  plays: deckIndexSchema.nullable(),
  /** Takes the place of a constructed deck for the rest of the match. */
  sideboarded: broughtDeckSchema.nullable(),
});

/** Null for a game among bots alone, of which only the result is kept. */
const savedGameSchema = z.object({ gameId: idSchema.nullable() });

const playedGameSchema = gameResultSchema.extend({
  ...savedGameSchema.shape,
  /** The entrants who shared a draw. */
  drew: z.array(entrantIndexSchema),
  /** By seat, which of its decks was played. */
  decks: z.array(deckIndexSchema),
});

const matchSchema = z.object({
  /** By seat. One alone has the bye. */
  sides: z.array(sideSchema).min(1).max(MAX_SEATS),
  games: z.array(playedGameSchema),
  /** Who starts the next game, as the last one's loser chose. */
  first: seatSchema.nullable(),
  playing: savedGameSchema.nullable(),
  msUsed: z.number().min(0),
  /** Set when time runs out: the game ends after this round's action phase. */
  lastRound: z.int().nullable(),
  /** Null until the match is over. */
  winners: z.array(entrantIndexSchema).nullable(),
});
export type Match = z.infer<typeof matchSchema>;

/** A whole event with all its secrets. Screens are sent only what `view.ts` makes of it. */
export const eventStateSchema = z.object({
  plan: eventPlanSchema,
  /** Deals the packs, the pairings and the games among bots. People's games have seeds of their own. */
  seed: z.string(),
  lan: z
    .object({
      code: z.string().regex(/^[A-Z\d]+$/),
      port: z.int().min(0).max(65_535).nullable(),
      /** It was being hosted when the host last ran. */
      open: z.boolean(),
    })
    .nullable(),
  stage: eventStageSchema,
  entrants: z.array(entrantSchema).min(MIN_SEATS).max(MAX_ENTRANTS),
  draft: boosterDraftSchema.nullable(),
  rounds: z.array(z.array(matchSchema).min(1)).max(MAX_ROUNDS),
});
export type EventState = z.infer<typeof eventStateSchema>;

export function openEntrant(): EventEntrant {
  return { key: null, bot: null, name: '', packs: [], pickedBy: {}, unfinished: null, decks: [] };
}

export function entrantWith({ entrants }: EventState, key: string): number | null {
  const entrant = entrants.findIndex((each) => each.key === key);
  return entrant < 0 ? null : entrant;
}

export function currentRound({ rounds }: EventState): readonly Match[] {
  return rounds.at(-1) ?? [];
}

/** Null in a constructed event. */
export function poolOf({ plan: { decks }, draft, entrants }: EventState, entrant: number): Pool | null {
  if (decks.kind === 'sealed') return poolOfPacks(decks.set, entrants[entrant]!.packs);
  if (decks.kind !== 'draft') return null;
  return draft ? draftedPool(draft, entrant) : { set: decks.set, cards: [] };
}

/** Hashed, so that what one use shows, such as a player's packs, tells nothing of another. */
export function rngFor({ seed }: Pick<EventState, 'seed'>, use: string): Rng {
  return createRng(seedFromText(createHash('sha256').update(`${seed}/${use}`).digest('hex')));
}
