import { z } from 'zod';

/** Of a game, an event, a deck, an army or a position. It becomes the name of a file, so it can hold no path. */
export const idSchema = z.string().regex(/^[\w-]{1,64}$/);

export const nothing = z.object({});
export const aGame = z.object({ gameId: idSchema });
export const anItem = z.object({ id: idSchema });
export const accepted = z.object({ accepted: z.boolean() });
export const download = z.object({ fileName: z.string(), text: z.string() });

/** Damaged or newer files, which are left as they are. */
export const unreadableSchema = z.array(z.object({ file: z.string(), problem: z.string() }));
export type Unreadable = z.infer<typeof unreadableSchema>[number];

/** `urls` open the table in a browser; the first suits a QR code. */
export const invitationSchema = z.object({
  code: z.string(),
  addresses: z.array(z.string()),
  urls: z.array(z.string()),
});
export type Invitation = z.infer<typeof invitationSchema>;
