import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { z } from 'zod';

/** JSON files in the user's data folder. */
export class Store {
  /** The new paths of files that could not be read, until a window has told the user. */
  readonly setAside: string[] = [];

  constructor(readonly folder: string) {}

  pathOf(name: string): string {
    return join(this.folder, `${name}.json`);
  }

  /** A file that is damaged or of another shape is moved out of the way, so that no later write destroys it. */
  read<Value>(name: string, schema: z.ZodType<Value>): Value | undefined {
    const path = this.pathOf(name);
    if (!existsSync(path)) return undefined;
    try {
      return schema.parse(JSON.parse(new TextDecoder().decode(readFileSync(path))));
    } catch {
      const aside = `${path}.unreadable-${Date.now()}`;
      renameSync(path, aside);
      this.setAside.push(aside);
      return undefined;
    }
  }

  write(name: string, value: unknown): void {
    const path = this.pathOf(name);
    // Definitions hold password hashes, so the folder is for its owner only.
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileAtomic.sync(path, JSON.stringify(value));
  }
}
