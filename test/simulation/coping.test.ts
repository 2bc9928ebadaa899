import fc from 'fast-check';
import { expect, test } from 'vitest';
import { consumer, producer, queue, start } from '../run/labs';

const NODES = ['rabbit@node1', 'rabbit@node2', 'rabbit@node3'];
const CLIENTS = ['p', 'c1', 'c2'];
const oneOf = (...values) => fc.constantFrom(...values);

const anyFault = fc.oneof(
  fc.record({
    type: oneOf('node'),
    node: oneOf(...NODES),
    action: oneOf('kill', 'restart', 'wipe', 'start', 'freeze'),
  }),
  fc.record({ type: oneOf('client'), client: oneOf(...CLIENTS), action: oneOf('crash', 'start') }),
  fc.record({ type: oneOf('client-link'), client: oneOf(...CLIENTS), cut: fc.boolean() }),
  fc.record({ type: oneOf('alarm'), node: oneOf(NODES[0]), alarm: oneOf('disk'), raised: fc.boolean() }),
  oneOf({ type: 'partition', nodes: [NODES[0]] }, { type: 'heal' }, { type: 'purge', vhost: '/', queue: 'q' }),
);

const anyNight = fc.record({
  type: oneOf('classic', 'quorum'),
  nodes: fc.shuffledSubarray(NODES, { minLength: 1 }),
  sending: fc.record({
    confirmMode: oneOf('async', 'each', 'batch'),
    threads: oneOf(1, 3),
    channels: oneOf('shared', 'per-thread', 'pooled'),
    heedBlocked: fc.boolean(),
    persistent: fc.boolean(),
  }),
  steps: fc.array(fc.tuple(fc.nat(1200), anyFault), { minLength: 1, maxLength: 8 }),
});

function mend(lab) {
  lab.input({ type: 'heal' });
  for (const action of ['thaw', 'start']) for (const node of NODES) lab.input({ type: 'node', node, action });
  lab.input({ type: 'alarm', node: NODES[0], alarm: 'disk', raised: false });
  for (const client of CLIENTS) {
    lab.input({ type: 'client-link', client });
    lab.steer(client, 'start');
  }
}

test('a reconciling outbox and consumers that deduplicate do each message’s work exactly once, whatever happens', () => {
  fc.assert(
    fc.property(anyNight, ({ type, nodes, sending, steps }) => {
      const coping = { nodes, redeclare: true };
      const lab = start({
        paceMs: 50,
        nodes: NODES.map((name) => ({ name })),
        queues: [queue('q', { 'x-queue-type': type })],
        clients: [
          producer({
            ...coping,
            ...sending,
            shape: 'count',
            ratePerSecond: 4,
            confirms: true,
            outbox: { reconcile: true },
          }),
          ...['c1', 'c2'].map((name) => consumer({ name, ...coping, deduplicate: true, prefetch: 2, workMs: 300 })),
        ],
      });
      for (const [waitMs, fault] of steps) {
        lab.wait(waitMs);
        lab.input(fault);
      }
      mend(lab);
      lab.wait(300_000);
      const made = Array.from({ length: lab.client('p').sequence }, (_, index) => `message ${index + 1}`);
      expect(
        lab
          .events('worked')
          .map(({ message }) => message.body)
          .sort(),
      ).toEqual(made.sort());
      expect(lab.totals()).toMatchObject({ lost: 0, duplicated: 0, waiting: 0 });
    }),
    { seed: 2026, numRuns: 60 },
  );
});
