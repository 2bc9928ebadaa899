import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exchangeKey, queueKey } from '../../core';
import { SHAPES, bodyOf, contains, distance } from '../../core/present/geometry/boxes';
import { Route, line, pointAlong } from '../../core/present/geometry/curves';
import { afterglows, fallsAt, nearestSighting, sightingsAt } from '../../core/present/geometry/flights';
import { labelPlaces } from '../../core/present/geometry/labels';
import { extentOf, routeBetween, routesOf } from '../../core/present/geometry/routes';

const queueAt = (x, y) => ({ x, y, ...SHAPES.queue });
const edge = (from, to, fields = {}) => ({ key: `${from}${to}`, kind: 'binding', from, to, ...fields });
const passesThrough = ({ points }, box) => points.slice(1, -1).some((point) => contains(bodyOf(box), point));

describe('a route', () => {
  test('that leads back goes round an item that stands over its end', () => {
    const over = { x: 0, y: 0, ...SHAPES.exchange };
    const end = { x: 90, y: 110, ...SHAPES.exchange };
    expect(passesThrough(routeBetween(queueAt(200, 10), end, [over, queueAt(340, 105)]), over)).toBe(false);
  });

  test('joins the two ports in even steps, wherever the items are', () => {
    const place = fc.record({ x: fc.integer({ min: -600, max: 600 }), y: fc.integer({ min: -300, max: 300 }) });
    const property = fc.property(place, place, (to, other) => {
      const { points, path, length } = routeBetween(queueAt(0, 0), queueAt(to.x, to.y), [queueAt(other.x, other.y)]);
      expect(path).not.toContain('NaN');
      expect(points[0]).toEqual({ x: 200, y: 38 });
      expect(distance(points.at(-1), { x: to.x, y: to.y + 38 })).toBeCloseTo(0);
      const longest = Math.max(...points.slice(1).map((point, index) => distance(point, points[index])));
      expect(longest).toBeLessThanOrEqual(length / (points.length - 1) + 0.001);
    });
    fc.assert(property, {
      seed: 1,
      numRuns: 200,
      examples: [
        [
          { x: 0, y: 0 },
          { x: 0, y: 0 },
        ],
        [
          { x: 200, y: 0 },
          { x: 0, y: 0 },
        ],
      ],
    });
  });

  test('steps round what is in its way', () => {
    const between = queueAt(350, 0);
    expect(passesThrough(routeBetween(queueAt(0, 0), queueAt(700, 0)), between)).toBe(true);
    expect(passesThrough(routeBetween(queueAt(0, 0), queueAt(700, 0), [between]), between)).toBe(false);
  });

  test('that leads back goes round its own ends too', () => {
    const boxes = [queueAt(700, 0), queueAt(0, 0), queueAt(350, 60)];
    const route = routeBetween(boxes[0], boxes[1], boxes);
    expect(boxes.filter((box) => passesThrough(route, box))).toEqual([]);
  });

  test.each([130, -130])('that leads back to an item %i below passes between the two', (y) => {
    const boxes = [queueAt(0, 0), queueAt(150, y)];
    const route = routeBetween(boxes[0], boxes[1], boxes);
    expect(boxes.filter((box) => passesThrough(route, box))).toEqual([]);
  });

  test('that leads back counts as part of the picture', () => {
    const boxes = new Map([
      ['a', queueAt(0, 0)],
      ['b', queueAt(400, 0)],
    ]);
    expect(extentOf(boxes, routesOf([edge('a', 'b')], boxes))).toEqual({ x: 0, y: 0, width: 600, height: 76 });
    expect(extentOf(boxes, routesOf([edge('b', 'a')], boxes)).width).toBeGreaterThan(640);
  });

  test('is travelled at a steady speed', () => {
    const start = { x: 0, y: 0 };
    expect(pointAlong(new Route(start, [line(start, { x: 100, y: 0 })]), 0.25).x).toBeCloseTo(25);
  });
});

test('keys stand beside their queue, one above the other', () => {
  const boxes = new Map([
    ['a', queueAt(0, 0)],
    ['b', queueAt(500, 200)],
  ]);
  const edges = ['one', 'two'].map((label) => edge('a', 'b', { key: label, label }));
  const [one, two] = labelPlaces(edges, routesOf(edges, boxes), boxes).values();
  expect(one.x).toBeGreaterThan(450);
  expect([one.y, two.y].map(Math.round)).toEqual([226, 250]);
});

describe('a flight', () => {
  const boxes = new Map([
    ['a', queueAt(0, 0)],
    ['b', queueAt(300, 0)],
    ['c', queueAt(600, 0)],
  ]);
  const ways = { boxes, routes: routesOf([edge('a', 'b'), edge('b', 'c')], boxes) };
  const flight = (kind, path, arrivesMs = 1800) => ({
    kind,
    path,
    departsMs: 1000,
    arrivesMs,
    messageId: 1,
    routingKey: '',
  });
  const xs = (moving, times, still = false) =>
    times.flatMap((nowMs) => sightingsAt(ways, [moving], nowMs, still)).map(({ x }) => Math.round(x));

  test('spends an equal time on each edge, and is seen only meanwhile', () => {
    expect(xs(flight('message', ['a', 'b', 'c']), [999, 1000, 1200, 1400, 1700, 1800])).toEqual([200, 250, 500, 575]);
  });

  test('that answers goes back along the same edge', () => {
    expect(xs(flight('ack', ['b', 'a']), [1000, 1600])).toEqual([300, 225]);
  });

  test('stands still on each edge when motion is reduced', () => {
    expect(xs(flight('message', ['a', 'b', 'c']), [1000, 1300, 1400, 1700], true)).toEqual([220, 220, 520, 520]);
  });

  test('is seen where no edge is drawn, but not in another vhost', () => {
    expect(xs(flight('message', ['a', 'c']), [1400])).toEqual([400]);
    expect(xs(flight('message', ['y', 'z']), [1400])).toEqual([]);
  });

  test('is not seen on its way to and from an item that is hidden, and does not go round it', () => {
    const moving = [flight('message', ['a', 'hidden', 'b', 'c'], 1900)];
    const seen = (nowMs) => sightingsAt({ ...ways, hides: (key) => key === 'hidden' }, moving, nowMs, false);
    expect([1100, 1400, 1750].map((nowMs) => seen(nowMs).map(({ x }) => Math.round(x)))).toEqual([[], [], [550]]);
  });

  test('that takes no time leaves a glow on its edges instead', () => {
    const instant = flight('message', ['a', 'b', 'c'], 1000);
    expect(xs(instant, [1000])).toEqual([]);
    expect(afterglows(ways, [instant]).size).toBe(2);
    expect(afterglows(ways, [flight('message', ['a', 'b'])]).size).toBe(0);
  });

  test('is hit by the nearest click within reach', () => {
    const seen = [0, 10].map((x) => ({ x, y: 0 }));
    expect(nearestSighting(seen, { x: 6, y: 0 }, 8)).toBe(seen[1]);
    expect(nearestSighting(seen, { x: 20, y: 0 }, 8)).toBeUndefined();
  });
});

test('a message that is thrown away is seen to fall, but not one that is returned', () => {
  const boxes = new Map([
    [exchangeKey('/', 'e'), queueAt(0, 0)],
    [queueKey('/', 'q'), queueAt(500, 0)],
  ]);
  const about = (id, atMs) => ({ vhost: '/', atMs, message: { id, exchange: 'e', routingKey: '' } });
  const events = [
    { type: 'routed', copies: [], mandatory: false, ...about(1, 0) },
    { type: 'routed', copies: [], mandatory: true, ...about(2, 500) },
    { type: 'dropped', queue: 'q', ...about(3, 500) },
  ];
  expect(fallsAt(boxes, events, 500, false).map(({ messageId }) => messageId)).toEqual([1, 3]);
  expect(fallsAt(boxes, events, 1000, false).map(({ messageId }) => messageId)).toEqual([3]);
});
