import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Lab, createLab } from '../../core/lab/lab';
import { bringToLife } from '../../core/life';
import { NO_HARM, play } from './play';
import { exchangesUsed, topology } from './topologies';

const EXCHANGES = ['e0', 'e1', 'e2', 'e3'];
const QUEUES = ['q0', 'q1', 'q2', 'q3', 'q4'];
const SETTINGS = { seed: 1, numRuns: 150 };

const oneOf = (names: string[]) => fc.constantFrom(...names);
const each = <Value>(names: string[], value: fc.Arbitrary<Value>) =>
  fc.record(Object.fromEntries(names.map((name) => [name, value])));
const some = (fields: Record<string, fc.Arbitrary<string | number>>) => fc.record(fields, { requiredKeys: [] });

const key = fc.array(oneOf(['a', 'b', '*', '#']), { maxLength: 3 }).map((words) => words.join('.'));
const headers = some({ 'x-match': oneOf(['all', 'any']), h: fc.nat(1), g: fc.nat(1) });
const type = oneOf(['direct', 'topic', 'fanout', 'headers']);
const bindings = fc.array(fc.tuple(oneOf(EXCHANGES), oneOf([...EXCHANGES, ...QUEUES]), fc.oneof(key, headers)), {
  minLength: 3,
  maxLength: 10,
});

const anyTopology = fc.record({
  exchanges: each(
    EXCHANGES,
    fc.record({ type, internal: fc.boolean(), arguments: some({ 'alternate-exchange': oneOf(EXCHANGES) }) }),
  ),
  queues: each(
    QUEUES,
    fc.oneof(
      some({ 'x-queue-type': oneOf(['classic', 'quorum', 'stream']) }),
      some({
        'x-queue-type': oneOf(['classic', 'quorum']),
        'x-message-ttl': fc.constantFrom(100, 2000),
        'x-max-length': fc.constantFrom(1, 100),
        'x-overflow': oneOf(['drop-head', 'reject-publish']),
        'x-dead-letter-exchange': oneOf(['', 'gone', ...EXCHANGES]),
        'x-dead-letter-routing-key': oneOf(['a', 'a.b', ...QUEUES]),
      }),
    ),
  ),
  bindings,
});

const routingTopology = fc.record({
  exchanges: each(EXCHANGES, fc.record({ type, internal: fc.boolean() })),
  queues: each(QUEUES, fc.constant({})),
  bindings,
});

const isOpen = ({ definitions }: Lab, name: string) =>
  !definitions.exchanges.some((exchange) => exchange.name === name && exchange.internal);

test('no topology loses a message, has one refused, or falls behind', () => {
  const property = fc.property(anyTopology, (sketch) => {
    const lab = bringToLife(topology(sketch));
    const { totals, events } = play(lab, 40_000);
    expect(exchangesUsed(lab).filter((name) => !isOpen(lab, name))).toEqual([]);
    expect(events('closed')).toEqual([]);
    expect(totals).toMatchObject(NO_HARM);
    expect(totals.waiting + totals.deadLettered).toBeLessThanOrEqual(totals.copies / 4);
  });
  fc.assert(property, SETTINGS);
});

test('a queue that some short key and headers can reach is reached', () => {
  const longer = (keys: string[]) => keys.flatMap((start) => ['a', 'b', '*'].map((word) => `${start}.${word}`));
  const words = ['a', 'b', '*', '#'];
  const tables = [0, 1].flatMap((h) => [0, 1].map((g) => ({ h, g })));
  const keys = ['', ...words, ...longer(words)].flatMap((key) => tables.map((headers) => ({ key, headers })));

  const property = fc.property(routingTopology, (sketch) => {
    const lab = topology(sketch);
    const targets = EXCHANGES.filter((name) => isOpen(lab, name)).map((exchange) => ({ exchange }));
    const tryingAll = { shape: 'count', count: keys.length, ratePerSecond: 1000, keyOrder: 'in-turn' } as const;
    const { clients } = createLab({ clients: [{ kind: 'producer', name: 'all', targets, keys, ...tryingAll }] });
    const reachable = [...play({ ...lab, clients }, 10_000).entered];
    expect([...play(bringToLife(lab), 15_000).entered]).toEqual(expect.arrayContaining(reachable));
  });
  fc.assert(property, SETTINGS);
});
