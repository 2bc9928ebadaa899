import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDue, createAgenda, takeDue } from '../../core/sim/agenda';
import { nextTask, schedule, scheduleArrival } from '../../core/sim/clock';
import { copyState } from '../../core/sim/copy';
import { IdMap } from '../../core/sim/id-map';
import { append, appendPacking, createLog, itemsFrom, takeFirst } from '../../core/sim/log';
import { Packed } from '../../core/sim/pack';
import { bytesBeyond, weigh } from '../../core/sim/weigh';

const SEEDED = { seed: 2026, numRuns: 50 };

test('the agenda gives tasks by time, and ties in the order that they were added', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20), { size: 'medium' }), (times) => {
      const agenda = createAgenda();
      const tasks = times.map((atMs, index) => ({ atMs, index }));
      for (const task of tasks) addDue(agenda, task.atMs, 0, task);
      expect(tasks.map(() => takeDue(agenda, Infinity).task)).toEqual(tasks.toSorted((a, b) => a.atMs - b.atMs));
    }),
    SEEDED,
  );
});

test('a task that is due at once comes after those that were already due then', () => {
  const clock = { nowMs: 0, paceMs: 0, agenda: createAgenda(), causeId: 0 };
  for (const task of ['first', 'second']) schedule(clock, 5, task);
  schedule(clock, 6, 'later');
  expect(nextTask(clock, 9)).toBe('first');
  schedule(clock, 5, 'at once');
  schedule(clock, 0, 'overdue');
  expect(Array.from({ length: 5 }, () => nextTask(clock, 9))).toEqual([
    'second',
    'at once',
    'overdue',
    'later',
    undefined,
  ]);
});

test('timers and arrivals keep that order together, whichever line they wait in', () => {
  const steps = fc.array(fc.tuple(fc.boolean(), fc.nat(4), fc.nat(2)), { minLength: 1200, maxLength: 1200 });
  fc.assert(
    fc.property(steps, (all) => {
      const clock = { nowMs: 0, paceMs: 0, agenda: createAgenda(), causeId: 0 };
      const [added, taken] = [[], []];
      for (const [isArrival, afterMs, takeCount] of all) {
        added.push({ atMs: clock.nowMs + afterMs, index: added.length });
        (isArrival ? scheduleArrival : schedule)(clock, clock.nowMs + afterMs, added.at(-1));
        for (let left = takeCount; left > 0; left--) taken.push(nextTask(clock, Infinity));
      }
      for (let task; (task = nextTask(clock, Infinity));) taken.push(task);
      expect(taken.filter(Boolean)).toEqual(added.toSorted((a, b) => a.atMs - b.atMs));
    }),
    { ...SEEDED, numRuns: 5 },
  );
});

test('a map of ids behaves as a Map does, in its order too, and so does a copy of it', () => {
  const step = fc.tuple(
    fc.constantFrom('set', 'set', 'delete', 'has', 'get', 'run'),
    fc.integer({ min: -12, max: 12 }),
  );
  fc.assert(
    fc.property(fc.array(step, { size: 'medium' }), (steps) => {
      let [ids, id] = [new IdMap(), 0];
      const map = new Map();
      for (const [index, [act, by]] of steps.entries()) {
        id += by;
        if (act === 'run') {
          for (let left = by * 100; left > 0; left--) for (const each of [ids, map]) each.set(id - left, true);
          ids = copyState(ids);
        } else if (act === 'set') for (const each of [ids, map]) each.set(id, { index });
        else expect(ids[act](id)).toEqual(map[act](id));
      }
      expect(JSON.stringify([ids.size, [...ids], [...ids.values()]])).toBe(
        JSON.stringify([map.size, [...map], [...map.values()]]),
      );
    }),
    SEEDED,
  );
});

test('a log behaves as an array does, across its chunks', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(600), fc.nat(600))), (rounds) => {
      const log = createLog();
      const array = [];
      for (const [added, taken] of rounds) {
        for (let left = added; left > 0; left--) {
          array.push(log.end);
          append(log, log.end);
        }
        expect(Array.from({ length: taken }, () => takeFirst(log))).toEqual(
          Array.from({ length: taken }, () => array.shift()),
        );
      }
      expect([...itemsFrom(log)]).toEqual(array);
    }),
    SEEDED,
  );
});

test('a copy of a log shares its full chunks, and goes its own way', () => {
  const log = createLog();
  for (let item = 0; item < 300; item++) append(log, item);
  const copy = copyState(log);
  append(copy, 300);
  takeFirst(copy);
  expect(copy.chunks[0]).toBe(log.chunks[0]);
  expect([...itemsFrom(log)]).toEqual(Array.from({ length: 300 }, (_, item) => item));
});

test('what is packed comes out as it went in', () => {
  const item = fc.record(
    {
      id: fc.nat(2),
      body: fc.tuple(fc.constantFrom('order ', '订单😀', '订单😁'), fc.nat(12)).map((parts) => parts.join('')),
      keys: fc.array(fc.constantFrom('a', 'b'), { maxLength: 1 }),
      headers: fc.constantFrom(
        undefined,
        null,
        {},
        [],
        { a: 0 },
        { a: -0 },
        JSON.parse('{"__proto__":1}'),
        new Uint8Array(1),
      ),
    },
    { requiredKeys: ['id', 'body'], noNullPrototype: true },
  );
  // Few items of few kinds, so that they are often alike.
  fc.assert(
    fc.property(fc.array(fc.oneof(item, item, item, fc.jsonValue()), { minLength: 1, maxLength: 3 }), (items) => {
      expect(new Packed(items).unpack()).toStrictEqual(items);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test('a long log is packed behind its head, and reads the same', () => {
  const items = Array.from({ length: 12_000 }, (_, n) => ({ n, message: Object.freeze({ body: `order ${n}!` }) }));
  const log = createLog();
  for (const item of items) appendPacking(log, item);
  expect(log.chunks.filter((chunk) => !Array.isArray(chunk))).toHaveLength(6);
  expect([...itemsFrom(copyState(log))]).toEqual(items);
  const taken = items.map(() => takeFirst(log));
  expect(taken).toEqual(items);
  expect(taken.every(({ message }) => Object.isFrozen(message))).toBe(true);
});

test('a packed chunk is weighed as a shared one, and a table with a field named length is not', () => {
  const bytesOf = (value) => bytesBeyond(weigh({ value }), weigh({}));
  expect(bytesOf(new Packed([1, 2, 3]))).toBe(bytesOf(Object.freeze([1, 2, 3])));
  for (const length of ['long', 1e9]) expect(bytesOf(Object.freeze({ length }))).toBe(bytesOf(Object.freeze({})));
});
