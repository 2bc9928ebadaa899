// From the `warren` command to a window of the real Electron in which Play works.
import ELK from 'elkjs/lib/elk.bundled.js';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { moveItems, patternLab, writeLab } from '../../core';
import { graphOf } from '../../core/present/graph';
import { layOut } from '../../core/present/layout/layered';
import { ensureBuilt } from '../../electron/launcher/build.js';
import { ELECTRON_FOLDER, WARREN } from '../e2e/programs';
import { report } from './report';

const TARGET_MS = 2000;
const RUNS = 3;

/** Runs in the page, and gives the time of day at which the engine's answer to Play is on the screen. */
async function pressPlay() {
  const until = async (find) => {
    while (!find()) await new Promise(requestAnimationFrame);
    return find();
  };
  const button = (name) => [...document.querySelectorAll('button')].find((each) => each.textContent.trim() === name);
  await until(() => document.querySelector('[aria-busy=false] .svelte-flow__node'));
  (await until(() => button('Play'))).click();
  await until(() => button('Pause'));
  await new Promise(requestAnimationFrame);
  return Date.now();
}

async function firstMatch(stream, pattern: RegExp) {
  for await (const line of createInterface(stream)) if (pattern.test(line)) return pattern.exec(line)[1];
  throw new Error(`it ended without printing ${pattern}`);
}

/** Playwright would take a good part of the machine while it attaches, so this speaks the protocol itself. */
async function evaluateInPage(port: string, expression: string) {
  for (; ; await setTimeout(100)) {
    const targets = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
    const page = targets.find(({ title }) => title.endsWith('Warren'));
    if (!page) continue;
    const socket = new WebSocket(page.webSocketDebuggerUrl);
    await once(socket, 'open');
    socket.send(JSON.stringify({ id: 1, method: 'Runtime.evaluate', params: { expression, awaitPromise: true } }));
    const [answer] = await once(socket, 'message');
    socket.close();
    return JSON.parse(answer).result.result.value;
  }
}

async function timeStart(env, ...args: string[]) {
  const startedAt = Date.now();
  const warren = spawn(process.execPath, [WARREN, ...args], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  try {
    const port = await firstMatch(warren.stderr, /^DevTools listening on ws:\S+:(\d+)\//);
    return (await evaluateInPage(port, `(${pressPlay})()`)) - startedAt;
  } finally {
    // Until it has kept its caches and what was open.
    await setTimeout(1000);
    warren.stderr.resume();
    warren.kill();
    await once(warren, 'close');
  }
}

/** As the window would save it, with its positions. */
async function savedLab() {
  const lab = patternLab('topics');
  const places = await layOut(graphOf(lab, '/'), (graph) => new ELK().layout(graph));
  return moveItems(lab, Object.entries(places));
}

await ensureBuilt('cli', 'renderer', 'desktop', 'preload');
const folder = mkdtempSync(join(tmpdir(), 'warren-start-'));
const display = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1440x900x24'], {
  stdio: ['ignore', 'pipe', 'ignore'],
});
try {
  const standIn = `#!/bin/sh\nexec '${ELECTRON_FOLDER}/electron' --remote-debugging-port=0 --lang=en-US "$@"\n`;
  writeFileSync(join(folder, 'electron'), standIn, { mode: 0o755 });
  const file = join(folder, 'topics.warren.json');
  writeFileSync(file, writeLab(await savedLab()));
  const shared = { DISPLAY: `:${await firstMatch(display.stdout, /(\d+)/)}`, ELECTRON_OVERRIDE_DIST_PATH: folder };
  const times = { 'a first start, into lesson one': [], 'a later start, into a lab': [] };
  const [first, later] = Object.values(times);
  const labHome = { ...shared, WARREN_HOME: join(folder, 'home') };
  // It is what the later starts come back to.
  await timeStart(labHome, file);
  for (let run = 0; run < RUNS; run++) {
    first.push(await timeStart({ ...shared, WARREN_HOME: join(folder, `home-${run}`) }));
    later.push(await timeStart(labHome));
  }
  for (const [name, all] of Object.entries(times)) {
    const median = all.toSorted((a, b) => a - b)[RUNS >> 1];
    report(`${name}: ${median} ms, the median of ${all.join(', ')} (target ${TARGET_MS})`, median <= TARGET_MS);
  }
} finally {
  display.kill();
  rmSync(folder, { recursive: true });
}
