import { z } from 'zod';

export const ASPECTS = ['vigilance', 'command', 'aggression', 'cunning', 'villainy', 'heroism'] as const;
export type Aspect = (typeof ASPECTS)[number];

export const ARENAS = ['ground', 'space'] as const;
export type Arena = (typeof ARENAS)[number];

export const KEYWORDS = [
  'ambush',
  'bounty',
  'coordinate',
  'exploit',
  'grit',
  'hidden',
  'overwhelm',
  'piloting',
  'plot',
  'raid',
  'restore',
  'saboteur',
  'sentinel',
  'shielded',
  'smuggle',
  'support',
] as const;
export type Keyword = (typeof KEYWORDS)[number];

/** Only the Force and Credits have the type `token`. Other tokens are units or upgrades. */
export type CardType = 'unit' | 'event' | 'upgrade' | 'leader' | 'base' | 'token';
export type Rarity = 'common' | 'uncommon' | 'rare' | 'legendary' | 'special';

export const editionSchema = z.enum(['current', '2.0']);
export type Edition = z.infer<typeof editionSchema>;

export const phaseSchema = z.enum(['setup', 'action', 'regroup']);
export type Phase = z.infer<typeof phaseSchema>;

/**
 * `leader` holds a leader that is not deployed; `aside` is where tokens come from and go to; `tokens` holds a player's
 * Force token and Credits.
 */
export const zoneSchema = z.enum([
  'deck',
  'hand',
  'discard',
  'resources',
  'base',
  'leader',
  'ground',
  'space',
  'upgrade',
  'captured',
  'aside',
  'tokens',
]);
export type Zone = z.infer<typeof zoneSchema>;

export const seatSchema = z.int().min(0).max(3);

/** What Twin Suns adds to the initiative counter (12.5). */
export const COUNTERS = ['blast', 'plan'] as const;
export const counterSchema = z.enum(COUNTERS);
export type Counter = z.infer<typeof counterSchema>;

/** The seat that has taken each counter this round; null while it is available. */
export const countersSchema = z.object({ blast: seatSchema.nullable(), plan: seatSchema.nullable() });

const reasonSchema = z.enum(['rules', 'concession', 'time']);

/** Several winners draw, unless they have `shared` the victory (12.7.3). */
export const outcomeShape = {
  winners: z.array(seatSchema),
  reason: reasonSchema,
  shared: z.literal(true).optional(),
};

/** The id of a printed card, such as `wampa`. */
export const cardIdSchema = z.string().max(120);
export type CardId = string;

/** The tokens that the rules themselves define (3.7). They are the only cards that the engine knows by id. */
export const TOKEN = {
  shield: 'shield',
  experience: 'experience',
  advantage: 'advantage',
  force: 'the-force',
  credit: 'credit',
} as const satisfies Record<string, CardId>;

/** Names one card for one stay in a zone. A card that changes zone gets a new handle (8.6.4). */
export const handleSchema = z.int().min(0);
export type Handle = number;

export const cardRefSchema = z.object({ handle: handleSchema, card: cardIdSchema });
export type CardRef = z.infer<typeof cardRefSchema>;

export interface DeckList {
  readonly leaders: readonly CardId[];
  readonly base: CardId;
  /** Copies of each card. */
  readonly cards: Readonly<Record<CardId, number>>;
}

export interface Setup {
  /** One deck for each of two to four seats, clockwise. */
  readonly decks: readonly DeckList[];
  readonly edition: Edition;
  /** Who starts with the initiative. With `null`, a random seat is asked (5.2.1c). */
  readonly first: number | null;
  /** Plays by section 12: the blast and plan counters, and an end in the phase of the first elimination. */
  readonly twinSuns?: boolean;
  /** Every deploy asks about Plot, so that being asked tells nothing of a deck. */
  readonly alwaysAskPlot?: boolean;
}

/** A printed card, as screens and the command line show it. A fact that does not apply is `null`. */
export interface CardInfo {
  readonly id: CardId;
  readonly name: string;
  readonly subtitle: string | null;
  readonly type: CardType;
  readonly token: boolean;
  readonly set: string;
  /** The set code of every printing, the first printing first. */
  readonly codes: readonly string[];
  /** The publisher's ten-digit id, where it is known. */
  readonly officialId: string | null;
  readonly rarity: Rarity | null;
  readonly unique: boolean;
  /** Cost, power, HP and arena of a leader are those of its unit side. */
  readonly cost: number | null;
  readonly power: number | null;
  readonly hp: number | null;
  readonly upgradePower: number | null;
  readonly upgradeHp: number | null;
  readonly arena: Arena | null;
  readonly aspects: readonly Aspect[];
  readonly traits: readonly string[];
  /** Rendered text, one ability to an entry. Icons are in brackets: `[Exhaust]`, `[2 resources]`, `[Command]`. */
  readonly lines: readonly string[];
  /** The text of a leader's unit side. */
  readonly deployedLines: readonly string[];
  /** What a unit or a leader does while it is attached as an upgrade. */
  readonly pilotLines: readonly string[];
  /** The back of a leader that has two leader sides. */
  readonly otherFace: CardInfo | null;
  /** What it adds to the least size of a deck that it is the base of. */
  readonly deckSizeChange: number;
  /** How many copies a deck may hold, if the card sets a limit of its own. */
  readonly copyLimit: number | null;
}
