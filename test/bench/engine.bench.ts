// How fast `warren run` takes messages from publish to ack, and whether its cost grows in step with the work.
import { runLab } from '../../core';
import { binding, consumer, exchange, labOf, producer, queue } from '../run/labs';
import { report } from './report';

const TARGET_PER_SECOND = 50_000;
const MAX_GROWTH = 12;
const ROUNDS = 3;

/** A careful producer, a topic exchange, one classic queue and a consumer with manual acks. */
const labWith = (source, paceMs) =>
  labOf({
    paceMs,
    queues: [queue('q')],
    exchanges: [exchange('x', 'topic')],
    bindings: [binding('x', 'q', 'order.*')],
    clients: [
      producer({
        targets: [{ exchange: 'x' }],
        keys: [{ key: 'order.new' }],
        persistent: true,
        confirms: true,
        ...source,
      }),
      consumer({ prefetch: 100, workMs: 0.1 }),
    ],
  });

/** The consumer keeps up. */
const flowing = (count) => labWith({ shape: 'count', count, ratePerSecond: 5000 }, 1);
/** Nine in ten are still waiting when the last is published. */
const backlogged = (count) => labWith({ shape: 'count', count, ratePerSecond: 100_000 }, 1);

/** The median of a few runs. */
function secondsFor(makeLab, count) {
  const times = Array.from({ length: ROUNDS }, () => {
    globalThis.gc();
    const startedAt = performance.now();
    const { processed } = runLab(makeLab(count), count + 1000);
    if (processed !== count) throw new Error(`only ${processed} of ${count} were processed`);
    return (performance.now() - startedAt) / 1000;
  });
  return times.sort((a, b) => a - b)[ROUNDS >> 1];
}

secondsFor(flowing, 20_000);
for (const [name, makeLab] of Object.entries({ flowing, backlogged })) {
  const few = secondsFor(makeLab, 50_000);
  const many = secondsFor(makeLab, 500_000);
  const perSecond = Math.round(500_000 / many);
  report(`${name}: ${perSecond} messages a second (target ${TARGET_PER_SECOND})`, perSecond >= TARGET_PER_SECOND);
  const growth = many / few;
  report(`${name}: ten times the messages take ${growth.toFixed(1)} times as long`, growth <= MAX_GROWTH);
}
