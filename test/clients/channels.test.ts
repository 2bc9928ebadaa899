import { describe, expect, test } from 'vitest';
import { producer, start, toQueue } from '../run/labs';
import { ALL, done, missing, startTraffic } from './traffic';

/** How many of twenty messages go out in the first round trip. */
function firstFlight(fields) {
  const lab = startTraffic({ shape: 'manual', ...fields });
  lab.publish(20);
  lab.wait(20_000);
  expect(missing(lab)).toEqual([]);
  const firstConfirmMs = lab.events('confirmed')[0]?.arrivesMs ?? 300;
  return lab.events('published').filter(({ atMs }) => atMs < firstConfirmMs).length;
}

test.each([
  [{ confirmMode: 'each' }, 1],
  [{ confirmMode: 'batch', batchSize: 5 }, 5],
  [{ confirmMode: 'async' }, 20],
  [{ confirmMode: 'each', confirms: false }, 20],
  [{ confirmMode: 'each', threads: 4, channels: 'shared' }, 1],
  [{ confirmMode: 'each', threads: 4, channels: 'per-thread' }, 4],
  [{ confirmMode: 'each', threads: 4, channels: 'pooled', poolSize: 2 }, 2],
])('%j sends %i in a round trip', (fields, count) => {
  expect(firstFlight(fields)).toBe(count);
});

test.each([
  ['each', 1],
  ['batch', 5],
  ['async', 20],
])('taking confirms by %s leaves %i in doubt when the node dies', (confirmMode, count) => {
  const lab = startTraffic({ shape: 'manual', confirmMode, batchSize: 5 });
  lab.publish(20);
  lab.node('kill');
  lab.wait(500);
  lab.node('start');
  lab.wait(20_000);
  expect(lab.totals()).toMatchObject({ refused: count, processed: 20 - count });
});

describe('when one of two threads publishes to a missing exchange', () => {
  function play(fields) {
    const targets = [{ exchange: 'missing' }, ...toQueue('q')];
    const lab = startTraffic({ threads: 2, targets, confirms: false, ...fields });
    lab.wait(30_000);
    return lab;
  }

  test('a shared channel loses the other thread’s messages too', () => {
    const lab = play({ channels: 'shared' });
    expect(done(lab)).toEqual([]);
    expect(lab.tallies()).toContainEqual(expect.stringMatching(/lost at p: channel-closed/));
  });

  test('with a channel each, the other thread notices nothing, and the closed channel is opened again', () => {
    const lab = play({ channels: 'per-thread' });
    expect(done(lab)).toEqual(ALL);
    expect(lab.events('closed').length).toBeGreaterThan(1);
    expect(lab.events('client').filter(({ client }) => client === 'p')).toHaveLength(1);
  });

  test('a pool loses what the other thread sent on a channel that was closing', () => {
    const { length } = done(play({ channels: 'pooled', poolSize: 3 }));
    expect(length).toBeGreaterThan(0);
    expect(length).toBeLessThan(20);
  });
});

test.each([
  ['shared', false],
  ['per-thread', false],
  ['pooled', true],
])('with %s channels, that a burst gets out of order is %s', (channels, isReordered) => {
  const keys = [{ key: 'a' }, { key: 'b' }, { key: 'c' }];
  const lab = startTraffic({ shape: 'manual', threads: 3, keys, keyOrder: 'in-turn', channels });
  lab.publish(20);
  lab.wait(5000);
  expect(lab.totals().processed).toBe(20);
  expect(lab.totals().reordered > 0).toBe(isReordered);
});

test('a key stays with one thread', () => {
  const keys = [{ key: 'a' }, { key: 'b' }, { key: 'c' }];
  const lab = start({ clients: [producer({ threads: 2, keys })] });
  lab.publish(30);
  expect(new Set(lab.events('published').map(({ message }) => message.origin.lane)).size).toBe(3);
});
