import { describe, expect, test } from 'vitest';
import { binding, consumer, exchange, producer, queue, start } from '../run/labs';
import { ALL, done, missing, startTraffic } from './traffic';

const NODES = ['rabbit@node1', 'rabbit@node2', 'rabbit@node3'];
const [LEADER, ...FOLLOWERS] = NODES;
const QUORUM = { 'x-queue-type': 'quorum' };
const CLUSTER = { nodes: NODES.map((name) => ({ name })), queues: [queue('q', QUORUM)] };

/** The leader's node is killed in mid-traffic, and stays down. Both clients are on it, unless told otherwise. */
function failOver(producing, consuming, meanwhile = (lab) => lab.wait(0)) {
  const lab = startTraffic({ nodes: NODES, ...producing }, { nodes: NODES, ...consuming }, CLUSTER);
  lab.wait(1050);
  lab.input({ type: 'node', node: LEADER, action: 'kill' });
  meanwhile(lab);
  lab.wait(60_000);
  expect(lab.events('role').findLast(({ role }) => role === 'leader').node).toBeOneOf(FOLLOWERS);
  return lab;
}

describe('when the leader of a quorum queue is killed', () => {
  test('clients on other nodes need no cure', () => {
    const helpless = { nodes: FOLLOWERS, reconnect: false };
    const lab = failOver(helpless, { ...helpless, resubscribe: false });
    expect(done(lab)).toEqual(ALL);
    expect(lab.totals()).toMatchObject({ lost: 0, repeated: 0, reordered: 0 });
  });

  test.each([
    [{ nodes: [LEADER] }, false],
    [{ reconnect: false }, false],
    [{}, true],
  ])('a consumer on its node with %j gets the rest: %s', (consuming, getsAll) => {
    const lab = failOver({ nodes: FOLLOWERS }, consuming);
    expect(missing(lab).length === 0).toBe(getsAll);
    expect(lab.totals().lost).toBe(0);
  });

  test('what a producer on its node had in flight is lost unseen, refused with confirms, and saved by resending', () => {
    const [blind, told, cured] = [{ confirms: false }, {}, { resend: true }].map((fields) => failOver(fields, {}));
    expect([blind, told, cured].map((lab) => missing(lab).length > 0)).toEqual([true, true, false]);
    expect(blind.totals()).toMatchObject({ lost: missing(blind).length, refused: 0 });
    expect(told.totals()).toMatchObject({ lost: 0, refused: missing(told).length });
  });

  test('waiting for confirms leaves fewer in doubt', () => {
    const inDoubt = ['each', 'batch', 'async'].map((confirmMode) => {
      const lab = failOver({ resend: true, ratePerSecond: 20, confirmMode, batchSize: 3 }, {});
      expect(missing(lab)).toEqual([]);
      return lab.events('published').filter(({ resend }) => resend).length;
    });
    expect(inDoubt.slice(0, 2)).toEqual([1, 3]);
    expect(inDoubt[2]).toBeGreaterThan(3);
  });

  test.each([
    [{ resend: true }, false],
    [{ outbox: {} }, true],
  ])('a producer with %j that crashes with it loses nothing: %s', (producing, keepsAll) => {
    const lab = failOver({ count: 10, ...producing }, {}, ({ steer }) => {
      steer('p', 'crash');
      steer('p', 'start');
    });
    expect(ALL.slice(0, 10).every((number) => done(lab).includes(number))).toBe(keepsAll);
  });

  test('the same deliveries are repeated either way, and their effects only without deduplication', () => {
    const [careless, careful] = [false, true].map((deduplicate) => failOver({ resend: true }, { deduplicate }));
    const { repeated, duplicated } = careless.totals();
    expect(duplicated).toBeGreaterThan(0);
    expect(done(careless)).toHaveLength(ALL.length + duplicated);
    expect(careful.totals()).toMatchObject({ repeated, skipped: duplicated, duplicated: 0 });
    expect(done(careful)).toEqual(ALL);
  });

  test('what its consumer held is overtaken at another consumer, and counted by key', () => {
    const lab = start({
      ...CLUSTER,
      clients: [
        producer({ nodes: FOLLOWERS, keys: [{ key: 'a' }, { key: 'b' }, { key: 'c' }], keyOrder: 'in-turn' }),
        consumer({ name: 'doomed', byHand: true, prefetch: 2 }),
        consumer({ nodes: FOLLOWERS, autostart: false }),
      ],
    });
    lab.publish(6);
    lab.wait(500);
    lab.steer('c', 'start');
    lab.wait(2000);
    lab.input({ type: 'node', node: LEADER, action: 'kill' });
    lab.wait(5000);
    expect([...lab.run.world.trace.ledger.tallies.values()]).toMatchObject([
      { outcome: 'reordered', key: 'a', count: 1 },
      { outcome: 'reordered', key: 'b', count: 1 },
    ]);
    expect(lab.totals()).toMatchObject({ processed: 6, repeated: 2, duplicated: 0 });
  });

  test('a retry loop keeps its count in x-death, and parks after as many attempts', () => {
    const to = (name) => ({ ...QUORUM, 'x-dead-letter-exchange': 'x', 'x-dead-letter-routing-key': name });
    const lab = start({
      ...CLUSTER,
      exchanges: [exchange('x', 'direct')],
      queues: [queue('q', to('retry')), queue('retry', { ...to('q'), 'x-message-ttl': 2000 }), queue('park', QUORUM)],
      bindings: ['q', 'retry'].map((name) => binding('x', name, name)),
      clients: [producer(), consumer({ nodes: NODES, failShare: 1, parkingQueue: 'park', maxAttempts: 3 })],
    });
    lab.publish();
    lab.wait(3000);
    expect(lab.events('worked')).toHaveLength(2);
    lab.input({ type: 'node', node: LEADER, action: 'kill' });
    lab.wait(30_000);
    expect(lab.events('worked')).toHaveLength(3);
    expect(lab.events('parked')).toMatchObject([{ attempts: 3 }]);
    expect(lab.totals()).toMatchObject({ deadLettered: 1, lost: 0 });
  });
});
