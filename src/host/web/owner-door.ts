import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import type { Connection } from '../../protocol/connection.ts';
import type { HostMessage } from '../../protocol/messages.ts';
import { readRecord, writeRecord } from '../text-file.ts';
import { isSameSecret } from './guesses.ts';
import type { Caller } from './listener.ts';

const secretFileSchema = z.object({ version: z.literal(1), secret: z.string().regex(/^[\w-]{32,}$/) });

/** It is kept, so that an open page finds its host again after a restart. */
export function ownerSecret(dataFolder: string): string {
  const file = join(dataFolder, 'owner.json');
  const kept = readRecord(file, secretFileSchema);
  if (kept) return kept.secret;
  const secret = randomBytes(24).toString('base64url');
  writeRecord(file, { version: 1, secret });
  return secret;
}

export function ownerDoor(
  secret: string,
  attach: (owner: Connection<HostMessage>) => void,
): (caller: Caller) => void {
  return ({ connection, query }) => {
    if (isSameSecret(query.get('secret') ?? '', secret)) return attach(connection);
    const text =
      'The secret in this address is wrong. Use the address that Holotable printed when it started.';
    connection.refuse({ cause: 'forbidden', text });
  };
}
