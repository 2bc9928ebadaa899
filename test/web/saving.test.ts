import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync, rmSync, watch, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { ensureBuilt } from '../../electron/launcher/build.js';
import { startWeb } from '../e2e/programs';
import { scratchFolder } from '../host/scratch';

const KILLS = Number(process.env.KILLS ?? 3);

const labText = (seed) => JSON.stringify({ format: 'warren-lab', version: 2, seed }) + ' '.repeat(2e6);

beforeAll(() => ensureBuilt('cli', 'renderer'), 120_000);

function savedLab() {
  const folder = scratchFolder();
  const path = join(folder, 'lab.warren.json');
  writeFileSync(path, labText(0));
  return { folder, path };
}

/** A host that has this file open, and a window's line to it. */
async function openInHost(path, home) {
  const server = await startWeb(home, [path]);
  onTestFinished(() => server.stop());
  const { host, search, origin } = new URL(server.url);
  const line = new WebSocket(`ws://${host}/lines/host${search}`, { origin });
  // A kill resets the connection.
  line.on('error', () => undefined);
  await once(line, 'open');
  const send = (name, request) => line.send(JSON.stringify({ id: 1, name, request }));
  async function call(name, request) {
    send(name, request);
    return JSON.parse((await once(line, 'message'))[0]);
  }
  await call('start', null);
  return { server, send, call };
}

test(
  'a host that is killed while it saves leaves the old file or the new one',
  { timeout: KILLS * 30_000 },
  async () => {
    const { folder, path } = savedLab();
    const home = scratchFolder();
    const outcomes = { old: 0, new: 0, midWrite: 0 };
    for (let round = 1; round <= KILLS; round++) {
      const before = readFileSync(path, 'utf8');
      const { server, send } = await openInHost(path, home);
      const watcher = watch(folder);
      // Saves follow each other, so that a kill that is late for one meets the next.
      const texts = [1, 2, 3].map((save) => labText(round * 10 + save));
      for (const text of texts) send('writeFile', { path, text });
      await once(watcher, 'change');
      if (round % 5 > 1) await setTimeout(2 * (round % 5));
      await server.stop('SIGKILL');
      watcher.close();

      const after = readFileSync(path, 'utf8');
      expect([before, ...texts].includes(after), `round ${round}`).toBe(true);
      outcomes[after === before ? 'old' : 'new']++;
      const halfWritten = readdirSync(folder).filter((name) => name !== basename(path));
      outcomes.midWrite += halfWritten.length;
      for (const name of halfWritten) rmSync(join(folder, name));
    }
    console.log(`${KILLS} kills:`, outcomes);
  },
);

test.runIf(process.platform === 'linux')('a disk that takes only a part of a save loses nothing', async () => {
  const { folder, path } = savedLab();
  const home = scratchFolder();
  const { server, call } = await openInHost(path, home);
  await call('store', { name: 'settings', value: { theme: 'dark' } });
  const settings = readFileSync(join(home, 'settings.json'), 'utf8');
  // A limit on the size of files cuts a write short, just as a disk that fills does.
  execFileSync('prlimit', [`--pid=${server.pid}`, '--fsize=4096']);

  expect((await call('writeFile', { path, text: labText(1) })).answer).toMatchObject({ ok: false, code: 'EFBIG' });
  expect(readFileSync(path, 'utf8') === labText(0)).toBe(true);
  expect(readdirSync(folder)).toEqual(['lab.warren.json']);

  expect((await call('store', { name: 'settings', value: { theme: 'x'.repeat(9000) } })).error).toContain('EFBIG');
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).toBe(settings);
});
