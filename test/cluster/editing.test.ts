import { expect, test } from 'vitest';
import { clientKey, createLab, nodeKey, readLab, removeItems, removeVhost, writeLab } from '../../core';
import { queueContents } from '../../core/control/live';
import { advanceTo, applyInput, createRun } from '../../core/run/run';
import { producer, queue } from '../run/labs';

const [ONE, TWO, THREE] = [1, 2, 3].map((number) => `rabbit@node${number}`);
const cluster = (fields) => createLab({ paceMs: 10, nodes: [ONE, TWO, THREE].map((name) => ({ name })), ...fields });
const scripted = (...faults) => faults.map((fault) => ({ atMs: 1000, fault }));
const kill = (node) => ({ type: 'node', node, action: 'kill' });
const cut = (client) => ({ type: 'client-link', client, cut: true });
const edit = (run, lab) => applyInput(run, { type: 'edit', lab });

test('a scripted fault goes with what it strikes', () => {
  const faults = scripted(kill(TWO), kill('rabbit@node7'), cut('p'), { type: 'partition', nodes: [ONE, TWO] });
  const lab = cluster({ clients: [producer()], faults });
  expect(removeItems(lab, [nodeKey(TWO), clientKey('p')]).faults).toEqual(
    scripted(kill('rabbit@node7'), { type: 'partition', nodes: [ONE] }),
  );
  expect(removeVhost(lab, '/').faults).toEqual(faults.toSpliced(2, 1));
});

test('a file that names a node or a client which it lacks opens with a warning', () => {
  const lab = cluster({ clients: [producer({ nodes: ['node2'] })], faults: scripted(kill(TWO), cut('q')) });
  expect(readLab(new TextEncoder().encode(writeLab(lab))).warnings).toMatchObject([
    { cause: 'unknown-name', name: 'q', path: ['faults', 1, 'fault'] },
    { cause: 'unknown-name', name: 'node2', path: ['clients', 0, 'nodes'] },
  ]);
});

test('a client does not inherit the cut link of an earlier one with its name', () => {
  const lab = cluster({ clients: [producer()] });
  const run = createRun(lab);
  applyInput(run, cut('p'));
  edit(run, removeItems(lab, [clientKey('p')]));
  edit(run, lab);
  expect(run.world.clients.get('p').status).toBe('running');
});

test('the first node is the first again when its removal is undone', () => {
  const run = createRun(cluster());
  edit(run, removeItems(run.lab, [nodeKey(ONE)]));
  edit(run, cluster({ clients: [producer()] }));
  expect(run.world.clients.get('p').session.socket.node).toBe(ONE);
});

test('a shovel whose node is cut off goes on in the majority', () => {
  const value = { 'src-uri': 'amqp://', 'src-queue': 'q', 'dest-uri': 'amqp://', 'dest-queue': 'far' };
  const run = createRun(
    cluster({
      clients: [producer({ nodes: [TWO], shape: 'count', count: 10, ratePerSecond: 1 })],
      faults: scripted({ type: 'partition', nodes: [ONE] }),
      definitions: {
        queues: ['q', 'far'].map((name) => queue(name, { 'x-queue-type': 'quorum' })),
        parameters: [{ vhost: '/', component: 'shovel', name: 's', value }],
      },
    }),
  );
  advanceTo(run, 60_000);
  expect(['q', 'far'].map((name) => queueContents(run.world, '/', name, 0).readyCount)).toEqual([0, 10]);
});
