import { expect, test } from 'vitest';
import { placementViews } from '../../../core/control/cluster-views';
import { queueContents } from '../../../core/control/live';
import { queueKey } from '../../../core/lab/keys';
import { createLab } from '../../../core/lab/lab';
import { bringToLife } from '../../../core/life';
import { applyInput, createRun } from '../../../core/run/run';
import { opened, sampleLab } from '../../formats/files';
import { playOn } from '../../life/play';

const sample = sampleLab('mirrored-3.13.json');

const replicas = ({ world }, name) =>
  placementViews(world)
    .get(queueKey('billing', name))
    .replicas.map(({ role, synchronised }) => (synchronised === false ? 'unsynchronised' : role));

const act = (run, node, action) => applyInput(run, { type: 'node', node, action });

test('mirrored-3.13.json opens on three nodes of 3.13, and its policies place mirrors', () => {
  const run = createRun(sample);
  expect([sample.profile, sample.nodes.length, run.refusals.size]).toEqual(['3.13', 3, 0]);
  expect(replicas(run, 'invoices.dead')).toEqual(['leader', 'mirror', 'mirror']);
  expect(replicas(run, 'ha.invoices.issue')).toEqual(['leader', 'mirror']);
  expect(replicas(run, 'archive')).toEqual(['home']);
});

test('its mirrored queues lose nothing when the first node is killed', () => {
  const { run } = playOn(createRun(bringToLife(sample)), 10_000);
  act(run, 'rabbit@node1', 'kill');
  const { events } = playOn(run, 30_000);
  expect(events('dropped').filter(({ queue }) => queue.startsWith('ha.'))).toEqual([]);
  expect(events('acked').some(({ queue, atMs }) => queue === 'ha.invoices.remind' && atMs > 20_000)).toBe(true);
});

function withDeadInvoices() {
  const producer = { kind: 'producer', name: 'p', vhost: 'billing', targets: [{ exchange: 'invoices.dlx' }] };
  const lab = createLab({ ...sample, clients: [producer] });
  return playOn(createRun(lab), 5000).run;
}

test('a split brain shows both leaders, each with its own backlog', () => {
  const run = withDeadInvoices();
  const before = queueContents(run.world, 'billing', 'invoices.dead', 0).readyCount;
  applyInput(run, { type: 'partition', nodes: ['rabbit@node3'] });
  playOn(run, 10_000);
  expect(replicas(run, 'invoices.dead')).toEqual(['leader', 'mirror', 'leader']);
  const far = placementViews(run.world).get(queueKey('billing', 'invoices.dead')).replicas.at(-1);
  expect(far).toMatchObject({ node: 'rabbit@node3', counts: { readyCount: before } });
  expect(queueContents(run.world, 'billing', 'invoices.dead', 0).readyCount).toBeGreaterThan(before);
});

test('the sync input brings a mirror up to date', () => {
  const run = withDeadInvoices();
  act(run, 'rabbit@node3', 'restart');
  expect(replicas(run, 'invoices.dead')).toEqual(['leader', 'mirror', 'unsynchronised']);
  applyInput(run, { type: 'sync', vhost: 'billing', queue: 'invoices.dead' });
  expect(replicas(run, 'invoices.dead')).toEqual(['leader', 'mirror', 'mirror']);
});

test.each([
  [{ 'ha-mode': 'exactly', 'ha-params': 5 }, undefined, ['3.13', 5]],
  [{ 'ha-mode': 'exactly', 'ha-params': 50 }, '3.8.9', ['3.13', 7]],
  [{ 'ha-mode': 'nodes', 'ha-params': ['rabbit@node4'] }, '3.13.7', ['3.13', 4]],
  [{ 'ha-mode': 'all' }, '4.2.5', ['4.2', 1]],
  [{ 'max-length': 1 }, '3.13.7', ['4.2', 1]],
])('definitions with the policy %j, from version %s, open as %j', (definition, version, expected) => {
  const { lab } = opened({ rabbit_version: version, policies: [{ name: 'ha', pattern: '', definition }] });
  expect([lab.profile, lab.nodes.length]).toEqual(expected);
});
