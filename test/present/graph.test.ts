import { describe, expect, test } from 'vitest';
import { PATTERN_IDS, growCluster, patternLab, removeItems } from '../../core';
import { topologyOf } from '../../core/engine/topology';
import { flightsOf } from '../../core/insight/flights';
import { continueStory } from '../../core/insight/story';
import { eventsAfter } from '../../core/insight/trace';
import { hopsOf } from '../../core/present/geometry/flights';
import { graphOf, withEdgesAmong } from '../../core/present/graph';
import { badgesOf, queueLine, troubleOf, wordGhost } from '../../core/present/graph/faces';
import { pathOf } from '../../core/present/graph/path';
import { findNodes } from '../../core/present/graph/search';
import { translator } from '../../core/present/language';
import { advanceTo, applyInput, createRun } from '../../core/run/run';
import { bound, c, labWith, q, tangle, x } from '../edits/labs';

const t = translator('en');

const drawn = (run) => graphOf(run.lab, '/', { topology: topologyOf(run), lab: run.lab });

function played(lab, ...inputs) {
  const run = createRun(lab);
  for (const input of inputs) applyInput(run, input);
  advanceTo(run, 20_000);
  return run;
}

const sketch = ({ nodes, edges }) =>
  edges.map(({ kind, from, to, label }) =>
    [kind, nodes.get(from).name, nodes.get(to).name, label].filter((part) => part !== undefined),
  );

describe('the graph', () => {
  test('has an edge for each way in which a message can go', () => {
    expect(sketch(graphOf(tangle(), '/'))).toEqual([
      ['binding', 'in', 'work', 'job'],
      ['binding', 'rest', 'wait'],
      ['publish', 'p', 'in'],
      ['publish', 'p', ''],
      ['implicit', '', 'work', 'work'],
      ['consume', 'work', 'c'],
      ['subscription', 'rest', 'amq.gen-…'],
      ['consume', 'amq.gen-…', 'c'],
      ['alternate', 'in', 'rest'],
      ['dead-letter', 'work', 'rest'],
      ['dead-letter', 'wait', ''],
    ]);
  });

  test.each(PATTERN_IDS)('of the pattern %s has an edge under all that moves', (id) => {
    const run = played(patternLab(id));
    const hops = [...eventsAfter(run.world.trace, 0)].flatMap(flightsOf).flatMap(hopsOf);
    const ends = new Set(drawn(run).edges.map(({ from, to }) => `${from} ${to}`));
    expect(hops.length).toBeGreaterThan(0);
    expect(hops.filter((hop) => !ends.has(hop.join(' ')))).toEqual([]);
  });

  test('links a client to its latest queue, and also shows the one that it left on a node that is down', () => {
    const lab = growCluster(patternLab('rpc'), 3);
    const nodes = ['rabbit@node2', 'rabbit@node1'];
    const clients = lab.clients.map((client) => ({ ...client, nodes, reconnect: true }));
    const run = played({ ...lab, clients }, { type: 'node', node: nodes[0], action: 'kill' });
    const [left, latest] = topologyOf(run).vhosts[0].queues.filter(({ name }) => name.startsWith('amq.gen'));
    const graph = drawn(run);
    expect(graph.nodes.get(q(left.name))).toMatchObject({ foreign: 'connection' });
    expect(sketch(graph)).toContainEqual(['consume', latest.name, 'rpc-client']);
  });

  test('shows the exchanges that the broker declares only when they are used', () => {
    const lab = labWith({ queues: [{ name: 'a' }], bindings: [bound('amq.topic', 'a', '#')] });
    expect([...drawn(played(lab)).nodes.keys()]).toEqual([q('a'), x('amq.topic')]);
  });

  test('follows the policy that won, unless an argument overrules it', () => {
    const policy = (name, priority) => ({
      name,
      priority,
      pattern: '',
      'apply-to': 'queues',
      definition: { 'dead-letter-exchange': name },
    });
    const lab = labWith({
      queues: [{ name: 'a' }, { name: 'b', arguments: { 'x-dead-letter-exchange': 'own' } }],
      policies: [policy('low', 1), policy('high', 2)],
    });
    expect(sketch(drawn(played(lab)))).toEqual([
      ['dead-letter', 'a', 'high'],
      ['dead-letter', 'b', 'own'],
    ]);
  });

  test('keeps one place for a server-named queue, whatever it is called and while it is gone', () => {
    const own = (...actions) =>
      [
        ...drawn(
          played(tangle(), ...actions.map((action) => ({ type: 'client', client: 'c', action }))),
        ).nodes.values(),
      ].filter((node) => node.exclusive);
    const placeKey = `${c('c')}/queue`;
    expect(own()).toMatchObject([{ placeKey, name: expect.stringMatching(/^amq\.gen-[\w-]+$/) }]);
    expect(own('stop')).toMatchObject([{ placeKey, ghost: { why: 'unconnected' } }]);
  });

  test('says why the broker lacks something', () => {
    const lab = labWith({
      queues: [
        { name: 'soft', durable: false },
        { name: 'odd', arguments: { 'x-message-ttl': -1 } },
      ],
      bindings: [bound('nowhere', 'soft')],
    });
    const { nodes, edges } = drawn(
      played(lab, ...['kill', 'start'].map((action) => ({ type: 'node', node: 'rabbit@node1', action }))),
    );
    expect(wordGhost(t, nodes.get(q('soft')).ghost).short).toBe('lost: not durable');
    expect(wordGhost(t, nodes.get(q('odd')).ghost).long).toContain('x-message-ttl');
    expect(nodes.get(x('nowhere')).ghost).toEqual({ why: 'undeclared' });
    expect(edges[0].ghost.why).toBe('refused');
  });

  test('shows what the broker has from elsewhere, but not what the user has just deleted', () => {
    const topology = topologyOf(
      played(
        labWith({
          exchanges: [{ name: 'e', type: 'direct' }],
          queues: [{ name: 'a' }],
          bindings: [bound('e', 'a', 'k')],
        }),
      ),
    );
    expect(sketch(graphOf(labWith(), '/', { topology, lab: labWith() }))).toEqual([['binding', 'e', 'a', 'k']]);

    const emptied = removeItems(tangle(), [c('c'), q('work')]);
    const stale = graphOf(emptied, '/', { topology: topologyOf(played(tangle())), lab: tangle() });
    expect(sketch(stale)).toEqual(sketch(graphOf(emptied, '/')));
    expect([...stale.nodes.keys()]).toEqual([...graphOf(emptied, '/').nodes.keys()]);
  });
});

describe('what is picked out', () => {
  test('a path takes only the binding that matched', () => {
    const run = played(
      labWith({
        exchanges: [{ name: 'e', type: 'direct' }],
        queues: [{ name: 'a' }, { name: 'b' }],
        bindings: [bound('e', 'a', 'yes'), bound('e', 'a', 'no'), bound('e', 'b', 'no')],
        clients: [{ kind: 'producer', name: 'p', targets: [{ exchange: 'e' }], keys: [{ key: 'yes' }] }],
      }),
    );
    const graph = drawn(run);
    const path = pathOf(graph, continueStory(null, 1, eventsAfter(run.world.trace, 0)).events);
    expect(sketch({ ...graph, edges: graph.edges.filter(({ key }) => path.has(key)) })).toEqual([
      ['binding', 'e', 'a', 'yes'],
      ['publish', 'p', 'e'],
    ]);
    expect(path.has(q('b'))).toBe(false);
  });

  test('a spotlight on a client takes in its own queue, and the edges within', () => {
    const graph = graphOf(tangle(), '/');
    const lit = withEdgesAmong(graph, [c('c'), x('rest')]);
    expect(graph.edges.filter(({ key }) => lit.has(key)).map(({ kind }) => kind)).toEqual(['subscription', 'consume']);
  });

  test('a search reads names, kinds, keys and notes', () => {
    const found = (search, words = t) => findNodes(words, graphOf(tangle(), '/'), search).map(({ name }) => name);
    expect(found(' WORK ')).toEqual(['work']);
    expect(found('job')).toEqual(['work']);
    expect(found('hello')).toEqual(['n']);
    expect(found('队列 wa', translator('zh-CN'))).toEqual(['wait']);
    expect(found('c')[0]).toBe('c');
  });
});

describe('faces', () => {
  const queue = (table) => graphOf(labWith({ queues: [{ name: 'a', arguments: table }] }), '/').nodes.get(q('a'));

  test('a queue wears what sets it apart', () => {
    expect(badgesOf(t, queue({}))).toEqual([]);
    expect(
      badgesOf(t, queue({ 'x-queue-type': 'quorum', 'x-message-ttl': 5000, 'x-dead-letter-exchange': '' })),
    ).toEqual(['quorum', 'TTL 5 s', 'DLX']);
  });

  test('a stream does not call its log ready', () => {
    const view = { readyCount: 7, unackedCount: 3, consumerCount: 1 };
    expect(queueLine(t, queue({}), view)).toBe('7 ready · 3 unacked');
    expect(queueLine(t, queue({ 'x-queue-type': 'stream' }), view)).toBe('7 in the log · 3 unacked');
  });

  test('a client in trouble shows the broker’s code', () => {
    expect(
      troubleOf(t, { status: 'disconnected', error: { replyCode: 404, replyText: "NOT_FOUND - no queue 'a'" } }),
    ).toBe('404 NOT_FOUND');
    expect(troubleOf(t, { status: 'crashed' })).toBe('crashed');
    expect(troubleOf(t, { status: 'running' })).toBeUndefined();
  });
});

test('an exclusive queue that a client declares by hand is drawn', () => {
  const declare = { is: 'queue.declare', queue: 'mine', exclusive: true, arguments: {} };
  const { nodes } = drawn(played(tangle(), { type: 'method', client: 'c', method: declare }));
  expect(nodes.get(q('mine'))).toMatchObject({ exclusive: true, foreign: 'connection' });
});
