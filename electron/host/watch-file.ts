import { unwatchFile, watchFile } from 'node:fs';
import type { FileState } from '../../core/present/bridge';
import { codeOf, readBytes, stampOf } from './files';

/** Polling also sees a file that is replaced by a rename, or lies on a network drive. */
const POLL_MS = 1000;

/** Says what the file holds, at once and after each change, until the result is called. */
export function watchStamp(path: string, listener: (state: FileState) => void): () => void {
  let looks = 0;
  async function look(): Promise<void> {
    const turn = ++looks;
    const state = await readBytes(path).then(
      (bytes) => ({ path, stamp: stampOf(bytes) }),
      (error: unknown) => (codeOf(error) === 'ENOENT' ? { path } : undefined),
    );
    if (state && turn === looks) listener(state);
  }
  const onChange = (): void => void look();
  watchFile(path, { interval: POLL_MS, persistent: false }, onChange);
  onChange();
  return () => {
    looks++;
    unwatchFile(path, onChange);
  };
}
