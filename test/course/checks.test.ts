import { expect, test } from 'vitest';
import { labFrom } from '../../core/course/change/apply';
import { judgeFromNow } from '../../core/course/judging/judge';
import { changeSchema } from '../../core/course/schema/change';
import { checkSchema } from '../../core/course/schema/checks';
import { scriptSchema } from '../../core/course/schema/script';
import { perform } from '../../core/course/playing/perform';
import { describeFinding } from '../../core/present/findings';
import { translator } from '../../core/present/language';
import { createRun } from '../../core/run/run';

const worker = (fields = {}) => ({ queues: ['q'], workMs: 100, ...fields });

/** Plays the script, and gives a function that says what is wrong with a check. */
function after(script, consumers: object = { a: worker() }, queue = {}, paceMs = 0) {
  const producers = { p: { targets: [{ exchange: '', routingKey: 'q' }], body: 'm{n}' } };
  const run = createRun(labFrom(changeSchema.parse({ paceMs, producers, queues: { q: queue }, consumers })));
  const judge = judgeFromNow(run);
  perform(run, scriptSchema.parse(script));
  return (check) => {
    const finding = judge(checkSchema.parse(check));
    return finding && describeFinding(finding, translator('en'));
  };
}

const TEN = { publish: 'p', count: 10 };
const DONE = { event: 'worked', ok: true };
const TWO = { a: worker({ prefetch: 3 }), b: worker() };

test.each([
  [{ most: 'ready', is: { max: 5 } }, 'q had up to 6 ready, and the check allows at most 5.'],
  [{ most: 'unacked', is: 0 }, 'q had up to 4 unacked, and the check allows none.'],
  [{ most: 'held', is: 0 }, 'a held up to 3 at once'],
  [{ most: 'held', client: 'b', is: 2 }, 'b held up to 1 at once, and the check needs at least 2.'],
  [{ most: 'held', client: 'p', is: 1 }, 'There were none'],
  [{ most: 'working', is: 1 }, 'Up to 2 worked at once (a, b)'],
  [{ final: 'ready', is: 0 }, 'q ended with 2 ready'],
  [{ final: 'ready', queue: 'missing', is: 1 }, 'missing ended with 0 ready'],
  [{ final: 'held', client: 'a', is: 0 }, 'a ended up holding 3'],
  [{ final: 'consumers', is: 0 }, 'Consumers of q: 2'],
  [{ final: 'replicas', is: 3 }, 'Replicas of q: 1'],
  [{ final: 'queues', is: 0 }, 'Queues that exist: 1'],
  [{ final: 'connections', is: 0 }, 'Open connections: 3'],
  [{ final: 'channels', client: ['a', 'b'], is: 0 }, 'Open channels: 2'],
  [{ count: DONE, is: { multipleOf: 3 } }, 'Messages processed: 4, which is no multiple of 3.'],
  [{ count: { ...DONE, client: 'a' }, withinMs: 150, is: 2 }, 'Messages processed (a, within 150 ms): 1, and'],
  [{ count: { event: 'closed', client: 'p', replyCode: 403 }, is: 1 }, 'Channels or connections closed (p, 403): 0'],
  [{ count: { event: ['worked', 'dropped'] }, is: 5 }, 'The count was 4'],
  [{ count: DONE, inAnyMs: 100, is: 0 }, 'The busiest 100 ms had 2'],
  [{ count: DONE, inAnyMs: 101, is: 0 }, 'The busiest 101 ms had 4'],
  [{ elapsed: DONE, is: { max: 150 } }, 'It took 200 ms, and the check allows at most 150 ms.'],
  [{ elapsed: DONE, since: DONE, is: 0 }, 'It took 100 ms'],
  [{ longestGap: DONE, is: 0 }, 'The longest pause was 100 ms'],
  [{ elapsed: { event: 'dropped' }, is: { max: 1000 } }, 'never happened'],
])('%j is measured', (check, text) => {
  expect(after([TEN, { wait: 250 }], TWO)(check)).toContain(text);
});

test('a queue that drops its head never shows more than its limit', () => {
  expect(after([TEN], {}, { arguments: { 'x-max-length': 3 } })({ most: 'ready', is: 3 })).toBeUndefined();
});

test('a round trip as long as the work leaves a consumer with prefetch 1 idle half of the time', () => {
  const busy = (prefetch) => after([TEN], { a: worker({ prefetch }) }, {}, 50)({ percentBusy: 'a', is: 100 });
  expect(busy(1)).toContain('a was busy 53% of the time');
  expect(busy(2)).toBeUndefined();
});

test('order can be asked for within each key alone', () => {
  const slow = { publish: 'p', key: 'x', headers: { 'work-ms': 500 } };
  const judged = (key, inOrder) => after([slow, { publish: 'p', key }], TWO)({ each: {}, has: DONE, inOrder });
  expect(judged('y', true)).toContain('overtook');
  expect(judged('y', 'per-key')).toBeUndefined();
  expect(judged('x', 'per-key')).toContain('overtook');
});

test('one way to pass is enough, for a check and for a message', () => {
  const judged = after([{ publish: 'p' }, { publish: 'p', headers: { 'work-fails': true } }]);
  const [holds, fails] = [1, 0].map((is) => ({ ledger: 'lost', is }));
  expect(judged({ anyOf: [fails, holds] })).toBeUndefined();
  expect(judged({ anyOf: [fails, [holds, fails]] })).toMatch(/^The ledger has 1 lost.*“m2”.*failed at a/);
  expect(judged({ each: {}, has: DONE })).toContain('1 of 2');
  expect(judged({ each: {}, has: [DONE, { event: 'dropped' }] })).toBeUndefined();
  expect(judged({ each: {}, has: DONE, unless: { event: 'dropped' } })).toBeUndefined();
});

test('the waits between attempts, and a part of the headers, can be checked', () => {
  const script = [{ publish: 'p', headers: { 'work-fails': 2 } }];
  const judged = after(script, { a: worker({ onFailure: 'requeue' }) }, { arguments: { 'x-queue-type': 'quorum' } });
  const apart = (...apartMs) => judged({ each: {}, has: { event: 'worked' }, times: 3, apartMs });
  expect(apart({ min: 100, max: 150 }, { max: 150 })).toBeUndefined();
  expect(apart({ max: 150 }, { min: 200 })).toContain('too early');
  expect(apart({ max: 50 })).toContain('too late');
  const properties = { headers: { 'x-delivery-count': 2 }, contentType: null };
  expect(judged({ count: { event: 'received', properties }, is: 1 })).toBeUndefined();
});
