import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { armySchema } from '../../games/legion/contract/schemas.ts';
import { editionSchema, seatSchema } from '../../games/unlimited/contract/basics.ts';
import { formatSchema } from '../../games/unlimited/decks/formats.ts';
import { MAX_SEATS, MIN_SEATS } from '../../protocol/games.ts';
import { battleSchema } from '../../protocol/legion.ts';
import { idSchema } from '../../protocol/shapes.ts';
import { broughtDeckSchema } from '../saves/format.ts';
import { readRecord, writeRecord } from '../text-file.ts';

/** Stands for the owner where a guest has the digest of its token. */
export const OWNER_KEY = 'owner';

/** A seat is open if it has neither a key nor a bot. */
const chairSchema = z.object({
  key: z.string().nullable(),
  bot: z.string().nullable(),
  /** The bot took over in mid-game, so the deck is a person's, and stays secret. */
  standsIn: z.boolean().optional(),
  name: z.string(),
  deck: broughtDeckSchema.nullable(),
  /** At a table of Legion, in place of the deck. */
  army: armySchema.optional(),
  manual: z.boolean().optional(),
  ready: z.boolean(),
  wantsRematch: z.boolean(),
});
export type Chair = z.infer<typeof chairSchema>;

const roomStateSchema = z.object({
  code: z.string().regex(/^[A-Z\d]+$/),
  /** The hosting player's name; null for a table that `serve --lan` opened. */
  hostName: z.string().nullable(),
  edition: editionSchema,
  /** Null at a casual table. */
  format: formatSchema.nullable().default('open'),
  first: seatSchema.nullable(),
  /** Only where Legion is played. The three rules above then mean nothing. */
  legion: battleSchema.optional(),
  chairs: z.array(chairSchema).min(MIN_SEATS).max(MAX_SEATS),
  gameId: idSchema.nullable(),
});
export type RoomState = z.infer<typeof roomStateSchema>;

const roomFileSchema = z.object({
  /** 2 for a table of Legion, which an older release would take for one of Unlimited. */
  version: z.literal([1, 2]),
  /** False once the host has closed the table with its game unfinished. */
  open: z.boolean(),
  port: z.int().min(0).max(65_535),
  savedAt: z.number(),
  room: roomStateSchema,
});
export type RoomFile = z.infer<typeof roomFileSchema>;

/** Who sits at each hosted table. It is kept apart from the save, which guests are given. */
export class RoomFiles {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** The most recently saved first. */
  all(): RoomFile[] {
    try {
      return readdirSync(this.#folder)
        .filter((name) => name.endsWith('.json'))
        .flatMap((name) => readRecord(join(this.#folder, name), roomFileSchema) ?? [])
        .sort((a, b) => b.savedAt - a.savedAt);
    } catch {
      return [];
    }
  }

  ofGame(gameId: string): RoomFile | undefined {
    return this.all().find(({ room }) => room.gameId === gameId);
  }

  write(room: RoomState, port: number, open: boolean): boolean {
    const file: RoomFile = { version: room.legion ? 2 : 1, open, port, savedAt: Date.now(), room };
    return writeRecord(join(this.#folder, `${room.code}.json`), file);
  }

  delete({ code }: RoomState): void {
    try {
      rmSync(join(this.#folder, `${code}.json`));
    } catch {
      // It was never written, or the disk is read-only.
    }
  }
}
