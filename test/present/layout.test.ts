import ELK from 'elkjs/lib/elk.bundled.js';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { PATTERN_IDS, bringToLife, createLab, patternLab } from '../../core';
import { topologyOf } from '../../core/engine/topology';
import { SHAPES, bodyOf, boundsOf, boxesOf, contains, overlapArea } from '../../core/present/geometry/boxes';
import { routesOf } from '../../core/present/geometry/routes';
import { graphOf } from '../../core/present/graph';
import { layOut } from '../../core/present/layout/layered';
import { realNode } from '../../core/present/graph/real-clients';
import { placeRest } from '../../core/present/layout/placing';
import { freeSpot, groupSpot, levelled, nextSpot } from '../../core/present/layout/spots';
import { createRun } from '../../core/run/run';
import { bound, c, labWith, q, x } from '../edits/labs';

// elk is slow to warm up on a busy machine.
vi.setConfig({ testTimeout: 30_000 });

const elk = (graph) => new ELK().layout(graph);
const shop = createLab({ definitions: JSON.parse(readFileSync('test/fixtures/definitions/shop-4.2.json', 'utf8')) });
const drawn = (lab, vhost = '/') => graphOf(lab, vhost, { topology: topologyOf(createRun(lab)), lab });

const overlaps = (boxes) =>
  [...boxes].filter(([, a]) => [...boxes.values()].some((b) => a !== b && overlapArea(a, b) > 0)).map(([key]) => key);

function expectTidy(graph, positions) {
  const boxes = boxesOf(graph, positions);
  const routes = routesOf(graph.edges, boxes);
  const cutsThrough = ({ from, to }) =>
    [...boxes].some(
      ([key, box]) =>
        key !== from &&
        key !== to &&
        routes
          .get(from)
          .get(to)
          .points.some((point) => contains(bodyOf(box), point)),
    );
  expect(boxes.size).toBe(graph.nodes.size);
  expect(overlaps(boxes)).toEqual([]);
  expect(graph.edges.filter(cutsThrough)).toEqual([]);
}

describe('the automatic layout', () => {
  test.each(PATTERN_IDS)('of the pattern %s is tidy, and starts with its producer', async (id) => {
    const graph = drawn(patternLab(id));
    const positions = await layOut(graph, elk);
    expectTidy(graph, positions);
    expect(
      [...graph.nodes.values()].filter(({ placeKey }) => positions[placeKey].x === 0).map(({ kind }) => kind),
    ).toEqual(['producer']);
  });

  test.each([
    ['as it is', shop],
    ['with clients', bringToLife(shop)],
  ])('of a real export, %s, is tidy and compact', async (_, lab) => {
    const graph = drawn(lab, 'shop');
    const positions = await layOut(graph, elk);
    expectTidy(graph, positions);
    const { width, height } = boundsOf(boxesOf(graph, positions).values());
    expect(width).toBeLessThan(2 * height);
    expect(height).toBeLessThan(1300);
  });
});

test('a large lab is laid out too', async () => {
  const queues = Array.from({ length: 100 }, (_, index) => ({ name: `q${index}` }));
  const graph = graphOf(
    labWith({ queues, bindings: queues.map(({ name }, index) => bound(`x${index % 7}`, name, name)) }),
    '/',
  );
  const boxes = boxesOf(graph, await layOut(graph, elk));
  expect(boundsOf(boxes.values()).width).toBeGreaterThan(0);
  expect(overlaps(boxes)).toEqual([]);
});

describe('placing what has no position', () => {
  test('moves nothing else, and overlaps nothing', async () => {
    const before = await layOut(drawn(shop, 'shop'), elk);
    const graph = drawn({ ...bringToLife(shop), notes: [{ id: 'n', vhost: 'shop', text: '' }] }, 'shop');
    const placed = await placeRest(graph, before, elk);
    const boxes = boxesOf(graph, { ...before, ...placed });
    expect(Object.keys(placed).filter((key) => key in before)).toEqual([]);
    expect(boxes.size).toBe(graph.nodes.size);
    expect(overlaps(boxes)).toEqual([]);
  });

  test('keeps the failed runs of a program in two rows, however many there have been', async () => {
    const lab = patternLab('work-queue');
    let positions = await layOut(drawn(lab), elk);
    const before = boundsOf(boxesOf(drawn(lab), positions).values());
    let boxes;
    for (let run = 0; run < 30; run++) {
      const graph = drawn(lab);
      for (let each = Math.max(run - 5, 0); each <= run; each++)
        graph.nodes.set(c(`run ${each}`), realNode({ name: `run ${each}` }));
      positions = { ...positions, ...(await placeRest(graph, positions, elk)) };
      boxes = boxesOf(graph, positions);
    }
    expect(overlaps(boxes)).toEqual([]);
    expect(boundsOf(boxes.values()).height).toBeLessThan(before.height + 3 * SHAPES.real.height);
  });

  test('puts the default exchange in line between a producer and its queue', async () => {
    const positions = { [c('dispatcher')]: { x: 0, y: 12 }, [q('tasks')]: { x: 600, y: 0 } };
    const placed = (await placeRest(drawn(patternLab('work-queue')), positions, elk))[x('')];
    expect(placed.y + SHAPES.exchange.portY).toBe(SHAPES.queue.portY);
    expect(placed.x).toBeGreaterThan(SHAPES.producer.width);
    expect(placed.x + SHAPES.exchange.width).toBeLessThan(600);
  });
});

describe('a spot', () => {
  const graph = drawn(patternLab('work-queue'));
  const boxes = boxesOf(graph, { [x('')]: { x: 300, y: 0 }, [q('tasks')]: { x: 600, y: 100 } });

  test('is always found, however crowded the canvas', () => {
    const box = fc
      .record({ x: fc.integer({ min: 0, max: 900 }), y: fc.integer({ min: 0, max: 600 }) })
      .map((at) => ({ ...at, ...SHAPES.queue }));
    const property = fc.property(box, fc.array(box, { maxLength: 60, size: 'max' }), (wanted, taken) => {
      const spot = { ...wanted, ...freeSpot(wanted, taken) };
      return taken.every((other) => overlapArea(spot, other) === 0);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('for another queue is under the last', () => {
    expect(nextSpot('queue', graph, boxes, { x: 0, y: 0, width: 1000, height: 600 })).toMatchObject({ x: 600, y: 196 });
  });

  test('for a group that uses the default exchange is in its column', () => {
    const group = boxesOf(graph, { [c('dispatcher')]: { x: 0, y: 0 }, [x('')]: { x: 250, y: 0 } });
    expect(groupSpot(group, boxes, { x: -900, y: 500 }).offset.x).toBe(50);
  });

  test('that is nearly level with a neighbour is made level', () => {
    expect(levelled(graph, boxes, q('tasks'), { x: 610, y: -4 })).toEqual({ x: 610, y: -10 });
    expect(levelled(graph, boxes, q('tasks'), { x: 610, y: 30 })).toEqual({ x: 610, y: 30 });
  });
});
