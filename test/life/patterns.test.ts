import { describe, expect, test } from 'vitest';
import type { Message } from '../../core/amqp/message';
import { pasteItems } from '../../core/edits';
import { type Lab, createLab } from '../../core/lab/lab';
import { PATTERN_IDS, type PatternId, patternLab } from '../../core/life';
import { applyInput } from '../../core/run/run';
import { NO_HARM, play, playOn } from './play';

const played = (id: PatternId) => play(patternLab(id));
const keysOf = (messages: Message[]) => new Set(messages.map(({ routingKey }) => routingKey));
const bodiesOf = (messages: Message[]) => messages.map(({ body }) => body);
const numbered = (word: string, count: number) => Array.from({ length: count }, (_, index) => `${word} ${index + 1}`);

describe.each(PATTERN_IDS)('the pattern %s', (id) => {
  test.each([1, 2, 3])('works as a whole, loses nothing and keeps up, with seed %i', (seed) => {
    const lab = { ...patternLab(id), seed };
    const { events, totals, entered } = play(lab, 300_000);
    expect([...events('refused'), ...events('closed')]).toEqual([]);
    expect([...entered]).toEqual(expect.arrayContaining(lab.definitions.queues.map(({ name }) => name)));
    expect(totals).toMatchObject(NO_HARM);
    expect(totals.processed).toBeGreaterThan(50);
    expect(totals.waiting).toBeLessThan(15);
  });

  test.each(['classic', 'quorum'])('dropped twice into a vhost of %s queues makes two groups that work', (type) => {
    const empty = createLab({ definitions: { vhosts: [{ name: 'v', metadata: { default_queue_type: type } }] } });
    const drop = (lab: Lab) => pasteItems(lab, patternLab(id), 'v', { x: 0, y: 0 }).lab;
    const lab = drop(drop(empty));
    const { events, totals, entered } = play(lab);
    expect([...events('refused'), ...events('closed')]).toEqual([]);
    expect([...entered]).toEqual(expect.arrayContaining(lab.definitions.queues.map(({ name }) => name)));
    expect(totals).toMatchObject(NO_HARM);
  });
});

test('in a work queue the faster worker takes more, and the slower one some', () => {
  const { finishedBy } = played('work-queue');
  expect(finishedBy('slow-worker').length).toBeGreaterThan(10);
  expect(finishedBy('fast-worker').length).toBeGreaterThan(1.5 * finishedBy('slow-worker').length);
});

test.each([
  ['pub-sub', 'story', ['mailer', 'notifier']],
  ['pipeline', 'image', ['resizer', 'gallery']],
  ['stream', 'click', ['dashboard', 'analyst']],
] as const)('in %s each consumer gets every %s, in order', (id, word, consumers) => {
  const { finishedBy } = played(id);
  for (const consumer of consumers) expect(bodiesOf(finishedBy(consumer)).slice(0, 50)).toEqual(numbered(word, 50));
});

test.each([
  ['routing', { pager: ['error'], archiver: ['info', 'warning', 'error'] }],
  [
    'topics',
    { 'order-service': ['order.created.us', 'order.paid.eu'], 'europe-reports': ['user.joined.eu', 'order.paid.eu'] },
  ],
  ['headers', { printer: ['contract'], reviewer: ['offer', 'letter'] }],
  ['alternate-exchange', { 'card-processor': ['card'], 'back-office': ['voucher'] }],
] as const)('%s sorts messages between its consumers', (id, expected) => {
  const { finishedBy } = played(id);
  for (const [consumer, keys] of Object.entries(expected)) expect(keysOf(finishedBy(consumer))).toEqual(new Set(keys));
});

test('each RPC call gets its own answer', () => {
  const { events } = played('rpc');
  expect(events('unanswered')).toEqual([]);
  expect(events('answered').length).toBeGreaterThan(15);
  for (const { requestId, message } of events('answered')) expect(message.parentId).toBe(requestId);
});

test('rejected invoices stay in the dead-letter queue', () => {
  const { events, totals } = played('dead-letter');
  expect(totals.deadLettered).toBeGreaterThan(5);
  expect(events('dead-lettered').map(({ reason }) => reason)).toEqual(Array(totals.deadLettered).fill('rejected'));
});

test('a delayed message is not delivered before its five seconds are over', () => {
  const { events } = played('delay');
  const publishedMs = new Map(events('published').map(({ message, atMs }) => [message.id, atMs]));
  const delaysMs = events('delivered').map(({ message, atMs }) => atMs - publishedMs.get(message.id)!);
  expect(delaysMs.length).toBeGreaterThan(20);
  expect(Math.min(...delaysMs)).toBeGreaterThanOrEqual(5000);
});

test('a job that fails comes back until it is done', () => {
  const { events, finishedBy } = play(patternLab('retry'), 120_000);
  const failedEarly = events('worked').filter(({ ok, atMs }) => !ok && atMs < 30_000);
  expect(failedEarly.length).toBeGreaterThan(3);
  expect(bodiesOf(finishedBy('flaky-worker'))).toEqual(
    expect.arrayContaining(bodiesOf(failedEarly.map(({ message }) => message))),
  );
});

test('urgent tickets overtake the routine ones that wait', () => {
  const burst = played('priority').finishedBy('support-desk').slice(0, 6);
  expect(burst.map(({ routingKey }) => routingKey).join(' ')).toBe('routine urgent urgent routine routine routine');
});

test('the second single active consumer gets nothing until the first stops', () => {
  const { run, finishedBy } = played('single-active');
  expect(finishedBy('bookkeeper-2')).toEqual([]);
  applyInput(run, { type: 'client', client: 'bookkeeper-1', action: 'stop' });
  const later = playOn(run, 120_000);
  const done = [...later.finishedBy('bookkeeper-1'), ...later.finishedBy('bookkeeper-2')];
  expect([...new Set(bodiesOf(done))].slice(0, 100)).toEqual(numbered('transfer', 100));
});
