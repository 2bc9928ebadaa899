import { expect, test } from 'vitest';
import { explainError } from '../../core/present/errors';
import { translator } from '../../core/present/language';
import { binding, consumer, exchange, producer, queue, start } from '../run/labs';

const t = translator('en');

const policy = (fields) => ({ policies: [{ name: 'p', pattern: '.*', definition: { 'max-length': 1 }, ...fields }] });
const quorum = { 'x-queue-type': 'quorum' };
const stream = [queue('q', { 'x-queue-type': 'stream' })];

// The texts come from the broker itself, so an explanation cannot drift away from them.
test.each([
  ['noExchange', { clients: [producer({ targets: [{ exchange: 'x' }] })] }],
  ['noQueue', { clients: [consumer({ queues: ['other'] })] }],
  ['argumentOfOtherType', { queues: [queue('q', { ...quorum, 'x-max-priority': 5 })] }],
  ['temporaryReplicated', { queues: [queue('q', quorum, { auto_delete: true })] }],
  ['invalidArgument', { queues: [queue('q', { 'x-message-ttl': '5' })] }],
  ['invalidArgument', { bindings: [{ ...binding('amq.match', 'q'), arguments: { 'x-match': 'some' } }] }],
  ['exchangeType', { exchanges: [exchange('x', 'x-delayed-message')] }],
  [
    'internalExchange',
    { exchanges: [exchange('x', 'fanout', { internal: true })], clients: [producer({ targets: [{ exchange: 'x' }] })] },
  ],
  ['exclusiveConsumer', { clients: [consumer({ exclusive: true }), consumer({ name: 'd' })] }],
  [
    'ackTimeout',
    { queues: [queue('q', { 'x-consumer-timeout': 1000 })], clients: [producer(), consumer({ byHand: true })] },
  ],
  ['expiration', { clients: [producer({ properties: { expiration: 'soon' } })] }],
  ['stream', { queues: stream, clients: [consumer({ prefetch: 0 })] }],
  ['stream', { queues: stream, clients: [consumer({ mode: 'poll' })] }],
  ['emptyPolicy', policy({ definition: {} })],
  ['pattern', policy({ pattern: '(' })],
  ['policy', policy({ definition: { 'x-max-length': 1 } })],
])('explains %s, case %#', (id, fields) => {
  const lab = start(fields);
  lab.publish();
  lab.wait(130_000);
  const text = lab.events('refused')[0]?.reason ?? lab.events('closed')[0].replyText;
  expect(explainError(t, text).meaning, text).toBe(t(`insight.error.${id}.meaning`));
});

test('a name in the text does not change what the text means', () => {
  const text = "NOT_FOUND - no queue 'no exchange ' in vhost '/'";
  expect(explainError(t, text).meaning).toBe(t('insight.error.noQueue.meaning'));
});

test('a text that is not known still gets advice', () => {
  expect(explainError(t, 'INTERNAL_ERROR').advice).toBe('Change what the text names, or undo the last edit.');
});
