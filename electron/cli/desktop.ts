import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { Launch } from '../host/host';
import { PACKAGE_FOLDER } from '../host/places';
import { type ElectronBinary, findElectron } from './electron-binary';
import { Failure } from './failure';

function electronPackage(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

export function desktopBinary(): ElectronBinary {
  const { DISPLAY, WAYLAND_DISPLAY, ELECTRON_OVERRIDE_DIST_PATH } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return { obstacle: 'Electron has no display' };
  return findElectron(electronPackage(), ELECTRON_OVERRIDE_DIST_PATH);
}

/** Runs the desktop app until it is closed. If its window never opened, the result says why. */
export function runDesktop(binary: string, { path, profile }: Launch): Promise<string | undefined> {
  // Chromium refuses to run as root with its sandbox.
  const switches = [process.getuid?.() === 0 && '--no-sandbox', profile && `--profile=${profile}`];
  const args = [...switches, PACKAGE_FOLDER, path].filter((argument) => typeof argument === 'string');
  // An editor's terminal may set this, which turns Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  let opened = false;
  return new Promise((resolve, reject) => {
    spawn(binary, args, { env, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] })
      .on('message', () => (opened = true))
      .on('error', (error: NodeJS.ErrnoException) => resolve(`Electron could not start (${error.code ?? ''})`))
      .on('exit', (code, signal) => {
        const ending = signal ?? `exit code ${String(code)}`;
        if (code === 0) resolve(undefined);
        else if (opened) reject(new Failure(`the app ended with ${ending}.`));
        else resolve(`Electron could not start (${ending})`);
      });
  });
}
