import { describe, test } from 'vitest';
import { expectTranscript } from './transcript';

const SHUTDOWN = "connection.close 320 CONNECTION_FORCED - broker forced connection closure with reason 'shutdown'";
const STOPPED = "channel.close 404 NOT_FOUND - queue 'q' in vhost '/' process is stopped by supervisor";
const NO_QUEUE = "channel.close 404 NOT_FOUND - no queue 'q' in vhost '/'";

const filled = `
  cluster 3
  A@1 queue.declare q durable
  A basic.publish q m0 m1 m2 m3 m4
  A basic.publish q m5 transient
  A connection.close
  advance 1s`;

const CALLS = ['queue.declare q durable', 'queue.declare q passive', 'basic.consume q', 'basic.get q', 'queue.purge q'];

describe.each(['stop', 'kill'])('after a %s of its home node, a classic queue', (fault) => {
  const unsure = fault === 'kill' ? '(R)' : '';

  test('cancels a consumer on another node, which does not resume, and comes back with its persistent messages', () => {
    expectTranscript(`${filled}
      B@2 basic.consume q prefetch=2
      > B: basic.deliver m0
      > B: basic.deliver m1
      ${fault} 1
      > B: basic.cancel
      B basic.ack m0
      where q
      > q: down, node1 away
      believed q
      > q: ${fault === 'stop' ? 'stopped' : 'live'}
      start 1
      B basic.ack m1
      C@2 drain q
      > m0(R) m1(R) m2${unsure} m3${unsure} m4${unsure}
    `);
  });

  test.each(CALLS)(`${fault === 'stop' ? 'refuses' : 'does not answer'} %s`, (call) => {
    expectTranscript(`${filled}
      ${fault} 1
      B@2 ${call}
      > B: ${fault === 'stop' ? STOPPED : `no answer to ${call.split(' ')[0]}`}
      advance 15s
    `);
  });

  test('swallows a publish, mandatory or not, and nacks it if confirms are on', () => {
    expectTranscript(`${filled}
      ${fault} 1
      B@2 basic.publish q n0
      B basic.publish q n1 mandatory
      B basic.publish q n2 confirm
      > B: basic.nack n2
      B basic.publish q n3 confirm mandatory
      > B: basic.nack n3
    `);
  });

  test('that is transient keeps its name', () => {
    expectTranscript(`
      cluster 3
      A@1 queue.declare q
      A connection.close
      ${fault} 1
      B@2 queue.declare q
      > B: ${fault === 'stop' ? STOPPED : 'no answer to queue.declare'}
      C@2 basic.publish q m0 confirm
      > C: basic.nack m0
      advance 15s
    `);
  });

  test('that is transient is gone when the node returns', () => {
    expectTranscript(`
      cluster 3
      B@1 queue.declare q
      B connection.close
      ${fault} 1
      start 1
      A@2 queue.declare q passive
      > A: ${NO_QUEUE}
    `);
  });
});

test('a purge that waits for a killed node runs when it returns', () => {
  expectTranscript(`${filled}
    kill 1
    B@2 queue.purge q
    > B: no answer to queue.purge
    advance 12s
    start 1
    > B: queue.purge-ok 5
    B drain q
    > nothing
  `);
});

describe('an exclusive queue', () => {
  const owned = `
    cluster 3
    A@1 queue.declare q exclusive
    A queue.bind q amq.fanout`;

  test('goes with its binding when its node stops', () => {
    expectTranscript(`${owned}
      stop 1
      > A: ${SHUTDOWN}
      B@2 queue.declare q passive
      > B: ${NO_QUEUE}
      B basic.publish key m0 exchange=amq.fanout mandatory confirm
      > B: basic.return 312 m0
      > B: basic.ack m0
      B queue.declare q exclusive
    `);
  });

  test('lingers when its node is killed', () => {
    expectTranscript(`${owned}
      kill 1
      > A: connection lost
      B@2 basic.publish key m0 exchange=amq.fanout mandatory confirm
      > B: basic.nack m0
      C@2 queue.declare q passive
      > C: no answer to queue.declare
      advance 15s
      B queue.declare q exclusive
      > B: channel.close 405 RESOURCE_LOCKED - cannot obtain exclusive access to locked queue 'q' in vhost '/'. It could be originally declared on another connection or the exclusive property value does not match that of the original declaration.
      start 1
      > C: ${NO_QUEUE}
      B queue.declare q exclusive
    `);
  });

  test('survives a partition on the minority side', () => {
    expectTranscript(`${owned}
      partition 1
      advance 33s
      heal
      B@2 basic.publish key m0 exchange=amq.fanout
      A drain q
      > m0
    `);
  });
});

test('a classic queue across a partition nacks publishes and does not answer', () => {
  expectTranscript(`${filled}
    partition 1
    B@2 basic.publish q n0 confirm
    > B: basic.nack n0
    B queue.declare q passive
    > B: no answer to queue.declare
    advance 15s
    heal
    > B: queue.declare-ok 6
  `);
});
