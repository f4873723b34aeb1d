import type { ZodType } from 'zod';

export interface StoredValue<Value> {
  /** Null if nothing is stored, or something that does not fit the schema. */
  read(): Value | null;
  write(value: Value | null): void;
}

/** A convenience kept by this browser, or by one tab. Private modes refuse storage, and nothing here is worth an error. */
export function storedValue<Value>(
  name: string,
  schema: ZodType<Value>,
  keeper: 'browser' | 'tab' = 'browser',
): StoredValue<Value> {
  const storage = (): Storage => (keeper === 'tab' ? sessionStorage : localStorage);
  const key = `holotable.${name}`;
  return {
    read() {
      try {
        return schema.parse(JSON.parse(storage().getItem(key) ?? 'null'));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        storage().setItem(key, JSON.stringify(value));
      } catch {
        // The page works on without it.
      }
    },
  };
}
