import { unwatchFile, watchFile } from 'node:fs';
import type { FileState } from '../../core/present/bridge';
import { codeOf, readBytes, stampOf } from './files';

/** Polling also sees a file that is replaced by a rename, or lies on a network drive. */
const POLL_MS = 1000;

/** Says what a window's file holds, at once and after each change. */
export class FileWatcher {
  readonly #listener: (state: FileState) => void;
  #path: string | undefined;
  /** Only the latest look counts. */
  #looks = 0;

  constructor(listener: (state: FileState) => void) {
    this.#listener = listener;
  }

  follow(path: string | undefined): void {
    if (this.#path !== undefined) unwatchFile(this.#path, this.#look);
    this.#path = path;
    if (path !== undefined) watchFile(path, { interval: POLL_MS, persistent: false }, this.#look);
    this.#look();
  }

  readonly #look = (): void => {
    const [path, look] = [this.#path, ++this.#looks];
    if (path === undefined) return;
    const report = (stamp?: string): void => {
      if (look === this.#looks) this.#listener({ path, stamp });
    };
    readBytes(path).then(
      (bytes) => report(stampOf(bytes)),
      (error: unknown) => {
        if (codeOf(error) === 'ENOENT') report();
      },
    );
  };
}
