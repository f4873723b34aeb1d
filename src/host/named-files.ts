import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { idSchema } from '../protocol/shapes.ts';

/** A folder's files of one kind, each known by an id. */
export class NamedFiles {
  readonly folder: string;
  readonly #extension: string;
  /** The names by id, as they were when a renamed file was last looked for. */
  #namesById = new Map<string, string>();

  constructor(folder: string, extension: string) {
    this.folder = folder;
    this.#extension = extension;
  }

  names(): string[] {
    if (!statSync(this.folder, { throwIfNoEntry: false })?.isDirectory()) return [];
    return readdirSync(this.folder)
      .filter((file) => file.endsWith(this.#extension) && !file.startsWith('.'))
      .sort();
  }

  /** A file keeps opening under any name that it is given, such as "final (2).holotable". */
  idOf(file: string): string {
    const name = file.slice(0, -this.#extension.length);
    return idSchema.safeParse(name).success ? name : createHash('sha1').update(name).digest('hex');
  }

  nameOf(id: string): string {
    const plain = id + this.#extension;
    if (existsSync(join(this.folder, plain))) return plain;
    const known = this.#namesById.get(id);
    if (known !== undefined && existsSync(join(this.folder, known))) return known;
    this.#namesById = new Map(this.names().map((file) => [this.idOf(file), file]));
    return this.#namesById.get(id) ?? plain;
  }

  pathOf(id: string): string {
    return join(this.folder, this.nameOf(id));
  }
}
