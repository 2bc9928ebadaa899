import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDue, createAgenda, takeDue } from '../../core/sim/agenda';
import { nextTask, schedule } from '../../core/sim/clock';
import { copyState } from '../../core/sim/copy';
import { append, createLog, itemsFrom, takeFirst } from '../../core/sim/log';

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
