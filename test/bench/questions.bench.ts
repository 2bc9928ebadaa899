// What the window's views cost: while a run goes on, and when they ask about a very long queue.
import { replyTo } from '../../core/engine/questions';
import { advanceTo, createRun } from '../../core/run/run';
import { binding, consumer, exchange, labOf, producer, queue, start } from '../run/labs';
import { medianOfThree, report } from './report';

const MAX_OVERHEAD = 0.15;
const MAX_ANSWER_MS = 100;
const BACKLOG = 1_000_000;

function processorMs(work) {
  globalThis.gc();
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const flowing = labOf({
  paceMs: 1,
  clients: [
    producer({ shape: 'steady', ratePerSecond: 5000, confirms: true }),
    consumer({ prefetch: 100, workMs: 0.1 }),
  ],
});
const flowMs = (watched) => processorMs(() => advanceTo(createRun(flowing, { watched }), 8000));
for (const watched of [true, false]) flowMs(watched);
const overhead = medianOfThree(() => flowMs(true) / flowMs(false) - 1);
report(`recording for the sequence view and the charts adds ${Math.round(overhead * 100)}%`, overhead <= MAX_OVERHEAD);

function timeAnswer(what, { run }, name, params) {
  const ms = medianOfThree(() =>
    processorMs(() => {
      const reply = replyTo({ type: 'ask', id: 1, name, params }, run, run);
      if (!JSON.stringify(reply.answer)) throw new Error(reply.refusal);
    }),
  );
  report(`${what}: ${ms.toFixed(1)} ms`, ms <= MAX_ANSWER_MS);
}

const long = start({ paceMs: 0, clients: [producer({ shape: 'count', count: BACKLOG, ratePerSecond: 100_000 })] });
long.wait(11_000);
timeAnswer('the last rows of a million', long, 'queueWindow', { vhost: '/', queue: 'q', from: BACKLOG, count: 50 });
timeAnswer('why the last of a million waits', long, 'why', { why: 'waiting', messageId: BACKLOG });
timeAnswer('the sequence of a full trace', long, 'sequence', { scope: { of: 'all' } });

const bindings = Array.from({ length: 1000 }, (_, n) => ({
  ...binding('x', 'q'),
  arguments: { shop: n, size: n % 7 },
}));
const wide = start({ queues: [queue('q')], exchanges: [exchange('x', 'headers')], bindings });
timeAnswer('a key on 1,000 header bindings', wide, 'tryKey', {
  vhost: '/',
  exchange: 'x',
  key: '',
  headers: { shop: 7 },
});
