// How fast `warren run` takes messages from publish to ack, and whether its cost grows in step with the work.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeLab } from '../../core';
import { ordersLab } from './labs';
import { medianOfThree, report } from './report';

const MESSAGES = 1_000_000;
const MAX_GROWTH = 12;

const CASES = [
  { name: 'the consumer keeps up', ratePerSecond: 5000, target: 150_000 },
  { name: 'nine in ten wait in the queue', ratePerSecond: 100_000, target: 50_000 },
];

const folder = mkdtempSync(join(tmpdir(), 'warren-bench-'));

/** Of the whole process. */
function secondsFor(ratePerSecond, count) {
  const path = join(folder, 'orders.warren.json');
  writeFileSync(path, writeLab(ordersLab({ shape: 'count', count, ratePerSecond }, 0.1)));
  return medianOfThree(() => {
    const startedAt = performance.now();
    const printed = execFileSync(process.execPath, ['electron/launcher/warren.js', 'run', path, '--for=5m', '--json']);
    const { processed } = JSON.parse(printed.toString());
    if (processed !== count) throw new Error(`only ${processed} of ${count} were processed`);
    return (performance.now() - startedAt) / 1000;
  });
}

for (const { name, ratePerSecond, target } of CASES) {
  const [few, many] = [MESSAGES / 10, MESSAGES].map((count) => secondsFor(ratePerSecond, count));
  const perSecond = Math.round(MESSAGES / many);
  report(`${name}: ${perSecond} messages a second (target ${target})`, perSecond >= target);
  report(`${name}: ten times the messages take ${(many / few).toFixed(1)} times as long`, many / few <= MAX_GROWTH);
}
rmSync(folder, { recursive: true });
