import type { ZodType } from 'zod';

export interface StoredValue<Value> {
  /** Null if nothing is stored, or something that does not fit the schema. */
  read(): Value | null;
  write(value: Value | null): void;
}

/** A convenience kept by this browser. Private modes refuse storage, and nothing here is worth an error. */
export function storedValue<Value>(name: string, schema: ZodType<Value>): StoredValue<Value> {
  const key = `holotable.${name}`;
  return {
    read() {
      try {
        return schema.parse(JSON.parse(localStorage.getItem(key) ?? 'null'));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // The page works on without it.
      }
    },
  };
}
