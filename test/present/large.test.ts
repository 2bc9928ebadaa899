import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createLab } from '../../core';
import { SHAPES, boundsOf, boxesOf, overlapArea } from '../../core/present/geometry/boxes';
import { LABEL_HEIGHT } from '../../core/present/geometry/bundles';
import { labelPlaces } from '../../core/present/geometry/labels';
import { platesOf } from '../../core/present/geometry/plates';
import { routesOf } from '../../core/present/geometry/routes';
import { TURN } from '../../core/present/geometry/trunks';
import { graphOf } from '../../core/present/graph';
import { detailAt, inFull, inSight } from '../../core/present/graph/detail';
import { layOutInBlocks } from '../../core/present/layout/blocks';
import { layOut } from '../../core/present/layout/layered';
import { q, x } from '../edits/labs';
import { LARGE } from './large-definitions';

const graphFor = (definitions) => graphOf(createLab({ definitions }), '/');
const noElk = () => Promise.reject(new Error('A large picture is not for elk'));
const overlapping = (boxes) => boxes.filter((a) => boxes.some((b) => a !== b && overlapArea(a, b) > 0));

/** Exchanges with these bindings among them, by their numbers. */
function wired(count, pairs) {
  const node = (n) => ({ key: `${n}`, placeKey: `${n}`, name: `${n}`, kind: 'exchange' });
  return {
    nodes: new Map(Array.from({ length: count }, (_, n) => [`${n}`, node(n)])),
    edges: pairs.map(([from, to, kind = 'binding'], n) => ({ key: `e${n}`, kind, from: `${from}`, to: `${to}` })),
  };
}

describe('the layout of a large picture', () => {
  test.each(Object.keys(LARGE))('of %s has the shape of a screen, and wastes little of it', async (shape) => {
    const graph = graphFor(LARGE[shape](400));
    const boxes = [...boxesOf(graph, await layOut(graph, noElk)).values()];
    const { width, height } = boundsOf(boxes);
    expect(boxes).toHaveLength(graph.nodes.size);
    expect(overlapping(boxes)).toEqual([]);
    expect(width / height).toBeGreaterThan(1.3);
    expect(width / height).toBeLessThan(2.8);
    expect(width * height).toBeLessThan(9 * boxes.length * SHAPES.queue.width * SHAPES.queue.height);
  });

  test('has a place of its own for every item, whatever circles there are', () => {
    const edge = fc.tuple(fc.nat(39), fc.nat(39), fc.constantFrom('binding', 'dead-letter', 'alternate'));
    const property = fc.property(fc.array(edge, { maxLength: 80, size: 'max' }), (pairs) => {
      const graph = wired(40, pairs);
      const boxes = [...boxesOf(graph, layOutInBlocks(graph)).values()];
      return boxes.length === 40 && overlapping(boxes).length === 0;
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('folds a long chain', () => {
    const graph = wired(
      5000,
      Array.from({ length: 4999 }, (_, n) => [n, n + 1]),
    );
    const { width, height } = boundsOf(boxesOf(graph, layOutInBlocks(graph)).values());
    expect(width / height).toBeLessThan(3);
  });
});

describe('in a wide fan', () => {
  const graph = graphFor(LARGE.fans(200));
  const boxes = boxesOf(graph, layOutInBlocks(graph));
  const routes = routesOf(graph.edges, boxes);

  test('no edge passes through an item', () => {
    const cutsThrough = ({ from, to }) =>
      routes
        .get(from)
        .get(to)
        .curves.some(([a, , , b]) => {
          const [width, height] = [Math.abs(a.x - b.x) + 1, Math.abs(a.y - b.y) + 1];
          const stretch = { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width, height };
          return [...boxes].some(([key, box]) => key !== from && key !== to && overlapArea(box, stretch) > 0);
        });
    expect(graph.edges.filter((_, index) => index % 6 === 0).filter(cutsThrough)).toEqual([]);
  });

  test('the keys of a queue stand in a stack before it', () => {
    const queue = q('orders.tenant-8');
    const places = labelPlaces(graph.edges, routes, boxes);
    const [first, second] = graph.edges.filter(({ to }) => to === queue).map(({ key }) => places.get(key));
    expect(second).toEqual({ x: first.x, y: first.y + LABEL_HEIGHT });
    expect(first.x).toBeLessThan(boxes.get(queue).x);
  });

  test('a queue in sight is drawn in full with its bindings, and an exchange without its fan', () => {
    const queue = q('orders.tenant-8');
    const [nearest, ...others] = inSight(boxes, boxes.get(queue));
    expect(nearest).toBe(queue);
    expect(others.length).toBeLessThan(10);
    const { nodes, edges } = inFull(graph, [x('events-1')], [queue, x('events-2')]);
    expect([...nodes.keys()]).toEqual([x('events-0'), x('events-1'), x('events-2'), queue]);
    expect(edges.map(({ label }) => label)).toEqual(['t8.created', 't8.changed']);
  });
});

test('detail goes with the zoom, and a small picture keeps it for longer', () => {
  expect([1, 0.6, 0.4, 0.3].map((zoom) => detailAt(zoom, 23))).toEqual(['near', 'far', 'distant', 'distant']);
  expect([0.4, 0.3].map((zoom) => detailAt(zoom, 5))).toEqual(['far', 'distant']);
});

describe('from afar', () => {
  const named = (kind, name, x, y) => ({
    node: { key: name, kind },
    name,
    box: { x, y, ...SHAPES[kind] },
    lead: 0,
    isLandmark: kind === 'exchange',
  });
  const textsAt = (zoom, items) =>
    [...platesOf(items, zoom, ({ length }) => 6 * length).values()].map(({ text }) => text);
  const items = [
    named('exchange', 'payments', -600, 0),
    named('queue', 'payments.charge.wait-30s', 0, 0),
    named('queue', 'payments.refund', 400, 0),
  ];

  test('a name is whole if it has room, loses its middle if not, and at last is left to the exchanges', () => {
    expect(textsAt(0.45, items)).toEqual(['payments', 'payments.charge.wait-30s', 'payments.refund']);
    expect(textsAt(0.25, items)).toEqual(['payments', 'pay…wait-30s', 'payments.refund']);
    expect(textsAt(0.05, items)).toEqual(['payments']);
  });

  test('an item grows over its own branch, and stops short of the next one’s trunk', () => {
    const [first, second] = platesOf(
      items.slice(1).map((item) => ({ ...item, lead: 100 })),
      0.3,
      ({ length }) => 6 * length,
    ).values();
    expect([first.x, second.x]).toEqual([-30, 90]);
    expect(first.x + first.width).toBeLessThan(90 - 0.3 * TURN);
  });

  test('no name covers another', () => {
    const item = fc.tuple(fc.constantFrom('queue', 'exchange'), fc.nat(30), fc.nat(3000), fc.nat(1500));
    const zooms = fc.double({ min: 0.02, max: 0.5, noNaN: true });
    const property = fc.property(fc.array(item, { maxLength: 60, size: 'max' }), zooms, (all, zoom) => {
      const crowd = all.map(([kind, length, x, y], n) => named(kind, `${n}`.padEnd(length, 'x'), x - 900, y - 900));
      return overlapping([...platesOf(crowd, zoom, ({ length }) => 6 * length).values()]).length === 0;
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
