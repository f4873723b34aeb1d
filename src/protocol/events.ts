import { z } from 'zod';
import { cardIdSchema, editionSchema, outcomeShape, seatSchema } from '../games/unlimited/contract/basics.ts';
import { deckDraftSchema } from '../games/unlimited/decks/deck.ts';
import { TRILOGY_DECKS, formatSchema } from '../games/unlimited/decks/formats.ts';
import { boosterSetSchema } from '../games/unlimited/limited/contract.ts';
import { botSchema, deckSourceSchema, deckSummarySchema, nameSchema } from './games.ts';
import { accepted, idSchema, invitationSchema, nothing, unreadableSchema } from './shapes.ts';

export { TRILOGY_DECKS };

export const MAX_ENTRANTS = 8;
/** Up to this many, pairings never need a rematch among three entrants or more. */
export const MAX_ROUNDS = 3;
const PICK_SECONDS = { least: 5, most: 600 } as const;
const ROUND_MINUTES = { least: 1, most: 240 } as const;

/** An entrant is known by its place in the event's list, which is also its seat in a draft. */
export const entrantIndexSchema = z
  .int()
  .min(0)
  .max(MAX_ENTRANTS - 1);
export const deckIndexSchema = z
  .int()
  .min(0)
  .max(TRILOGY_DECKS - 1);
const cardsSchema = z.array(cardIdSchema);

/** How the entrants come by their decks. With a null `format`, any deck that can be played is taken. */
const deckPlanSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('constructed'), format: formatSchema.nullable() }),
  z.object({ kind: z.literal('trilogy'), format: formatSchema.nullable() }),
  z.object({ kind: z.literal('sealed'), set: boosterSetSchema }),
  z.object({
    kind: z.literal('draft'),
    set: boosterSetSchema,
    pickSeconds: z.int().min(PICK_SECONDS.least).max(PICK_SECONDS.most).nullable(),
  }),
]);

const playPlanSchema = z.discriminatedUnion('kind', [
  /** A plain match is one round between two entrants. Trilogy is always best of three. */
  z.object({ kind: z.literal('swiss'), rounds: z.int().min(1).max(MAX_ROUNDS), bestOf: z.literal([1, 3]) }),
  /** One game for all of three or four entrants (11.1.2). */
  z.object({ kind: z.literal('multiplayer') }),
]);

export const eventPlanSchema = z.object({
  decks: deckPlanSchema,
  play: playPlanSchema,
  edition: editionSchema,
  /** Each match's time, from the start of its first game. */
  roundMinutes: z.int().min(ROUND_MINUTES.least).max(ROUND_MINUTES.most).nullable(),
  /** No undo and no hints. An event on the LAN never has them. */
  tournament: z.boolean().optional(),
});
export type EventPlan = z.infer<typeof eventPlanSchema>;

/** One deck, or three for Trilogy. */
const deckSourcesSchema = z.array(deckSourceSchema).min(1).max(TRILOGY_DECKS);

export const newEventSchema = z.object({
  plan: eventPlanSchema,
  /** The owner, who is entrant 0. */
  name: nameSchema,
  /** The owner's constructed or Trilogy decks. Left out, they are asked for in the `building` stage. */
  decks: deckSourcesSchema.optional(),
  /** The other entrants. A bot with no `decks` draws built-in ones; only a LAN event has `open` seats. */
  others: z
    .array(
      z.discriminatedUnion('kind', [
        z.object({ kind: z.literal('open') }),
        z.object({ kind: z.literal('bot'), bot: botSchema, decks: deckSourcesSchema.optional() }),
      ]),
    )
    .min(1)
    .max(MAX_ENTRANTS - 1),
  /** It begins in the `lobby`, and guests join it as they do a table. Otherwise it begins at once. */
  lan: z.boolean(),
});
export type NewEvent = z.infer<typeof newEventSchema>;

export const eventStageSchema = z.enum(['lobby', 'drafting', 'building', 'playing', 'over']);
export type EventStage = z.infer<typeof eventStageSchema>;

const entrantViewSchema = z.object({
  /** An `open` seat goes to whoever joins next, with all that it holds. */
  kind: z.enum(['open', 'person', 'bot']),
  name: z.string(),
  /** The bot that plays the seat: its own, or a stand-in for the person. */
  bot: z.string().nullable(),
  connected: z.boolean(),
  /** The event waits for this entrant: to pick, to register a deck, to ban or to be ready for a game. */
  awaited: z.boolean(),
  /** The leaders that it has drafted, which are public (10.3.2b). */
  leaders: cardsSchema,
  /** Those that it picks from now, which are public too. */
  leadersOffered: cardsSchema,
});
export type EntrantView = z.infer<typeof entrantViewSchema>;

/** `pack` 0 is the leaders, and 1 to 3 are the packs. `pick` counts from 1 in each. */
const draftPlaceSchema = z.object({ pack: z.int(), pick: z.int() });

const loggedPickSchema = draftPlaceSchema.extend({
  card: cardIdSchema,
  /** What the pack held, the pick included. */
  from: cardsSchema,
  /** Who picked, if the player did not. */
  by: z.enum(['timer', 'bot']).optional(),
});
export type LoggedPick = z.infer<typeof loggedPickSchema>;

/** Everyone picks, and then all the packs move on together. */
const draftViewSchema = draftPlaceSchema.extend({
  /** To send back with `pickCard`. It rises with each pass. */
  number: z.int(),
  /** Left is to the next entrant in the list. */
  passing: z.enum(['left', 'right']),
  /** The viewer's pack; null once it has picked from it, and for a spectator. */
  cards: cardsSchema.nullable(),
  /** As the message is sent. Null with no timer. */
  msLeft: z.number().nullable(),
});
export type DraftView = z.infer<typeof draftViewSchema>;

export const gameResultSchema = z.object({
  /** Entrants. None for a draw. */
  winners: z.array(entrantIndexSchema),
  reason: outcomeShape.reason,
});
export type GameResult = z.infer<typeof gameResultSchema>;

const matchViewSchema = z.object({
  /** In the order of their seats at the table. One alone has the bye. */
  entrants: z.array(entrantIndexSchema),
  /** `preparing` is before each game. */
  stage: z.enum(['banning', 'preparing', 'playing', 'over']),
  games: z.array(gameResultSchema),
  /** Games won, in the order of `entrants`. */
  wins: z.array(z.int()),
  /** Once it is over: the entrants who won it, or none for a draw. */
  winners: z.array(entrantIndexSchema).nullable(),
  /** As the message is sent. At 0 the game ends with this action phase. Null with no clock. */
  clock: z.object({ msLeft: z.number(), running: z.boolean() }).nullable(),
  /** Its game can be seen with `watchMatch`. Games among bots alone cannot. */
  watchable: z.boolean(),
});
export type MatchView = z.infer<typeof matchViewSchema>;

/** Rates are from 0 to 1. Entrants who are level on all four numbers share a rank. */
const standingSchema = z.object({
  entrant: entrantIndexSchema,
  rank: z.int(),
  points: z.int(),
  wins: z.int(),
  losses: z.int(),
  draws: z.int(),
  byes: z.int(),
  opponentsMatchRate: z.number(),
  gameRate: z.number(),
  opponentsGameRate: z.number(),
});
export type Standing = z.infer<typeof standingSchema>;

/** A Trilogy deck, as both players know it. Bans show once both are made. */
const trilogyDeckSchema = deckSummarySchema
  .pick({ leaders: true, base: true })
  .extend({ status: z.enum(['free', 'banned', 'won']) });
export type TrilogyDeck = z.infer<typeof trilogyDeckSchema>;

const ownMatchSchema = z.object({
  /** Its place in the last of `rounds`. */
  index: z.int(),
  /** To send back with `banDeck` and `readyForGame`, so that a late or repeated one does nothing. */
  step: z.int(),
  /** `ban`: send `banDeck`. `ready`: send `readyForGame`. */
  todo: z.enum(['ban', 'ready', 'wait', 'play', 'done']),
  /** The viewer lost the last game, and says in `readyForGame` who starts the next. */
  choosesFirst: z.boolean(),
  /** `readyForGame` may carry a changed deck. */
  maySideboard: z.boolean(),
  trilogy: z.object({ own: z.array(trilogyDeckSchema), theirs: z.array(trilogyDeckSchema) }).nullable(),
});
export type OwnMatch = z.infer<typeof ownMatchSchema>;

/** What only the entrant itself is shown. */
const ownViewSchema = z.object({
  entrant: entrantIndexSchema,
  /** Sealed: the six packs, each as its leader, its base and the cards of a `Booster`. */
  packs: z.array(cardsSchema),
  /** Draft: the picks so far, in order. */
  picks: z.array(loggedPickSchema),
  /** Sealed and draft: every copy that it has opened or picked, leaders and bases too. */
  pool: cardsSchema,
  /** What `keepBuilding` last stored. */
  unfinished: deckDraftSchema.nullable(),
  /** Registered, and as sideboarded in this match. Three for Trilogy; none until they are registered. */
  decks: z.array(deckDraftSchema),
  /** In the current round. */
  match: ownMatchSchema.nullable(),
  /** Its games in matches that are over, which `record` gives. `round` and `game` count from 1. */
  records: z.array(z.object({ gameId: idSchema, seat: seatSchema, round: z.int(), game: z.int() })),
});
export type OwnView = z.infer<typeof ownViewSchema>;

/** An event as one screen sees it. The host sends it whole after every change, during games too. */
export const eventViewSchema = z.object({
  eventId: idSchema,
  plan: eventPlanSchema,
  lan: z.boolean(),
  stage: eventStageSchema,
  /** The viewer may send `startEvent` and `setEntrant`. */
  arranges: z.boolean(),
  /** Only for the host's own screen, as in a room. */
  invitation: invitationSchema.nullable(),
  entrants: z.array(entrantViewSchema),
  spectators: z.array(z.string()),
  /** Only while `drafting`. */
  draft: draftViewSchema.nullable(),
  /** The rounds paired so far. The next is paired when every match is over. */
  rounds: z.array(z.array(matchViewSchema)),
  /** Best first, by the matches that are over. */
  standings: z.array(standingSchema),
  /** Null for a spectator. */
  own: ownViewSchema.nullable(),
  /**
   * The game in progress that this screen plays or watches. Its `table` messages follow this one; its last comes
   * before the one in which this is null again.
   */
  gameId: idSchema.nullable(),
  /** The place of that game's match in the last of `rounds`. */
  gameMatch: z.int().nullable(),
});
export type EventView = z.infer<typeof eventViewSchema>;

export const eventSummarySchema = z.object({
  eventId: idSchema,
  plan: eventPlanSchema,
  /** Opening an unfinished one hosts it again. */
  lan: z.boolean(),
  stage: eventStageSchema,
  /** Rounds paired so far. */
  round: z.int(),
  /** The owner first. */
  names: z.array(z.string()),
  /** The owner's. */
  standing: standingSchema,
  /** Milliseconds since 1970. */
  playedAt: z.number(),
});
export type EventSummary = z.infer<typeof eventSummarySchema>;

export const savedEventsSchema = z.object({
  /** The most recently played first. */
  events: z.array(eventSummarySchema),
  unreadable: unreadableSchema,
});
export type SavedEvents = z.infer<typeof savedEventsSchema>;

const anEvent = z.object({ eventId: idSchema });

/** What anyone at an event may ask. Whatever it changes is on the disk, and sent in `event`, before the reply. */
export const EVENT_REQUESTS = {
  /** Leaves the lobby. `bot` takes the seats that are still open. */
  startEvent: { params: z.object({ bot: botSchema }), result: nothing },
  /**
   * At any stage, in mid-game too. A bot stands in for the seat's person, who may `takeSeatBack`. With null, the
   * seat is opened and its guest is sent away.
   */
  setEntrant: {
    params: z.object({ entrant: entrantIndexSchema, bot: botSchema.nullable() }),
    result: nothing,
  },
  takeSeatBack: { params: nothing, result: nothing },
  /** Not accepted if that pick has been made already, by the timer for instance. */
  pickCard: { params: z.object({ number: z.int(), card: cardIdSchema }), result: accepted },
  /** Stores a sealed or draft deck that is still being built. It may hold only cards of the pool. */
  keepBuilding: { params: z.object({ deck: deckDraftSchema }), result: nothing },
  /** The deck that a bot would build from the viewer's pool. Nothing is stored. */
  suggestDeck: { params: nothing, result: z.object({ deck: deckDraftSchema }) },
  /**
   * Refused with the causes unless the decks are legal. They may be replaced, or withdrawn with null, until the last
   * entrant registers, which pairs the first round. Constructed decks can be registered in the lobby too.
   */
  registerDecks: { params: z.object({ decks: deckSourcesSchema.nullable() }), result: nothing },
  /** Trilogy: `deck` is one of the opponent's. */
  banDeck: { params: z.object({ step: z.int(), deck: deckIndexSchema }), result: accepted },
  /** The game starts once everyone at its table is ready. */
  readyForGame: {
    params: z.object({
      step: z.int(),
      /** With `maySideboard`. Left out, the deck stays as it is. */
      deck: deckDraftSchema.optional(),
      /** Trilogy: which of the viewer's free decks it plays. */
      plays: deckIndexSchema.optional(),
      /** With `choosesFirst`: whether the viewer starts with the initiative. Left out, it does. */
      starts: z.boolean().optional(),
    }),
    result: accepted,
  },
  /** Watches a match of the current round as a spectator, while the viewer has no game of its own. Null stops. */
  watchMatch: { params: z.object({ match: entrantIndexSchema.nullable() }), result: nothing },
} as const;

/** `leave` closes the owner's event, which stays saved. */
export const OWNER_EVENT_REQUESTS = {
  listEvents: { params: nothing, result: savedEventsSchema },
  /** An `event` message comes before the reply, here and for `openEvent`. */
  newEvent: { params: newEventSchema, result: anEvent },
  openEvent: { params: anEvent, result: nothing },
  /** The owner's finished games stay among the saved games. */
  deleteEvent: { params: anEvent, result: nothing },
} as const;
