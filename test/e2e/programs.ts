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

/** Before a command, it binds root by the permissions of files, as any other user is. */
export const AS_A_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];

/** The `chromium` on PATH. Without one, Playwright uses the browser that it downloads. */
export const chromiumPath = () =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);

/** Starts a command that serves, and waits for the line that it prints once it answers. */
async function startServer(args: string[], env = {}, wrapper: string[] = []) {
  const [program, ...words] = [...wrapper, process.execPath, WARREN, ...args];
  const server = spawn(program, words, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  if (!line) throw new Error(`warren ${args[0]} ended without printing its address`);
  return {
    line: line as string,
    pid: server.pid,
    /** Gives its exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      server.kill(signal);
      return (await exited)[0];
    },
  };
}

/** Starts `warren web` on a free port, with `home` as its data folder. */
export async function startWeb(home: string, args: string[] = [], wrapper: string[] = []) {
  const { line: url, ...server } = await startServer(
    ['web', '--port', '0', '--no-open', ...args],
    {
      WARREN_HOME: home,
    },
    wrapper,
  );
  return { url, ...server };
}

/** Starts `warren serve` on free ports. `amqpUrls` has one for each node. */
export async function startServe(args: string[] = []) {
  const { line, ...server } = await startServer(['serve', '--amqp-port', '0', '--http-port', '0', ...args]);
  const amqpUrls = line.split(' ');
  const httpUrl = amqpUrls.pop();
  return { amqpUrl: amqpUrls[0], amqpUrls, httpUrl, ...server };
}
