import { describe, expect, test } from 'vitest';
import { createLab, nodeKey, removeItems } from '../../../core';
import { placementViews } from '../../../core/control/cluster-views';
import { queueContents, shownVhost } from '../../../core/control/live';
import { topologyOf } from '../../../core/engine/topology';
import { eventsAfter } from '../../../core/insight/trace';
import { advanceTo, applyInput, createRun } from '../../../core/run/run';
import { producer, queue } from '../../run/labs';

const NODES = [1, 2, 3].map((number) => `rabbit@node${number}`);
const [ONE, , THREE] = NODES;
const CLASSIC = { queues: [queue('q')] };
const QUORUM = { queues: [queue('q', { 'x-queue-type': 'quorum' })] };
const MIRRORED = { ...CLASSIC, policies: [{ name: 'ha', pattern: '', definition: { 'ha-mode': 'all' } }] };

const wait = (run) => advanceTo(run, run.world.nowMs + 9000);
const edit = (run, lab) => applyInput(run, { type: 'edit', lab });
const define = (run, definitions) => edit(run, createLab({ ...run.lab, definitions }));
const wipe = (run, node) => applyInput(run, { type: 'node', node, action: 'wipe' });
const remove = (run, node) => edit(run, removeItems(run.lab, [nodeKey(node)]));
const deletions = ({ world }) => [...eventsAfter(world.trace, 0)].filter(({ type }) => type === 'deleted');

/** Three messages are confirmed through the first node, and then `node` is cut off. */
function split(definitions, node, partitionHandling = 'ignore') {
  const targets = [{ exchange: '', routingKey: 'q' }];
  const clients = [producer({ shape: 'manual', targets, confirms: true, persistent: true, nodes: [ONE] })];
  const nodes = NODES.map((name) => ({ name }));
  const run = createRun(createLab({ profile: '3.13', paceMs: 10, partitionHandling, nodes, definitions, clients }));
  applyInput(run, { type: 'publish', client: 'p', count: 3 });
  wait(run);
  applyInput(run, { type: 'partition', nodes: [node] });
  wait(run);
  return run;
}

test('a queue can change its type while its home is cut off', () => {
  const run = split(CLASSIC, ONE);
  define(run, QUORUM);
  wait(run);
  expect([...placementViews(run.world).values()]).toMatchObject([{ state: 'running' }]);
});

describe.each([
  ['wiping', wipe],
  ['removing', remove],
])('%s a node that is cut off', (_, lose) => {
  test.each([
    ['the leader of a quorum queue', QUORUM, ONE],
    ['a follower of a quorum queue', QUORUM, THREE],
    ['the leader of a mirrored queue', MIRRORED, ONE],
    ['a mirror', MIRRORED, THREE],
    ['not the home of a classic queue', CLASSIC, THREE],
  ])('loses nothing if it is %s', (_, definitions, node) => {
    for (const handling of ['ignore', 'pause_minority']) {
      const run = split(definitions, node, handling);
      lose(run, node);
      wait(run);
      expect(queueContents(run.world, '/', 'q', 0).readyCount).toBe(3);
      expect(run.world.trace.ledger.totals).toMatchObject({ waiting: 3, lost: 0 });
      expect(deletions(run)).toEqual([]);
    }
  });

  test.each([QUORUM, MIRRORED, CLASSIC])('loses the messages of a deleted queue once', (definitions) => {
    const run = split(definitions, ONE);
    define(run, {});
    lose(run, ONE);
    expect(run.world.trace.ledger.totals).toMatchObject({ waiting: 0, lost: 3 });
  });
});

test('a classic queue goes from every side with its home', () => {
  const run = split(CLASSIC, ONE);
  remove(run, ONE);
  expect(shownVhost(run.world, '/').queues.size).toBe(0);
  expect(deletions(run)).toMatchObject([{ name: 'q', cause: 'node-removed' }]);
  expect(run.world.trace.ledger.totals).toMatchObject({ waiting: 0, lost: 3 });
});

describe('when the side that took the edits of the lab has to restart', () => {
  function heal(run) {
    applyInput(run, { type: 'heal' });
    wait(run);
    return shownVhost(run.world, '/');
  }

  test('they are sent again', () => {
    const run = split(CLASSIC, ONE, 'autoheal');
    define(run, {
      exchanges: [{ name: 'x', type: 'fanout' }],
      queues: [queue('new')],
      bindings: [{ source: 'x', destination: 'new', destination_type: 'queue' }],
      policies: [{ name: 'short', pattern: '', definition: { 'max-length': 1 } }],
    });
    const { exchanges, queues, policies } = heal(run);
    expect([...queues.keys(), ...policies.keys()]).toEqual(['new', 'short']);
    expect(exchanges.get('x').outgoing.size).toBe(1);
    expect(topologyOf(run).absent).toEqual({});
    const lost = deletions(run).filter(({ cause }) => cause === 'split-brain');
    expect(lost.map(({ name }) => name)).toEqual(['new', 'x']);
  });

  test('one that was undone costs the other side nothing', () => {
    const run = split(CLASSIC, ONE, 'autoheal');
    define(run, QUORUM);
    define(run, CLASSIC);
    heal(run);
    expect(queueContents(run.world, '/', 'q', 0).readyCount).toBe(3);
    expect(topologyOf(run).absent).toEqual({});
  });
});

test('a queue that only the losing side knew does not make a ghost of its namesake', () => {
  const run = split(CLASSIC, THREE, 'autoheal');
  define(run, QUORUM);
  applyInput(run, { type: 'heal' });
  expect(shownVhost(run.world, '/').queues.get('q').type).toBe('quorum');
  expect(topologyOf(run).absent).toEqual({});
});
