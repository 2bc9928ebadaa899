// How fast the past is shown in a long run, and how much memory a day of history takes.
import { formatClock } from '../../core/present/units';
import { keepHeapTight } from '../../electron/host/heap';
import { ordersLab, played } from './labs';
import { megabytes, report } from './report';

const MESSAGES = 100_000;
const TARGET_MS = { jump: 100, back: 50 };
const TARGET_MEGABYTES = 500;
const DAY_MS = 86_400_000;
const JUMPS = 100;

function timeJumps(name, workMs) {
  const endMs = MESSAGES;
  const { engine, seen } = played(
    ordersLab({ shape: 'count', count: MESSAGES, ratePerSecond: 1000 }, workMs, 1),
    endMs,
    330,
  );
  if (seen.ledger.totals.published !== MESSAGES) throw new Error('not all was published');
  const times = { jump: [], back: [] };
  const timed = (kind, command) => {
    const startedAt = performance.now();
    engine.send(command);
    times[kind].push(performance.now() - startedAt);
  };
  for (let index = 1; index <= JUMPS; index++) {
    // The golden ratio spreads them evenly, in no order.
    const atMs = ((index * 0.618034) % 1) * endMs;
    timed('jump', { type: 'seek', to: { atMs } });
    if (seen.nowMs !== atMs) throw new Error(`history does not reach ${atMs}`);
    timed('back', { type: 'back' });
  }
  for (const [kind, all] of Object.entries(times)) {
    const [median, slowest] = [all.sort((a, b) => a - b)[JUMPS >> 1], all.at(-1)];
    const figures = `${median.toFixed(0)} ms, the slowest of ${JUMPS} ${slowest.toFixed(0)} ms`;
    report(`${name}: ${kind} in ${figures} (target ${TARGET_MS[kind]})`, slowest < TARGET_MS[kind]);
  }
}

function weighDay() {
  const lab = ordersLab({ shape: 'random', ratePerSecond: 10 }, 50, 400);
  const { engine, seen } = played(lab, DAY_MS, 60_000);
  const { peak, alive } = megabytes();
  const reach = `${engine.live.world.trace.ledger.totals.published} messages, back to ${formatClock(seen.timeline.earliestMs)}`;
  report(
    `a simulated day: at most ${peak} MB resident, ${alive} MB of it alive; ${reach} (target ${TARGET_MEGABYTES})`,
    peak < TARGET_MEGABYTES && seen.nowMs >= DAY_MS,
  );
}

keepHeapTight();
// First, as a process seldom gives memory back.
weighDay();
timeJumps('flowing', 0.5);
timeJumps('backlogged', 10);
