import fc from 'fast-check';
import { expect, test } from 'vitest';
import { queueContents, shownVhosts } from '../../core/control/live';
import { createLab } from '../../core/lab/lab';
import { hashRun } from '../../core/run/report';
import { advanceTo, applyInput, createRun, forkRun } from '../../core/run/run';

const NODES = ['rabbit@node1', 'rabbit@east'];
const RELAYS = ['shovel s@up', 'u → exchange fx@far', 'u → queue work@far'];
const COUNT = 20;

const FAULTS = [
  ...NODES.flatMap((node) =>
    ['kill', 'restart', 'freeze', 'thaw', 'start'].map((action) => ({ type: 'node', node, action })),
  ),
  ...RELAYS.flatMap((client) => [true, false].map((cut) => ({ type: 'client-link', client, cut }))),
];

const producer = (name, exchange, key) => ({
  kind: 'producer',
  name,
  vhost: 'up',
  targets: [{ exchange }],
  keys: [{ key }],
  shape: 'count',
  count: COUNT,
  ratePerSecond: 4,
  persistent: true,
  confirms: true,
});

const labFor = ({ ackMode, paceMs, faults }) =>
  createLab({
    paceMs,
    faults,
    separateVhosts: [{ vhost: 'far', host: 'east' }],
    definitions: {
      exchanges: ['up', 'far'].map((vhost) => ({ vhost, name: 'fx', type: 'fanout' })),
      queues: [
        ...['in', 'work'].map((name) => ({ vhost: 'up', name })),
        ...['out', 'work', 'copies'].map((name) => ({ vhost: 'far', name })),
      ],
      bindings: [{ vhost: 'far', source: 'fx', destination: 'copies', destination_type: 'queue' }],
      policies: [{ vhost: 'far', name: 'f', pattern: '^(fx|work)$', definition: { 'federation-upstream': 'u' } }],
      parameters: [
        {
          vhost: 'far',
          component: 'federation-upstream',
          name: 'u',
          value: { uri: 'amqp://node1/up', 'ack-mode': ackMode },
        },
        {
          vhost: 'up',
          component: 'shovel',
          name: 's',
          value: {
            'src-uri': 'amqp:///up',
            'src-queue': 'in',
            'dest-uri': 'amqp://east/far',
            'dest-queue': 'out',
            'ack-mode': ackMode,
          },
        },
      ],
    },
    clients: [
      producer('a', '', 'in'),
      producer('b', 'fx', ''),
      producer('c', '', 'work'),
      { kind: 'consumer', name: 'reader', vhost: 'far', queues: ['out', 'work', 'copies'], workMs: 20, prefetch: 2 },
    ],
  });

const anyNight = fc.record({
  ackMode: fc.constantFrom('on-confirm', 'on-publish', 'no-ack'),
  paceMs: fc.constantFrom(0, 100, 400),
  faults: fc.array(fc.record({ atMs: fc.integer({ min: 1, max: 8000 }), fault: fc.constantFrom(...FAULTS) }), {
    maxLength: 6,
  }),
});

function mend(run) {
  for (const action of ['thaw', 'start']) for (const node of NODES) applyInput(run, { type: 'node', node, action });
  for (const client of RELAYS) applyInput(run, { type: 'client-link', client });
  advanceTo(run, 200_000);
  return run;
}

test('once mended, every link drains, the ledger closes, a fork agrees, and on-confirm has lost nothing', () => {
  fc.assert(
    fc.property(anyNight, (night) => {
      const run = createRun(labFor(night));
      advanceTo(run, 4000);
      const fork = forkRun(run);
      for (const each of [run, fork]) advanceTo(each, 9000);
      expect(hashRun(mend(fork))).toBe(hashRun(mend(run)));

      const { world } = run;
      const { totals, entries, tallies } = world.trace.ledger;
      const depths = shownVhosts(world).flatMap(({ name, queues }) =>
        [...queues.keys()].map((queue) => queueContents(world, name, queue, 0).readyCount),
      );
      expect([...world.relays.byName.values()].map(({ status }) => status.state)).toEqual(RELAYS.map(() => 'running'));
      expect(Math.max(...depths)).toBe(0);
      expect([totals.waiting, entries.size]).toEqual([0, 0]);
      expect(totals.processed + totals.refused + totals.lost).toBe(totals.copies);
      if (night.ackMode === 'on-confirm')
        expect([...tallies.values()].filter(({ outcome }) => outcome === 'lost')).toEqual([]);
      if (night.faults.length === 0) expect(totals).toMatchObject({ copies: 3 * COUNT, processed: 3 * COUNT });
    }),
    { seed: 2026, numRuns: 30 },
  );
});
