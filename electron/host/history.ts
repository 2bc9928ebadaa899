import { rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { z } from 'zod';
import { type LabFile, type Place, labFileSchema, placeSchema } from '../../core/present/bridge';
import type { Store } from './store';

export const MAX_RECENT_FILES = 8;
const FILE = 'history.json';
const COPIES = 'copies';

const historySchema = z.object({ recent: z.array(labFileSchema), last: placeSchema.optional() });
type Remembered = z.infer<typeof historySchema>;

/** The recent files, and where the user last was. It is read afresh each time, as other windows change it. */
export class History {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  read(): Remembered {
    return this.#store.read(FILE, historySchema) ?? { recent: [] };
  }

  remember(last: Place): LabFile[] {
    const others = this.read().recent.filter(({ path }) => path !== last.file?.path);
    const files = last.file ? [last.file, ...others] : others;
    const recent = files.slice(0, MAX_RECENT_FILES);
    this.#write({ recent, last }, files.slice(MAX_RECENT_FILES));
    return recent;
  }

  /** Forgets all but the file that is open. */
  forgetRecent(): void {
    const { recent, last } = this.read();
    const isOpen = (file: LabFile): boolean => file.path === last?.file?.path;
    const forgotten = recent.filter((file) => !isOpen(file));
    this.#write({ recent: recent.filter(isOpen), last }, forgotten);
  }

  copyPath(name: string): string {
    return this.#store.pathOf(COPIES, basename(name));
  }

  isCopy(path: string): boolean {
    return dirname(path) === this.#store.pathOf(COPIES);
  }

  /** Keeps what a browser opened or downloaded, so that it can be a recent file too. */
  keepCopy(name: string, content: string | Buffer): void {
    try {
      this.#store.writeAt(this.copyPath(name), content);
    } catch {
      // The user has the file itself, and a full or read-only data folder must not keep them from it.
    }
  }

  #write(history: Remembered, forgotten: LabFile[]): void {
    this.#store.write(FILE, history);
    for (const { path } of forgotten) if (this.isCopy(path)) rmSync(path, { force: true });
  }
}
