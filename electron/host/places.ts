import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This code runs from `dist/TARGET/`, and from `electron/host/` under test: two folders down, either way. */
export const PACKAGE_FOLDER = fileURLToPath(new URL('../..', import.meta.url));
export const LESSONS_FOLDER = join(PACKAGE_FOLDER, 'lessons');

export const built = (path: string): string => join(PACKAGE_FOLDER, 'dist', path);

/** Where settings, progress and unsaved work are kept. */
export function dataFolder(): string {
  const { WARREN_HOME, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (WARREN_HOME) return resolve(WARREN_HOME);
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Warren');
  if (process.platform === 'win32') return join(APPDATA ?? homedir(), 'Warren');
  return join(XDG_CONFIG_HOME ?? join(homedir(), '.config'), 'warren');
}

/** Definitions hold password hashes, so the data folder is for its owner only. */
export function makePrivateFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 });
}
