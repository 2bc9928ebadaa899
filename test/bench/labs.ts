// The lab that most benchmarks run.
import { createEngine } from '../../core';
import { binding, consumer, exchange, labOf, producer, queue } from '../run/labs';

/** A careful producer, a topic exchange and one classic queue; with `workMs`, also a consumer with manual acks. */
export const ordersLab = (source, workMs, paceMs = 1) =>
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
      ...(workMs === undefined ? [] : [consumer({ prefetch: 100, workMs })]),
    ],
  });

/** An engine whose updates go through JSON, as a host's do, played to this time. */
export function played(lab, toMs, tickMs) {
  const seen = {};
  const engine = createEngine({
    lessons: [],
    emit: (update) => Object.assign(seen, JSON.parse(JSON.stringify(update))),
  });
  engine.send({ type: 'open', lab });
  engine.send({ type: 'play' });
  while (engine.playing && seen.nowMs < toMs) engine.tick(tickMs);
  return { engine, seen };
}
