// The memory of the window's engine, history included, with a million messages waiting. `WAITING_IN` names the queue's type.
import { spawnSync } from 'node:child_process';
import { keepHeapTight } from '../../electron/host/heap';
import { queue } from '../run/labs';
import { ordersLab, played } from './labs';
import { megabytes, report } from './report';

const MESSAGES = 1_000_000;
const TARGET_MEGABYTES = 500;

function weigh(type) {
  keepHeapTight();
  const lab = ordersLab({ shape: 'count', count: MESSAGES, ratePerSecond: 10_000, body: `${'x'.repeat(93)} {n}` });
  const definitions = { ...lab.definitions, queues: ordersLab({}).definitions.queues.map((q) => ({ ...q, arguments: { 'x-queue-type': type } })) };
  const { engine, seen } = played({ ...lab, definitions }, 101_000, 33);
  const { peak, alive } = megabytes();
  const { waiting } = engine.live.world.trace.ledger.totals;
  report(
    `${waiting} waiting in a ${type} queue: at most ${peak} MB resident, ${alive} MB of it alive (target ${TARGET_MEGABYTES})`,
    peak < TARGET_MEGABYTES && seen.ledger.totals.waiting === MESSAGES,
  );
}
weigh(process.argv[2] ?? 'classic');
