import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { ensureBuilt } from '../../electron/launcher/build.js';
import { startWeb } from '../e2e/programs';
import { scratchFolder } from '../host/scratch';

const KILLS = Number(process.env.KILLS ?? 3);
const MAX_ATTEMPTS = 500;
const LAB = 'lab.warren.json';

let saves = 0;
const besideLab = (folder) => readdirSync(folder).filter((name) => name !== LAB);

const labText = (seed) => JSON.stringify({ format: 'warren-lab', version: 2, seed }) + ' '.repeat(2e6);

beforeAll(() => ensureBuilt('cli', 'renderer'), 120_000);

function savedLab() {
  const folder = scratchFolder();
  const path = join(folder, LAB);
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
  async function call(name, request) {
    line.send(JSON.stringify({ id: 1, name, request }));
    return JSON.parse((await once(line, 'message'))[0]);
  }
  await call('start', null);
  return { server, call };
}

/** Has the host save again and again, until it is frozen with a save under way. Gives the old text and the new. */
async function freezeInASave({ server, call }, { folder, path }, delayMs) {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const texts = [readFileSync(path, 'utf8'), labText(++saves)];
    const watcher = watch(folder);
    const answer = call('writeFile', { path, text: texts[1] }).catch(() => undefined);
    await once(watcher, 'change');
    if (delayMs > attempt) await setTimeout(delayMs - attempt);
    process.kill(server.pid, 'SIGSTOP');
    watcher.close();
    if (besideLab(folder).length > 0) return texts;
    process.kill(server.pid, 'SIGCONT');
    await answer;
  }
  throw new Error('No save was ever seen to write beside the file.');
}

test.skipIf(process.platform === 'win32')(
  'a host that is killed while it saves leaves the old file or the new one',
  { timeout: KILLS * 60_000 },
  async () => {
    const lab = savedLab();
    const home = scratchFolder();
    const outcomes = { old: 0, new: 0, cutShort: 0 };
    for (let round = 1; round <= KILLS; round++) {
      const host = await openInHost(lab.path, home);
      const texts = await freezeInASave(host, lab, round % 5);
      await host.server.stop('SIGKILL');

      const left = texts.indexOf(readFileSync(lab.path, 'utf8'));
      expect(left, `round ${round}`).not.toBe(-1);
      outcomes[left === 0 ? 'old' : 'new']++;
      for (const name of besideLab(lab.folder)) {
        outcomes.cutShort++;
        rmSync(join(lab.folder, name));
      }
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
  expect(besideLab(folder)).toEqual([]);

  expect((await call('store', { name: 'settings', value: { theme: 'x'.repeat(9000) } })).error).toContain('EFBIG');
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).toBe(settings);
});
