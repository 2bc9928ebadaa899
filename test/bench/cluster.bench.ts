// How fast a three-member quorum queue confirms, and what an idle cluster costs. It counts processor time, that of
// garbage collection included, so other programs on the machine matter little.
import { NODE_NAMES } from '../../core/lab/cluster';
import { advanceTo, createRun } from '../../core/run/run';
import { takenCount } from '../../core/sim/agenda';
import { consumer, labOf, producer, queue } from '../run/labs';
import { report } from './report';

const TARGET_PER_SECOND = 10_000;
const IDLE_TARGET_SECONDS = 1;
const MESSAGE_COUNT = 100_000;
const HOUR_MS = 3_600_000;
const ROUNDS = 3;

const nodes = NODE_NAMES.slice(0, 3).map((name) => ({ name }));
const quorum = (name) => queue(name, { 'x-queue-type': 'quorum', 'x-queue-leader-locator': 'balanced' });

/** The median of a few rounds. */
function secondsFor(work) {
  const times = Array.from({ length: ROUNDS }, () => {
    globalThis.gc();
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  });
  return times.sort((a, b) => a - b)[ROUNDS >> 1];
}

/** Node 1 leads, and the clients are on the other two. Each message is confirmed, delivered and acked. */
function flow() {
  const source = { shape: 'count', count: MESSAGE_COUNT, ratePerSecond: 5000, persistent: true, confirms: true };
  const clients = [
    producer({ nodes: [NODE_NAMES[1]], ...source }),
    consumer({ nodes: [NODE_NAMES[2]], prefetch: 100, workMs: 0.1 }),
  ];
  const run = createRun(labOf({ paceMs: 1, nodes, queues: [quorum('q')], clients }));
  // As in `warren run`.
  run.world.trace.limit = 0;
  advanceTo(run, HOUR_MS);
  const { processed } = run.world.trace.ledger.totals;
  const confirmed = run.world.clients.get('p').counts.confirmed;
  if (Math.min(processed, confirmed) < MESSAGE_COUNT) throw new Error(`${confirmed} confirmed, ${processed} processed`);
}

let idleTaskCount = 0;

/** Declaring the queues, and connecting a consumer to each, is part of what is timed. */
function idle() {
  const names = Array.from({ length: 100 }, (_, n) => `q${n}`);
  const clients = names.map((name) => consumer({ name: `c-${name}`, queues: [name] }));
  const run = createRun(labOf({ paceMs: 400, nodes, queues: names.map(quorum), clients }));
  advanceTo(run, 10_000);
  const takenBefore = takenCount(run.world.agenda);
  advanceTo(run, 10_000 + HOUR_MS);
  idleTaskCount = takenCount(run.world.agenda) - takenBefore;
}

const idleSeconds = secondsFor(idle);
const idleLine = `an idle hour with 100 quorum queues: ${idleSeconds.toFixed(2)} s, and ${idleTaskCount} tasks`;
report(`${idleLine} (target ${IDLE_TARGET_SECONDS} s)`, idleSeconds < IDLE_TARGET_SECONDS);

const perSecond = Math.round(MESSAGE_COUNT / secondsFor(flow));
report(
  `quorum queue: ${perSecond} confirmed messages a second (target ${TARGET_PER_SECOND})`,
  perSecond >= TARGET_PER_SECOND,
);
