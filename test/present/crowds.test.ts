import { describe, expect, test } from 'vitest';
import { FrameClock } from '../../core/present/frame-clock';
import { abreast, crowdedRoutes } from '../../core/present/geometry/crowds';
import { line, Route } from '../../core/present/geometry/curves';

const level = (length) => new Route({ x: 0, y: 0 }, [line({ x: 0, y: 0 }, { x: length, y: 0 })]);
const passages = (count, kind = 'message', share = 0.5) =>
  Array.from({ length: count }, (_, messageId) => ({ flight: { kind, messageId }, share }));

describe('a crowd', () => {
  const [busy, quiet] = [level(300), level(300)];
  const crowded = (count, zoom, before = []) => [
    ...crowdedRoutes(
      new Map([
        [busy, passages(count)],
        [quiet, passages(3)],
      ]),
      zoom,
      new Set(before),
    ),
  ];

  test('is an edge with too little room on the screen, whatever the others have', () => {
    expect([crowded(50, 0.1), crowded(120, 1), crowded(120, 2)]).toEqual([[], [busy], []]);
  });

  test('stays one while it shrinks a little', () => {
    expect([crowded(90, 1), crowded(90, 1, [busy]), crowded(50, 1, [busy])]).toEqual([[], [busy], []]);
  });

  test('is every edge, when together they have too much for a frame', () => {
    const traffic = new Map(Array.from({ length: 200 }, () => [level(300), passages(10)]));
    expect(crowdedRoutes(traffic, 1, new Set()).size).toBe(200);
  });

  test('spreads across its edge, each message in a lane that it keeps, with the answers to one side', () => {
    const ys = (...args) => abreast(busy, passages(200, ...args)).map(({ y }) => Math.round(y) + 0);
    expect(new Set(ys()).size).toBeGreaterThan(20);
    expect(ys('message', 0.8)).toEqual(ys());
    expect(Math.min(...ys('ack'))).toBeGreaterThan(Math.max(...ys()));
  });
});

describe("the frames' clock", () => {
  const at = (nowMs, fields = {}) => ({ nowMs, playback: { playing: true, speed: 1 }, ...fields });

  /** What it reads at each frame, with an update at every other one. */
  function frames(flightCount, engineSpeed, isStalled = (_wallMs) => false) {
    const clock = new FrameClock();
    return Array.from({ length: 200 }, (_, frame) => {
      const wallMs = frame * 16;
      if (frame % 2 === 0 && !isStalled(wallMs)) clock.set(at(wallMs * engineSpeed), flightCount, wallMs);
      return clock.read(wallMs);
    }).slice(100);
  }
  const steps = (times) => times.slice(1).map((atMs, index) => atMs - times[index]);

  test.each([
    [1, 1],
    [10_000, 1],
    [10_000, 0.5],
  ])('runs evenly with %i flights and an engine at %f of real time', (flightCount, engineSpeed) => {
    for (const step of steps(frames(flightCount, engineSpeed))) expect(step / 16 / engineSpeed).toBeCloseTo(1, 0.5);
  });

  test('keeps a crowd moving through a stall, and never ahead of what it was told', () => {
    const times = frames(10_000, 1, (wallMs) => wallMs > 2000 && wallMs < 2250);
    expect(Math.min(...steps(times))).toBeGreaterThan(5);
    expect(times[40]).toBeLessThan(2000);
  });

  test('does not run far ahead of an engine that has stopped', () => {
    expect(frames(0, 1, (wallMs) => wallMs > 0).at(-1)).toBeCloseTo(100);
  });

  test('follows a jump at once', () => {
    const clock = new FrameClock();
    clock.set(at(1000), 0, 0);
    clock.set(at(200, { reset: true }), 0, 33);
    expect(clock.read(33)).toBe(200);
  });
});
