import { describe, test } from 'vitest';
import { expectTranscript as expectOnProfile } from './transcript';

const SHUTDOWN = "connection.close 320 CONNECTION_FORCED - broker forced connection closure with reason 'shutdown'";
const noQueue = (name) => `channel.close 404 NOT_FOUND - no queue '${name}' in vhost '<vhost>'`;

function expectTranscript(text, profiles = ['4.2', '3.13']) {
  for (const profile of profiles) expectOnProfile(text, { profile });
}

describe.each([
  ['stop', SHUTDOWN],
  ['kill', 'connection.lost'],
])('after a %s', (fault, farewell) => {
  const restart = `node.${fault}
    > A ${farewell}
    node.start`;
  // After a crash a classic queue cannot know what it had delivered.
  const unsure = fault === 'kill' ? '(R)' : '';

  test('a durable exchange, a durable queue and their binding are kept', () => {
    expectTranscript(`
      exchange.declare events fanout durable
      queue.declare orders durable
      queue.bind orders events
      ${restart}
      basic.publish key m1 exchange=events
      drain orders
      > m1
    `);
  });

  const transientExchange = `
      exchange.declare events fanout
      queue.declare orders durable
      queue.bind orders events
      ${restart}`;

  test('4.2 keeps a transient exchange and its binding', () => {
    expectTranscript(
      `${transientExchange}
      basic.publish key m1 exchange=events
      drain orders
      > m1`,
      ['4.2'],
    );
  });

  test('3.13 loses a transient exchange, and declaring it again does not restore its binding', () => {
    expectTranscript(
      `${transientExchange}
      exchange.declare events fanout passive
      > A1 channel.close 404 NOT_FOUND - no exchange 'events' in vhost '<vhost>'
      exchange.declare events fanout
      basic.publish key m1 exchange=events
      drain orders
      > nothing`,
      ['3.13'],
    );
  });

  test('a transient queue is gone with its bindings and messages, and so is a durable exclusive one', () => {
    expectTranscript(`
      queue.declare scratch
      queue.declare mine durable exclusive
      queue.bind scratch amq.fanout
      basic.publish scratch m1 persistent
      ${restart}
      queue.declare scratch passive
      > A1 ${noQueue('scratch')}
      queue.declare mine passive
      > A1 ${noQueue('mine')}
      queue.declare scratch
      basic.publish key m2 exchange=amq.fanout
      drain scratch
      > nothing
    `);
  });

  test('a durable classic queue keeps its persistent messages, the unacked ones in their old place', () => {
    expectTranscript(`
      exchange.declare events fanout
      queue.declare orders durable
      queue.bind orders events
      basic.publish orders acked persistent
      basic.publish orders held persistent
      basic.publish orders transient
      basic.publish key waiting persistent exchange=events
      basic.get orders
      > acked
      basic.get orders
      > held
      basic.ack 1
      wait 3000
      ${restart}
      drain orders
      > held(R) waiting${unsure}
    `);
  });

  test('a quorum queue keeps either delivery mode, with the unacked messages first and counted', () => {
    expectTranscript(`
      queue.declare orders durable x-queue-type=quorum
      basic.publish orders acked
      basic.publish orders held
      basic.publish orders transient
      basic.publish orders persistent persistent
      basic.get orders
      > acked
      basic.get orders
      > held
      basic.ack 1
      wait 3000
      ${restart}
      drain orders
      > held(R, count 1) transient persistent
    `);
  });

  test('a stream keeps either delivery mode, at the same offsets', () => {
    expectTranscript(`
      queue.declare log durable x-queue-type=stream
      basic.publish log m0
      basic.publish log m1 persistent
      ${restart}
      basic.publish log m2
      basic.qos 10
      basic.consume log x-stream-offset=first
      > A1 basic.deliver m0@0
      > A1 basic.deliver m1@1
      > A1 basic.deliver m2@2
    `);
  });

  test('a durable auto-delete queue that never had a consumer is kept', () => {
    expectTranscript(`
      queue.declare orders durable autoDelete
      ${restart}
      drain orders
      > nothing
    `);
  });

  test(`a durable auto-delete queue with a consumer is ${fault === 'stop' ? 'deleted' : 'kept'}`, () => {
    expectTranscript(`
      queue.declare orders durable autoDelete
      basic.consume orders
      basic.publish orders m1 persistent
      > A1 basic.deliver m1
      wait 3000
      ${restart}
      drain orders
      > ${fault === 'stop' ? `A1 ${noQueue('orders')}` : 'm1(R)'}
    `);
  });

  test('a TTL goes on running while the node is down', () => {
    expectTranscript(`
      queue.declare dead durable
      queue.declare orders durable x-message-ttl=5000 x-dead-letter-exchange= x-dead-letter-routing-key=dead
      basic.publish orders m1 persistent
      wait 1000
      node.${fault}
      > A ${farewell}
      wait 9000
      node.start
      drain dead
      > m1
    `);
  });

  test('nobody can connect until the node starts', () => {
    expectTranscript(`
      node.${fault}
      connection.open
      > A connection.lost
      node.start
      connection.open
    `);
  });
});

describe('a kill straight after publishing', () => {
  test.each([
    ['classic', 'm1(R)'],
    ['quorum', 'm1'],
  ])('spares what a %s queue has confirmed', (type, survivor) => {
    expectTranscript(`
      queue.declare orders durable x-queue-type=${type}
      confirm.select
      basic.publish orders m1 persistent
      > A1 basic.ack 1
      node.kill
      > A connection.lost
      node.start
      drain orders
      > ${survivor}
    `);
  });

  test('loses a persistent message that nobody waited for', () => {
    expectTranscript(`
      queue.declare orders durable
      basic.publish orders m1 persistent
      node.kill
      > A connection.lost
      node.start
      drain orders
      > nothing
    `);
  });
});
