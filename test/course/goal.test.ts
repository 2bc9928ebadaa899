import { expect, test } from 'vitest';
import { describeVerdict } from '../../core/present/findings';
import { translator } from '../../core/present/language';
import { learn } from './learner';

const LINKED = {
  producers: { shop: { targets: [{ exchange: '', routingKey: 'q' }] } },
  queues: { q: {} },
  consumers: { printer: { queues: ['q'] } },
};

function receipts(...changes) {
  const learner = learn('hello-world', 'receipts');
  for (const change of [LINKED, ...changes]) learner.edit(change);
  return learner;
}

test('a check leaves the learner’s own run alone', () => {
  const { seen, check, count } = receipts();
  expect(check()).toEqual({ outcome: 'passed' });
  expect([seen.nowMs, count('published')]).toEqual([0, 0]);
});

test('a wrong design is told which probe went where', () => {
  const verdict = receipts({ producers: { shop: { targets: [{ exchange: '', routingKey: 'Q' }] } } }).check();
  expect(describeVerdict(verdict, translator('en'))).toBe(
    '[arrive] Not so for 5 of 5 test messages. “receipt 1”, with the key Q: dropped: no queue is named “Q” (1 ms); did not reach printer',
  );
});

test('a consumer that had the message is not said to have missed it', () => {
  const { failures } = receipts({ consumers: { printer: { failShare: 1, onFailure: 'ack' } } }).check();
  expect(failures[0].finding).toMatchObject({ fault: 'missing', unreached: [] });
});

test('an unlinked producer hears of routing keys only where the goal goes by them', () => {
  const told = (learner, producer) => {
    learner.edit({ producers: { [producer]: { targets: [] } } });
    return describeVerdict(learner.check(), translator('en'));
  };
  expect(told(receipts(), 'shop')).toMatch(/could not publish.*on its right\.$/);
  expect(told(learn('routing', 'night-shift'), 'app')).toContain('replaces the keys');
});

test.each([
  ['dropping the backlog', { queues: { q: { arguments: { 'x-max-length': 1 } } } }],
  ['letting it expire', { queues: { q: { arguments: { 'x-message-ttl': 0 } } } }],
  ['acking without doing the work', { consumers: { printer: { failShare: 1, onFailure: 'ack' } } }],
  ['publishing nothing', { producers: { shop: { targets: [] } } }],
  ['sending everything twice', { producers: { shop: { targets: Array(2).fill({ exchange: '', routingKey: 'q' }) } } }],
  ['letting another consumer take them', { consumers: { thief: { queues: ['q'] } } }],
])('%s fails', (_, change) => {
  expect(receipts(change).check().outcome).toBe('failed');
});

test('deleting a client that the goal is about says which', () => {
  expect(receipts({ producers: { shop: null } }).check()).toEqual({ outcome: 'client-missing', client: 'shop' });
});

test('a design passes whatever the learner’s experiments left waiting, stopped or running', () => {
  const { engine, input, check } = receipts({
    producers: { noise: { shape: 'steady', targets: [{ exchange: 'amq.fanout' }] } },
  });
  input({ type: 'client', client: 'printer', action: 'pause' });
  input({ type: 'publish', client: 'shop', count: 20 });
  engine.send({ type: 'play' });
  engine.tick(2000);
  expect(check().outcome).toBe('passed');
  input({ type: 'node', node: 'rabbit@node1', action: 'kill' });
  expect(check().outcome).toBe('passed');
});

test('messages that multiply for ever stop the check, and not the engine', () => {
  const twice = Array(2).fill({ exchange: '', routingKey: 'q' });
  expect(receipts({ consumers: { printer: { workMs: 0, targets: twice } } }).check()).toEqual({ outcome: 'runaway' });
});

test('a verdict goes stale when the design changes, and not when a box is moved', () => {
  const { seen, edit, check } = receipts();
  check();
  edit({ queues: { q: { at: [5, 5] } } });
  expect(seen.lesson.verdictIsStale).toBe(false);
  edit({ consumers: { printer: { queues: [] } } });
  expect(seen.lesson.verdictIsStale).toBe(true);
});

test.each([
  ['work-queues', 'deadline', 'uploads'],
  ['pub-sub', 'replicas', 'shop'],
  ['rpc', 'two-clients', 'web'],
])('in %s the verdict does not depend on whose turn it is', (id, step, client) => {
  for (const [solved, outcome] of [
    [false, 'failed'],
    [true, 'passed'],
  ]) {
    const { send, input, engine, watch, check } = learn(id, step);
    if (solved) send('solve');
    for (let round = 0; round < 3; round++) {
      watch();
      input({ type: 'publish', client });
      engine.send({ type: 'play' });
      expect(check().outcome).toBe(outcome);
    }
  }
});
