import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nodeViews, placementViews } from '../../core/control/cluster-views';
import { growCluster, removeItems, renameItem } from '../../core/edits';
import { eventView } from '../../core/insight/event-view';
import { continueStory } from '../../core/insight/story';
import { eventsAfter } from '../../core/insight/trace';
import { NODE_NAMES, faultSchema } from '../../core/lab/cluster';
import { clientKey, nodeKey, queueKey } from '../../core/lab/keys';
import { conditionOf, latestFitting, shownReplicas, wordOutage, wordRole } from '../../core/present/cluster/faces';
import { FAULT_KINDS, faultOf, faultsFor, kindOf, nextScripted, wouldCut } from '../../core/present/cluster/faults';
import { layOutCluster } from '../../core/present/cluster/layout';
import { changesFor, wouldBeStranded } from '../../core/present/cluster/members';
import { placeOf, sampleOf, transitsIn } from '../../core/present/cluster/transits';
import { peerWires, wireKey } from '../../core/present/cluster/wires';
import { encloses, overlapArea, rightOf } from '../../core/present/geometry/boxes';
import { translator } from '../../core/present/language';
import { plainText } from '../../core/present/phrase';
import { tellStory } from '../../core/present/story';
import { consumer, labOf, producer, queue, start } from '../run/labs';

const t = translator('en');
const [N1, N2, N3] = NODE_NAMES;
const Q = queueKey('/', 'q');
const ROOM = { width: 806, height: 468 };

const members = (sides) => sides.map((side, at) => ({ name: NODE_NAMES[at], broker: '', side, estrangedFrom: [] }));
const layOut = (sides, queueCount = 1, room = ROOM) =>
  layOutCluster({ nodes: members(sides), queueCount, clients: [] }, room);

function cluster(table = { 'x-queue-type': 'quorum' }) {
  const lab = start({
    paceMs: 100,
    nodes: [N1, N2, N3].map((name) => ({ name })),
    queues: [queue('q', table)],
    clients: [producer({ nodes: [N2], confirms: true }), consumer({ nodes: [N3], autostart: false })],
  });
  lab.wait(2000);
  const { world } = lab.run;
  const placement = () => placementViews(world).get(Q);
  const whereabouts = {
    nodeOfClient: (key) => (key === clientKey('p') ? N2 : N3),
    leaderOf: () => placement().leader,
  };
  const transits = () => transitsIn([...eventsAfter(world.trace, 0)].map(eventView), whereabouts, world.nowMs);
  return { ...lab, placement, transits, nodes: () => nodeViews(world) };
}

describe('the layout of a cluster', () => {
  test('keeps nodes, gaps and clients apart and on the stage, whatever the lab and the window', () => {
    const client = fc.record({ kind: fc.constantFrom('producer', 'consumer'), at: fc.nat(6) });
    const cast = [
      fc.array(fc.nat(3), { minLength: 1, maxLength: 7 }),
      fc.nat(40),
      fc.array(client, { maxLength: 70, size: 'max' }),
    ];
    const room = fc.record({ width: fc.integer({ min: 400, max: 2000 }), height: fc.integer({ min: 200, max: 1200 }) });
    const property = fc.property(...cast, room, (sides, queueCount, wishes, size) => {
      const clients = wishes.map(({ kind, at }, key) => ({ key, kind, node: NODE_NAMES[at % sides.length] }));
      const layout = layOutCluster({ nodes: members(sides), queueCount, clients }, size);
      const boxes = [...layout.nodes.values(), ...layout.gaps, ...layout.clients.values(), layout.vacancy ?? []].flat();
      expect(boxes.filter((box) => !encloses({ x: 0, y: 0, ...layout }, box))).toEqual([]);
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlapArea(a, b) > 0))).toEqual([]);
      expect(layout.gaps).toHaveLength(new Set(sides).size - 1);
      expect(layout.clients.size + layout.unshownCount).toBe(clients.length);
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
  });

  test('puts a partition between its sides, even if their nodes were not neighbours', () => {
    const { nodes, gaps } = layOut([0, 1, 0]);
    expect([...nodes.keys()]).toEqual([N1, N3, N2]);
    expect([gaps[0].x, rightOf(gaps[0])]).toEqual([rightOf(nodes.get(N3)), nodes.get(N2).x]);
  });

  test('shows less of each queue as there are more, and fits seven nodes in a small window', () => {
    expect([1, 4, 20].map((count) => layOut([0, 0, 0], count).density)).toEqual(['full', 'brief', 'line']);
    expect(layOut([0, 0, 0, 0, 1, 1, 1], 20)).toMatchObject(ROOM);
  });

  test('keeps consumers in sight above the console of a small window', () => {
    const clients = ['producer', 'consumer'].map((kind) => ({ key: kind, kind, node: N1 }));
    const room = { width: 934, height: 319 };
    expect(layOutCluster({ nodes: members([0, 0, 0]), queueCount: 1, clients }, room)).toMatchObject(room);
  });

  test('shows the latest entries of a log that has no room for all', () => {
    const log = [{ index: 1, messageId: 1 }, { index: 2 }, { index: 3, messageId: 2 }];
    expect([9, 13, 23].map((room) => latestFitting(log, room, 10, 3).length)).toEqual([0, 2, 3]);
  });
});

describe('what moves between nodes', () => {
  const told = ({ what, stops }) => `${what.signal ?? what.flight} ${stops.join(' ').replaceAll('rabbit@node', '')}`;

  test('is a publish, its appends, their answers and then the confirm', () => {
    const lab = cluster();
    lab.publish();
    const hops = Array.from({ length: 6 }, () => [lab.transits().map(told), lab.wait(100)][0]);
    expect(hops).toEqual([
      ['message client/p 2'],
      ['message 2 1'],
      ['append 1 2', 'append 1 3'],
      ['appended 2 1', 'appended 3 1'],
      ['confirm 1 2 client/p'],
      [],
    ]);
  });

  test('is thinned evenly in a flood, and not at all before', () => {
    const flood = Array.from({ length: 1000 }, (_, id) => ({ id: String(id) }));
    for (const half of [flood.slice(0, 500), flood.slice(500)]) {
      expect(sampleOf(flood, 100).filter((each) => half.includes(each)).length / 50).toBeCloseTo(1, 1);
    }
    expect(sampleOf(flood, 1000)).toEqual(flood);
  });

  test('travels as one where several leave together, and is gone once its wire is cut', () => {
    const lab = cluster();
    lab.publish(3);
    lab.wait(200);
    const [toSecond, toThird, ...others] = lab.transits();
    expect([toSecond.messageId, toSecond.lastMessageId, others]).toEqual([1, 3, []]);

    lab.input({ type: 'partition', nodes: [N3] });
    const layout = layOutCluster({ nodes: lab.nodes(), queueCount: 1, clients: [] }, ROOM);
    const wires = new Map(peerWires(layout, lab.nodes()).map((wire) => [wireKey(wire.from, wire.to), wire]));
    const xAt = (transit, afterMs) => placeOf(transit, wires, transit.departsMs + afterMs, false)?.x;
    expect(xAt(toSecond, 0)).toBeLessThan(rightOf(layout.nodes.get(N1)));
    expect(xAt(toSecond, 99)).toBeGreaterThan(layout.nodes.get(N2).x);
    expect([xAt(toSecond, 100), xAt(toThird, 50)]).toEqual([undefined, undefined]);
  });
});

describe('the words on a cluster', () => {
  test('tell a leader that was cut off from the one that replaced it', () => {
    const lab = cluster();
    lab.input({ type: 'partition', nodes: [N1] });
    expect(wordOutage(t, lab.placement())).toBe('down: no leader');
    lab.wait(5000);
    const roles = shownReplicas(lab.placement()).map((replica) => wordRole(t, replica));
    expect(roles.sort()).toEqual(['follower · term 2', 'leader · term 2', 'old leader · term 1']);
    expect(wordOutage(t, lab.placement())).toBeUndefined();
    expect(lab.nodes().map((node) => conditionOf(t, node, lab.nodes()).text)).toEqual([
      'in a minority',
      'running',
      'running',
    ]);
  });

  test('say why a queue is down', () => {
    const [quorum, classic] = [cluster(), cluster({})];
    for (const lab of [quorum, classic]) for (const node of [N1, N2]) lab.input({ type: 'node', node, action: 'kill' });
    expect([quorum, classic].map((lab) => wordOutage(t, lab.placement()))).toEqual([
      'down: no majority',
      'its node is down',
    ]);
  });

  test('tell of replication and failover in a story, but not of what comes after its end', () => {
    const lab = cluster();
    lab.publish();
    lab.wait(1000);
    const early = continueStory(null, 1, eventsAfter(lab.run.world.trace, 0));
    lab.node('kill');
    lab.wait(5000);
    lab.steer('c', 'start');
    lab.wait(5000);
    lab.node('start');
    const story = continueStory(early, 1, eventsAfter(lab.run.world.trace, early.events.at(-1).id));
    expect(tellStory(t, story.events)[0].steps.map(({ text }) => plainText(text))).toEqual([
      'p published it to the default exchange',
      'The default exchange found the queue named q',
      'rabbit@node1 wrote it to the log of q',
      'rabbit@node1 sent a copy to rabbit@node2, rabbit@node3',
      'q committed it',
      'q stored it',
      'The broker confirmed it to p',
      'rabbit@node1 was killed',
      `${lab.placement().leader} became the leader of q`,
      'c received it',
      'c processed it',
      'c acked it',
    ]);
  });
});

describe('what is on offer', () => {
  test('has a valid fault for each kind', () => {
    const faults = FAULT_KINDS.map((kind) => faultSchema.parse(faultOf(kind, { node: N1, client: 'p' })));
    expect(faults.map(kindOf)).toEqual(FAULT_KINDS);
  });

  test.each([[], ['kill'], ['stop'], ['freeze'], ['wipe'], ['partition'], ['raise-disk']].map((kinds) => [kinds]))(
    'to a node after %j always has an effect',
    (before) => {
      const struck = () => {
        const lab = cluster({});
        for (const kind of before) lab.input(faultOf(kind, { node: N1 }));
        return lab;
      };
      const nodes = struck().nodes();
      for (const kind of faultsFor(nodes[0], nodes)) {
        const { input, run } = struck();
        const { end } = run.world.trace.events;
        input(faultOf(kind, { node: N1 }));
        expect(run.world.trace.events.end, kind).toBeGreaterThan(end);
      }
    },
  );

  test('to a queue depends on its members, and is nothing for a classic one', () => {
    const offers = (lab) => lab.nodes().map((node) => changesFor(lab.placement(), node, lab.nodes()));
    const lab = cluster();
    lab.input({ type: 'replica', vhost: '/', queue: 'q', node: N3, action: 'remove' });
    lab.wait(2000);
    expect(offers(lab)).toEqual([['remove'], ['lead', 'remove'], ['add']]);
    expect(offers(cluster({}))).toEqual([[], [], []]);
  });

  test('as a cut must part some two nodes', () => {
    const cuts = [[], [N1, N2, N3], [N3], [N1]];
    expect(cuts.map((chosen) => wouldCut(chosen, members([0, 0, 1])))).toEqual([false, false, false, true]);
  });

  test('as the next line of a script is the cure for the last', () => {
    const first = nextScripted(labOf(), 1200);
    expect([first, nextScripted({ ...labOf(), faults: [first] }, 1200)]).toEqual([
      { atMs: 7000, fault: { type: 'node', node: N1, action: 'kill' } },
      { atMs: 17_000, fault: { type: 'node', node: N1, action: 'start' } },
    ]);
  });
});

describe('edits of the cluster', () => {
  const names = ({ nodes }) => nodes.map(({ name }) => name);

  test('use a free name again, stop at seven nodes and never remove the last', () => {
    const lab = removeItems(growCluster(labOf({ clients: [producer({ nodes: [N2, N3] })] }), 3), [nodeKey(N2)]);
    expect([names(lab), lab.clients[0].nodes]).toEqual([[N1, N3], [N3]]);
    expect(names(growCluster(lab, 9)).sort()).toEqual(NODE_NAMES);
    expect(removeItems(lab, [nodeKey(N1), nodeKey(N3)])).toBe(lab);
  });

  test('keep a scripted fault aimed at a client that is renamed', () => {
    const faults = [{ atMs: 1, fault: { type: 'client-link', client: 'p', cut: true } }];
    const { lab } = renameItem({ ...labOf({ clients: [producer()] }), faults }, clientKey('p'), 'desk');
    expect(lab.faults[0].fault.client).toBe('desk');
  });
});

test('a mirror that came late says how many messages it has, and how many it lacks', () => {
  const lab = start({ profile: '3.13', nodes: [{ name: N1 }, { name: N2 }], clients: [producer()] });
  lab.publish(3);
  lab.wait(500);
  lab.edit({ policies: [{ name: 'ha', pattern: 'q', definition: { 'ha-mode': 'all' } }] });
  lab.publish(2);
  lab.wait(500);
  expect(placementViews(lab.run.world).get(Q).replicas[1].shortfall).toEqual({ held: 2, lacking: 3 });
});

test.each([
  ['quorum', 2, [1]],
  ['quorum', 2, [2]],
  ['quorum', 3, [1]],
  ['quorum', 3, [1, 2]],
  ['quorum', 3, [2, 3]],
  ['quorum', 4, [1, 2]],
  ['quorum', 4, [3, 4]],
  ['quorum', 5, [1, 2]],
  ['quorum', 5, [3, 4, 5]],
  ['stream', 2, [1]],
  ['stream', 2, [2]],
  ['stream', 3, [2, 3]],
  ['classic', 2, [2]],
])('the warning foretells what becomes of a %s queue on %i nodes that loses %j', (type, count, numbers) => {
  const nodes = NODE_NAMES.slice(0, count).map((name) => ({ name }));
  const leaving = numbers.map((number) => NODE_NAMES[number - 1]);
  const size = type === 'quorum' ? { 'x-quorum-initial-group-size': count } : {};
  const lab = start({ nodes, queues: [queue('q', { 'x-queue-type': type, ...size })] });
  const placement = () => placementViews(lab.run.world).get(Q);
  lab.wait(1000);
  const isWarned = wouldBeStranded(placement(), leaving, nodeViews(lab.run.world));
  lab.edit({ nodes: nodes.filter(({ name }) => !leaving.includes(name)) });
  lab.wait(20_000);
  expect(isWarned).toBe(placement().state !== 'running');
});

test('the warning counts a node that was removed a moment ago as gone', () => {
  const nodes = [N1, N2, N3].map((name) => ({ name }));
  const lab = start({ nodes, queues: [queue('q', { 'x-queue-type': 'quorum' })] });
  const warns = (leaving) => wouldBeStranded(placementViews(lab.run.world).get(Q), leaving, nodeViews(lab.run.world));
  lab.edit({ nodes: nodes.slice(0, 2) });
  expect([warns([N1]), warns([])]).toEqual([true, false]);
});
