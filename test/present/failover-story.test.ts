import { describe, expect, test } from 'vitest';
import { ledgerView } from '../../core/insight/ledger-state';
import { continueStory } from '../../core/insight/story';
import { eventsAfter } from '../../core/insight/trace';
import { explainError } from '../../core/present/errors';
import { wordEvent } from '../../core/present/events';
import { translator } from '../../core/present/language';
import { talliesOf, wordTally, wordWaiting } from '../../core/present/ledger';
import { plainText } from '../../core/present/phrase';
import { tellStory } from '../../core/present/story';
import { consumer, producer, queue, start } from '../run/labs';

const t = translator('en');
const NODES = ['rabbit@node1', 'rabbit@node2', 'rabbit@node3'];
const [node] = NODES;

const startQuorum = (clients) =>
  start({ nodes: NODES.map((name) => ({ name })), queues: [queue('q', { 'x-queue-type': 'quorum' })], clients });
const stepsOf = ({ run }) => tellStory(t, continueStory(null, 1, eventsAfter(run.world.trace, 0)).events)[0].steps;
const linesOf = (lab) => stepsOf(lab).map(({ text, details }) => [text, ...details].map(plainText).join(' / '));
const causesOf = ({ run }, outcome, vhost = '/') =>
  talliesOf(ledgerView(run.world.trace.ledger), outcome).map((tally) => plainText(wordTally(t, tally, vhost)));

function publishUntil(lab, type) {
  lab.wait(1000);
  lab.publish();
  for (let ms = 0; ms < 1000 && lab.events(type).length === 0; ms++) lab.wait(1);
}

describe('a story', () => {
  const FAULTS = [
    { type: 'node', node, action: 'kill' },
    { type: 'node', node, action: 'freeze' },
    { type: 'partition', nodes: [node] },
  ];

  test.each(FAULTS.flatMap((fault) => ['received', 'settled'].map((moment) => [fault, moment])))(
    'says why the queue took it back after %j, once it was %s',
    (fault, moment) => {
      const lab = startQuorum([producer(), consumer({ nodes: [node] })]);
      publishUntil(lab, moment);
      lab.input(fault);
      lab.wait(120_000);
      expect(linesOf(lab)).toContain(
        'q took it back / a node went down or out of reach before any ack from c took effect',
      );
    },
  );

  test('tells of a delivery that was taken back before it was sent, and ends the wait', () => {
    const lab = startQuorum([producer(), consumer(), consumer({ name: 'd', autostart: false })]);
    publishUntil(lab, 'logged');
    lab.input({ type: 'client-link', client: 'c', cut: true });
    lab.steer('d', 'start');
    lab.wait(120_000);
    expect(linesOf(lab)).toContainEqual(
      expect.stringMatching(/^q took it back \/ it had been assigned to c, but not yet sent/),
    );
    expect(linesOf(lab).at(-1)).toBe('d acked it / q got the ack for it');
    expect(stepsOf(lab).filter((step) => step.waitingSinceMs !== undefined)).toEqual([]);
  });

  test('shows that what arrives after a drop had been sent before it, and the ledger agrees', () => {
    const clients = [producer({ confirms: true, persistent: true }), consumer()];
    const lab = start({ profile: '3.13', queues: [queue('q', {}, { durable: false })], clients });
    publishUntil(lab, 'delivered');
    lab.node('kill');
    lab.wait(1000);
    expect(linesOf(lab).filter((line) => /^[qc] /.test(line))).toEqual([
      'q stored it / it did not have to wait',
      'q sent it to c / the queue’s only consumer; 1 of 1 prefetch slots was free',
      'q dropped it / q was not durable, and went down with the node',
      'c received it / it was already on its way, and could not be called back',
      'c was cut off before finishing it / no ack was sent',
    ]);
  });
});

describe('the ledger', () => {
  test.each([
    [{}, 'stopped at q: not kept, and never confirmed'],
    [{ resend: true }, 'not kept at q, but the publisher sent it again'],
    [{ outbox: {} }, 'not kept at q, but the publisher sent it again'],
  ])('says of an unconfirmed message from a producer with %j: %s', (fields, words) => {
    const lab = start({ clients: [producer({ confirms: true, persistent: true, ...fields })] });
    publishUntil(lab, 'routed');
    lab.node('kill');
    lab.node('start');
    lab.wait(60_000);
    expect(causesOf(lab, 'refused')).toEqual([words]);
    expect(lab.totals()).toMatchObject({ refused: 1, lost: 0 });
  });

  test('keeps the reason for a nack after the resending', () => {
    const queues = [queue('q', { 'x-max-length': 1, 'x-overflow': 'reject-publish' })];
    const lab = start({
      queues,
      clients: [producer({ confirms: true, resend: true }), consumer({ autostart: false })],
    });
    lab.publish(2);
    lab.wait(100);
    lab.steer('c', 'start');
    lab.wait(60_000);
    expect(causesOf(lab, 'refused')).toEqual(['q was full, so the broker nacked it, and the publisher sent it again']);
  });

  test('names the key of the target when the producer has none', () => {
    const lab = start({ clients: [producer(), consumer({ byHand: true, prefetch: 0 })] });
    lab.publish(2);
    lab.wait(100);
    for (const deliveryTag of [2, 1]) lab.input({ type: 'settle', client: 'c', deliveryTag, settlement: 'ack' });
    expect(causesOf(lab, 'reordered')).toEqual(['key q: processed from q after a later message']);
  });

  test.each([
    [26, [4], 'q0 has 4 ready; the rest are on their way, uncommitted or with consumers'],
    [26, [1, 4], 'q1 has the most ready: 4; the rest are in other queues, on their way, uncommitted or with consumers'],
    [4, [4], 'q0 has 4 ready'],
    [3, [4], 'q0 has the most ready, including copies that count as processed or dead-lettered'],
    [3, [0], 'on the way, uncommitted, in a queue or with a consumer'],
  ])('places %i waiting copies when the queues hold %j', (count, ready, words) => {
    const queues = ready.map((readyCount, at) => ({ name: `q${at}`, readyCount, isStream: false }));
    expect(plainText(wordWaiting(t, count, queues))).toBe(words);
  });
});

test('a shovel goes by its own name, and its loss names the other virtual host', () => {
  const value = { 'src-uri': 'amqp:///%2F', 'src-queue': 'q', 'dest-uri': 'amqp:///far' };
  const lab = start({
    vhosts: [{ name: '/' }, { name: 'far' }],
    parameters: [{ vhost: '/', component: 'shovel', name: 's', value }],
    clients: [producer()],
  });
  lab.publish();
  lab.wait(5000);
  const loss = 'no route from the default exchange, and not mandatory; last key q';
  expect(causesOf(lab, 'lost')).toEqual([`${loss} (in the virtual host far)`]);
  expect(causesOf(lab, 'lost', 'far')).toEqual([loss]);
  expect(linesOf(lab)).toContainEqual(expect.stringMatching(/^s published it to /));
});

test('an event tells the number of an entry from that of a message', () => {
  const lab = startQuorum([producer()]);
  publishUntil(lab, 'committed');
  const [{ index }] = lab.events('logged');
  const wordsOf = (kind) =>
    wordEvent(
      t,
      lab.events('signal').find((event) => event.kind === kind && event.index === index),
    );
  expect(plainText(wordsOf('append').text)).toContain(`message 1, which is entry ${index} in the log of q`);
  expect(plainText(wordsOf('appended').detail)).toContain('not a message’s number');
});

test('the advice on an alarm does not take a backlog for granted', () => {
  expect(explainError(t, 'connection.blocked').advice).toMatch(/^Clear the alarm on its node\. If a backlog limit/);
});
