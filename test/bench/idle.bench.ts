// What a window costs while nothing happens in it.
import type { Page } from '@playwright/test';
import { readFileSync, readdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { createLab, patternLab } from '../../core';
import { canvas, item, openPorts } from '../e2e/gestures';
import { freePorts } from '../interop/rabbitmq';
import { report } from './report';
import { button, inWindow } from './window';

/** Of one core, for all processes together. */
const TARGET_PERCENT = 2;
const SETTLING_MS = 1500;
const MEASURED_MS = 2000;

/** The processor time of all that this process has started, as Linux counts it. */
function childrenMs(pid = process.pid) {
  const each = (pid, name) =>
    readdirSync(`/proc/${pid}/task`).map((thread) => readFileSync(`/proc/${pid}/task/${thread}/${name}`, 'utf8'));
  const children = each(pid, 'children').join(' ').match(/\d+/g) ?? [];
  return children
    .flatMap((child) => [childrenMs(+child), ...each(child, 'schedstat').map((line) => parseInt(line) / 1e6)])
    .reduce((sum, ms) => sum + ms, 0);
}

async function framesDrawn(page: Page, forMs: number) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] });
  await setTimeout(forMs);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  return traceEvents.filter(({ name }) => name === 'DrawFrame').length;
}

async function measure(name: string, page: Page) {
  await page.mouse.move(0, 0);
  await setTimeout(SETTLING_MS);
  const beforeMs = childrenMs();
  await setTimeout(MEASURED_MS);
  const percent = (100 * (childrenMs() - beforeMs)) / MEASURED_MS;
  // Tracing takes processor time of its own, so it comes second.
  const frames = await framesDrawn(page, MEASURED_MS / 2);
  console.log(`       ${name}: ${frames} frames, and ${percent.toFixed(1)}% of a core`);
  return { frames, percent };
}

const rests = (page: Page) => page.getByRole('region', { name: 'Playback' }).getByText('Idle').waitFor();

const pattern = patternLab('work-queue');
const clients = pattern.clients.map((client) =>
  client.kind === 'producer' ? { ...client, shape: 'count', count: 1, ratePerSecond: 10 } : { ...client, workMs: 10 },
);
const idle = [];
await inWindow(createLab({ ...pattern, paceMs: 100, clients }), async (page) => {
  await button(page, 'Play').click();
  await canvas(page).getByRole('img', { name: 'On the move: 1' }).waitFor();
  await button(page, 'Pause').click();
  idle.push(await measure('paused, with a message under way', page));
  await button(page, 'Play').click();
  if ((await framesDrawn(page, 300)) === 0) throw new Error('the trace does not show frames');
  await rests(page);
  idle.push(await measure('playing, with all work done', page));
  const port = await freePorts();
  await (await openPorts(page, port, port + 1)).getByText('amqp://').first().waitFor();
  await page.keyboard.press('Escape');
  await rests(page);
  idle.push(await measure('playing, with the ports open', page));
  await page.getByText('Learn', { exact: true }).click();
  await item(page, 'Queue', 'hello').waitFor();
  idle.push(await measure('lesson one, open', page));
});
const [frames, percent] = ['frames', 'percent'].map((key) => Math.max(...idle.map((each) => each[key])));
report(
  `at most ${frames} frames, and ${percent.toFixed(1)}% of a core (target none, and ${TARGET_PERCENT}%)`,
  frames === 0 && percent <= TARGET_PERCENT,
);
