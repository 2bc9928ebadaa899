import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const WARREN = join(ROOT, 'electron/launcher/warren.js');
/** Where `.ci/install` puts a real Electron. */
export const ELECTRON_FOLDER = process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(ROOT, '.cache/electron');

/** The `chromium` on PATH. Without one, Playwright uses the browser that it downloads. */
export const chromiumPath = () =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);

/** Starts `warren web` on a free port, with `home` as its data folder. */
export async function startWeb(home: string, args: string[] = []) {
  const server = spawn(process.execPath, [WARREN, 'web', '--port', '0', '--no-open', ...args], {
    env: { ...process.env, WARREN_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  const { value: url } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  if (!url) throw new Error('warren web ended without printing its address');
  return {
    url: url as string,
    pid: server.pid,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      server.kill(signal);
      await exited;
    },
  };
}
