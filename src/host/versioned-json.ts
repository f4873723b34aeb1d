import { z, type ZodType } from 'zod';

export interface FileKind {
  readonly format: string;
  /** The newest that this Holotable reads. */
  readonly version: number;
  /** What to say of JSON that is something else. */
  readonly notOurs: string;
}

/** Undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads a file that is one JSON object with a `format` and a `version`. Throws an error that is fit to show. */
export function parseVersioned<Value>(text: string, schema: ZodType<Value>, kind: FileKind): Value {
  const json = parseJson(text);
  if (json === undefined)
    throw new Error(text.trim() === '' ? 'It is empty.' : 'It is damaged: it is not valid JSON.');
  const version = z.object({ format: z.literal(kind.format), version: z.int() }).safeParse(json)
    .data?.version;
  if (version === undefined) throw new Error(kind.notOurs);
  if (version > kind.version) {
    throw new Error(
      `A newer Holotable saved it, in format ${version}. This one reads format ${kind.version}.`,
    );
  }
  const parsed = schema.safeParse(json);
  if (!parsed.success) throw new Error(`It is damaged at "${parsed.error.issues[0]!.path.join('.')}".`);
  return parsed.data;
}
