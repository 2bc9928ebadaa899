import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placementViews } from '../../core/control/cluster-views';
import { shownVhost } from '../../core/control/live';
import { topologyOf } from '../../core/engine/topology';
import { eventsAfter } from '../../core/insight/trace';
import { queueKey } from '../../core/lab/keys';
import { hashRun } from '../../core/run/report';
import { advanceTo, applyInput, createRun, forkRun } from '../../core/run/run';
import { expectEveryCopyAccountedFor } from '../conformance/in-process/copy-invariant';
import { expectBalance } from './balance';
import { CLIENTS, QUEUES, anyNight, playSteps } from './nights';

const SEEDED = { seed: Number(process.env.WARREN_SEED ?? 313), numRuns: Number(process.env.WARREN_RUNS ?? 20) };
const NODES = [1, 2, 3].map((number) => `rabbit@node${number}`);
const QUORUM = { 'x-queue-type': 'quorum' };

const oneOf = (...values) => fc.constantFrom(...values);
const anyNode = oneOf(...NODES);

const anyPolicy = fc
  .tuple(
    oneOf(
      { 'ha-mode': 'all' },
      { 'ha-mode': 'exactly', 'ha-params': 2 },
      { 'ha-mode': 'nodes', 'ha-params': NODES.slice(1) },
    ),
    fc.record({
      'ha-sync-mode': oneOf('manual', 'automatic'),
      'ha-promote-on-shutdown': oneOf('when-synced', 'always'),
      'ha-promote-on-failure': oneOf('always', 'when-synced'),
    }),
  )
  .map(([mode, rest]) => ({
    vhost: '/',
    name: 'ha',
    pattern: '',
    'apply-to': 'queues',
    priority: 0,
    definition: { ...mode, ...rest },
  }));

const anyInput = fc.oneof(
  { weight: 3, arbitrary: fc.record({ type: oneOf('partition'), nodes: fc.tuple(anyNode) }) },
  { weight: 2, arbitrary: oneOf({ type: 'heal' }) },
  {
    weight: 5,
    arbitrary: fc.record({
      type: oneOf('node'),
      node: anyNode,
      action: oneOf('stop', 'kill', 'start', 'start', 'restart', 'freeze', 'thaw', 'wipe'),
    }),
  },
  fc.record({ type: oneOf('sync', 'purge'), vhost: oneOf('/'), queue: oneOf(...QUEUES) }),
  fc.record({ type: oneOf('delete', 'retype', 'retype'), queue: oneOf(...QUEUES) }),
  fc.record({ type: oneOf('nodes'), nodes: fc.subarray(NODES, { minLength: 2 }) }),
  fc.record({ type: oneOf('policies'), policies: fc.array(anyPolicy, { maxLength: 1 }) }),
);

/** A night on three nodes of 3.13, with its clients spread over them. */
const anyStorm = fc.record({
  night: anyNight({ withStreams: false }),
  policy: anyPolicy,
  partitionHandling: oneOf('ignore', 'ignore', 'autoheal', 'pause_minority'),
  homes: fc.tuple(...CLIENTS.map(() => fc.shuffledSubarray(NODES, { minLength: 1 }))),
  steps: fc.array(fc.record({ waitMs: fc.nat(900), input: anyInput }), { minLength: 3, maxLength: 9 }),
});

function labOf({ night: { lab }, policy, partitionHandling, homes }) {
  return {
    ...lab,
    profile: '3.13',
    partitionHandling,
    nodes: NODES.map((name) => ({ name })),
    definitions: { ...lab.definitions, policies: [policy] },
    clients: lab.clients.map((client, index) => ({ ...client, nodes: homes[index] })),
  };
}

/** Some of a storm's inputs stand for edits of the lab as it is by then. */
function asInput({ lab }, input) {
  const edit = (fields, definitions = {}) => ({
    type: 'edit',
    lab: { ...lab, ...fields, definitions: { ...lab.definitions, ...definitions } },
  });
  if (input.type === 'policies') return edit({}, { policies: input.policies });
  if (input.type === 'nodes') return edit({ nodes: input.nodes.map((name) => ({ name })) });
  if (input.type === 'retype') {
    const retyped = (each) => ({
      ...each,
      durable: true,
      auto_delete: false,
      arguments: each.arguments['x-queue-type'] ? {} : QUORUM,
    });
    return edit(
      {},
      { queues: lab.definitions.queues.map((each) => (each.name === input.queue ? retyped(each) : each)) },
    );
  }
  if (input.type !== 'delete') return input;
  return edit({}, { queues: lab.definitions.queues.filter(({ name }) => name !== input.queue) });
}

/** The ledger balances, no queue lives only on nodes that have left, and none that is there is drawn as deleted. */
function expectSound(run) {
  const { world } = run;
  expectBalance(run);
  const { absent } = topologyOf(run);
  const { queues } = shownVhost(world, '/');
  expect(placementViews(world).size).toBe(queues.size);
  for (const { name, leader, members = [leader] } of queues.values()) {
    expect(members.some((member) => world.cluster.nodes.has(member))).toBe(true);
    expect(absent[queueKey('/', name)]?.why).not.toBe('deleted');
  }
}

function stopClients(run) {
  for (const client of CLIENTS) applyInput(run, { type: 'client', client, action: 'stop' });
}

function weather(run, steps, afterEach) {
  for (const { waitMs, input } of steps) playSteps(run, [{ waitMs, input: asInput(run, input) }], afterEach);
  return run;
}

test('through partitions and failovers of mirrored and quorum queues the ledger balances, and every copy ends once', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyStorm, (storm) => {
      const run = weather(createRun(labOf(storm)), storm.steps, expectSound);
      advanceTo(run, run.world.nowMs + 500);
      stopClients(run);
      advanceTo(run, run.world.nowMs + 70_000);
      for (const node of NODES) applyInput(run, { type: 'node', node, action: 'thaw' });
      applyInput(run, { type: 'heal' });
      applyInput(run, { type: 'edit', lab: { ...run.lab, clients: [] } });
      advanceTo(run, run.world.nowMs + 30_000);

      expectEveryCopyAccountedFor(run.world);
      expectBalance(run);
      const { totals, entries } = run.world.trace.ledger;
      expect(totals).toMatchObject({ waiting: 0, deadLettered: 0 });
      expect(entries.size).toBe(0);
      for (const { change } of eventsAfter(run.world.trace, 0)) seen.add(change);
    }),
    SEEDED,
  );
  expect([...seen]).toEqual(expect.arrayContaining(['promoted', 'rejoined']));
}, 600_000);

test('a replay of a storm gives the same hash, also on a fork taken half way', () => {
  fc.assert(
    fc.property(anyStorm, (storm) => {
      const { steps } = storm;
      const half = weather(createRun(labOf(storm)), steps.slice(0, steps.length >> 1));
      const fork = weather(forkRun(half), steps.slice(steps.length >> 1));
      expect(hashRun(fork)).toBe(hashRun(weather(createRun(labOf(storm)), steps)));
    }),
    { ...SEEDED, numRuns: Math.ceil(SEEDED.numRuns / 4) },
  );
}, 600_000);
