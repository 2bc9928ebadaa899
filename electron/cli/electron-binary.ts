import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const DOWNLOAD_TIMEOUT_MS = 120_000;

/** The program to run, or why there is none. */
export type ElectronBinary = { path: string } | { obstacle: string };

function expectedPath(packageFolder: string, distFolder = join(packageFolder, 'dist')): string {
  const pathFile = join(packageFolder, 'path.txt');
  return join(distFolder, existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron');
}

/** Importing the `electron` package would do the same, but with no time limit, and would throw. */
export function findElectron(packageFolder: string | undefined, overrideFolder: string | undefined): ElectronBinary {
  if (overrideFolder) {
    const path = expectedPath(packageFolder ?? overrideFolder, overrideFolder);
    return existsSync(path) ? { path } : { obstacle: `Electron is not at ${path}` };
  }
  if (packageFolder === undefined) return { obstacle: 'Electron is not installed' };
  if (!existsSync(expectedPath(packageFolder))) {
    if (process.stderr.isTTY) console.error('Downloading Electron… (`warren web` needs no download.)');
    spawnSync(process.execPath, [join(packageFolder, 'install.js')], { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT_MS });
  }
  const path = expectedPath(packageFolder);
  return existsSync(path) ? { path } : { obstacle: 'Electron could not be downloaded' };
}
