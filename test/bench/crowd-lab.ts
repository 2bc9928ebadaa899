import { createLab } from '../../core';

/** A message makes three hops. Its ack makes a fourth, which is drawn but not counted. */
export const MESSAGE_HOPS = 3;
const LANES = 8;
const KEYS = ['eu', 'us', 'asia'];

/** It keeps a little over this many messages under way, on 24 edges at the usual pace. */
export function crowdLab(messages: number) {
  const { paceMs } = createLab();
  const ratePerSecond = (1.05 * messages * 1000) / (MESSAGE_HOPS * paceMs) / LANES;
  const lanes = Array.from({ length: LANES }, (_, lane) => `lane-${lane}`);
  return createLab({
    definitions: {
      exchanges: [{ name: 'hub', type: 'topic' }],
      queues: lanes.map((name) => ({ name })),
      bindings: lanes.map((name) => ({
        source: 'hub',
        destination: name,
        destination_type: 'queue',
        routing_key: `${name}.*`,
      })),
    },
    clients: lanes.flatMap((name) => [
      {
        kind: 'producer',
        name: `to ${name}`,
        targets: [{ exchange: 'hub' }],
        keys: KEYS.map((key) => ({ key: `${name}.${key}` })),
        ratePerSecond,
      },
      { kind: 'consumer', name: `from ${name}`, queues: [name], workMs: 0, prefetch: 0 },
    ]),
  });
}
