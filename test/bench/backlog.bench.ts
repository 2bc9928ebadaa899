// The memory of the window's engine, history included, with a million messages waiting.
import { spawnSync } from 'node:child_process';
import { keepHeapTight } from '../../electron/host/heap';
import { ordersLab, played } from './labs';
import { megabytes, report } from './report';

const MESSAGES = 1_000_000;
const TARGET_MEGABYTES = 500;
const BODY = `${'x'.repeat(93)} {n}`;

function weigh(type) {
  keepHeapTight();
  const lab = ordersLab({ shape: 'count', count: MESSAGES, ratePerSecond: 10_000, body: BODY });
  const queues = lab.definitions.queues.map((queue) => ({ ...queue, arguments: { 'x-queue-type': type } }));
  const { engine } = played({ ...lab, definitions: { ...lab.definitions, queues } }, 101_000, 330);
  const { peak, alive } = megabytes();
  const { waiting } = engine.live.world.trace.ledger.totals;
  report(
    `${waiting} waiting in a ${type} queue: at most ${peak} MB resident, ${alive} MB of it alive (target ${TARGET_MEGABYTES})`,
    peak < TARGET_MEGABYTES && waiting === MESSAGES,
  );
}

const [, script, given] = process.argv;
if (given) weigh(given);
// Each in a process of its own, as a process seldom gives memory back.
for (const type of given ? [] : ['classic', 'quorum']) {
  if (spawnSync(process.execPath, ['--expose-gc', script, type], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
