import { describe, expect, test } from 'vitest';
import { bringToLife } from '../../core/life';
import { NO_HARM, play } from './play';
import { exchangesUsed, producersOf, queuesRead, topology } from './topologies';

/** Brings a topology to life, and makes sure that a minute of it does no harm. */
function living(sketch: Parameters<typeof topology>[0]) {
  const lab = bringToLife(topology(sketch));
  const { totals, entered, events } = play(lab);
  expect(totals).toMatchObject(NO_HARM);
  expect(events('closed')).toEqual([]);
  return {
    exchanges: exchangesUsed(lab),
    keys: producersOf(lab).flatMap(({ keys }) => keys.map(({ key }) => key)),
    entered: [...entered].sort(),
    read: queuesRead(lab),
  };
}

const hidden = (type: string) => ({ type, internal: true });
const waiting = (exchange: string, ttlMs = 3000) => ({ 'x-message-ttl': ttlMs, 'x-dead-letter-exchange': exchange });

describe('keys and headers', () => {
  test.each([
    ['topic', 'order.*.eu', 'topic', '*.paid.#', 'order.paid.eu'],
    ['topic', 'a.#', 'topic', '#.z', 'a.misc.z'],
    ['topic', '#.b.#', 'topic', '*.*', 'b.misc'],
    ['topic', 'order.#', 'direct', 'order.paid', 'order.paid'],
    ['direct', '*', 'topic', '*', '*'],
    ['direct', '', 'topic', '#', ''],
    ['fanout', 'ignored', 'topic', '订单.*', '订单.misc'],
  ])('a %s binding "%s" and then a %s binding "%s" get the key "%s"', (outer, first, inner, second, key) => {
    expect(
      living({
        exchanges: { outer, inner: hidden(inner) },
        queues: { q: {} },
        bindings: [
          ['outer', 'inner', first],
          ['inner', 'q', second],
        ],
      }),
    ).toMatchObject({ exchanges: ['outer'], keys: [key], entered: ['q'] });
  });

  test.each([
    [{ format: 'pdf', pages: 3 }],
    [{ 'x-match': 'any', format: 'pdf', signed: true }],
    [{ 'x-match': 'all-with-x', 'x-tenant': 'a' }],
    [{ 'x-match': 'any-with-x', 'x-tenant': 'a' }],
    [{ present: null }],
    [JSON.parse('{"__proto__": 1, "constructor": 2}')],
  ])('a headers binding %j is matched', (table) => {
    const sketch = { queues: { q: {} }, bindings: [['amq.headers', 'q', table] as const] };
    expect(living(sketch)).toMatchObject({ exchanges: ['amq.headers'], entered: ['q'] });
  });

  test.each([
    [{ a: 1 }, { 'x-match': 'any', a: 2, b: 2 }],
    [{ 'x-match': 'any', a: 2, b: 2 }, { a: 1 }],
    [{ a: null }, { a: 1 }],
  ])('the headers bindings %j and then %j are both matched', (first, second) => {
    const { entered } = living({
      exchanges: { outer: 'headers', inner: hidden('headers') },
      queues: { q: {}, other: {} },
      bindings: [
        ['outer', 'inner', first],
        ['inner', 'q', second],
      ],
    });
    expect(entered).toContain('q');
  });

  test('an inner exchange gets a producer only for what cannot come through the outer one', () => {
    expect(
      living({
        exchanges: { outer: 'direct', inner: 'direct' },
        queues: { a: {}, b: {} },
        bindings: [
          ['outer', 'inner', 'a'],
          ['inner', 'a', 'a'],
          ['inner', 'b', 'b'],
        ],
      }),
    ).toMatchObject({ exchanges: ['outer', 'inner'], keys: ['a', 'b'] });
  });

  test('an alternate exchange is reached by a key that matches nothing', () => {
    expect(
      living({
        exchanges: { in: 'direct', other: 'fanout' },
        queues: { known: {}, rest: {} },
        bindings: [
          ['in', 'known', 'k'],
          ['other', 'rest'],
        ],
        policies: [{ name: 'p', pattern: '^in$', definition: { 'alternate-exchange': 'other' } }],
      }),
    ).toMatchObject({ exchanges: ['in'], keys: ['k', 'unmatched'], entered: ['known', 'rest'] });
  });

  test('a binding that no message can take gets none', () => {
    const { entered } = living({
      queues: { fine: {}, long: {}, empty: {}, copied: {}, ['q'.repeat(300)]: {} },
      bindings: [
        ['amq.topic', 'long', 'k'.repeat(256)],
        ['amq.headers', 'empty', { 'x-match': 'any' }],
        ['amq.headers', 'copied', { CC: 'someone' }],
      ],
    });
    expect(entered).toEqual(['fine']);
  });

  test('what the broker refuses is left alone', () => {
    expect(
      living({
        exchanges: { plugin: 'x-delayed-message' },
        queues: { orphan: {}, bad: { 'x-message-ttl': 'soon' } },
        bindings: [['plugin', 'orphan']],
      }),
    ).toMatchObject({ exchanges: [''], read: ['orphan'] });
  });
});

describe('dead letters', () => {
  test('nothing is published to a mere dead-letter exchange, or to one behind it', () => {
    expect(
      living({
        exchanges: { failed: 'fanout', sorted: 'fanout', 'old.dlx': 'fanout' },
        queues: { work: { 'x-dead-letter-exchange': 'failed' }, kept: {}, filed: {}, forgotten: {}, 'work.dlq': {} },
        bindings: [
          ['failed', 'kept'],
          ['failed', 'sorted'],
          ['sorted', 'filed'],
          ['old.dlx', 'forgotten'],
        ],
      }),
    ).toMatchObject({ entered: ['work'], read: ['work'] });
  });

  test.each(['', 'main'])('nor with the key that takes dead letters through the exchange "%s"', (exchange) => {
    const { entered } = living({
      exchanges: { main: 'direct' },
      queues: { work: { 'x-dead-letter-exchange': exchange, 'x-dead-letter-routing-key': 'parked' }, parked: {} },
      bindings: exchange ? ['work', 'parked'].map((name) => [exchange, name, name]) : [],
    });
    expect(entered).toEqual(['work']);
  });

  test('a wait queue gets no consumer, and a key that also suits the bindings after the wait', () => {
    expect(
      living({
        exchanges: { later: 'fanout', now: 'direct' },
        queues: { hold: waiting('now'), due: {} },
        bindings: [
          ['later', 'hold'],
          ['now', 'due', 'remind'],
        ],
      }),
    ).toEqual({ exchanges: ['later'], keys: ['remind'], entered: ['due', 'hold'], read: ['due'] });
  });

  test('a wait queue with no bindings is fed by name, and its target through it', () => {
    expect(living({ queues: { due: {}, hold: { ...waiting(''), 'x-dead-letter-routing-key': 'due' } } })).toMatchObject(
      { keys: ['hold'], entered: ['due', 'hold'], read: ['due'] },
    );
  });

  test('a retry loop is entered where the work is', () => {
    expect(
      living({
        exchanges: { again: 'fanout', jobs: 'fanout' },
        queues: { hold: waiting('jobs', 30_000), work: { 'x-dead-letter-exchange': 'again' } },
        bindings: [
          ['again', 'hold'],
          ['jobs', 'work'],
        ],
      }),
    ).toMatchObject({ exchanges: ['jobs'], read: ['work'] });
  });

  test.each([
    ['a TTL of a day', waiting('rest', 86_400_000)],
    ['a dead-letter exchange that is missing', waiting('gone')],
    ['dead letters that would come straight back', waiting('in')],
    ['no room for a wait', { ...waiting('rest'), 'x-max-length': 1, 'x-overflow': 'reject-publish' }],
    ['a lease that would run out', { ...waiting('rest'), 'x-expires': 5000 }],
  ])('a queue with %s is no wait queue, and is read', (_name, table) => {
    const { read } = living({
      exchanges: { in: 'fanout', rest: 'fanout' },
      queues: { q: table, kept: {} },
      bindings: [
        ['in', 'q'],
        ['rest', 'kept'],
      ],
    });
    expect(read).toContain('q');
  });
});

test.each([
  { 'x-message-ttl': 0 },
  { 'x-max-length': 1 },
  { 'x-max-length': 1, 'x-overflow': 'reject-publish' },
  { 'x-expires': 1000 },
  { 'x-queue-type': 'quorum', 'x-message-ttl': 50, 'x-max-length': 1 },
  { 'x-queue-type': 'stream', 'x-max-age': '10s' },
])('a queue with %j has all its messages processed', (table) => {
  const sources = ['amq.fanout', 'amq.direct', 'amq.topic'];
  const { totals } = play(
    bringToLife(topology({ queues: { q: table }, bindings: sources.map((from) => [from, 'q']) })),
  );
  expect(totals).toMatchObject(NO_HARM);
  expect(totals.processed).toBeGreaterThan(totals.published - 6);
});
