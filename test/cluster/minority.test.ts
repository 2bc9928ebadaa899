import { test } from 'vitest';
import { expectTranscript } from './transcript';

const declared = (type) => `
  cluster 3
  S@1 queue.declare q durable x-queue-type=${type}
  S queue.declare local durable
  S queue.bind q amq.fanout
  S queue.bind local amq.fanout`;

test('a channel gives up its first publish to a quorum queue after 65 s, and other queues get their copies', () => {
  expectTranscript(`${declared('quorum')}
    watch dropped
    kill 2 3
    P@1 basic.publish key m0 m1 exchange=amq.fanout confirm
    advance 64s
    advance 1s
    > q: m0 dropped, no-majority
    > P: basic.nack m0
    advance 62s
    start 2
    > P: basic.ack m1
    S drain q
    > m1
    S drain local
    > m0 m1
  `);
});

test.each(['quorum', 'stream'])('a channel that has published to a %s before waits for as long as it takes', (type) => {
  expectTranscript(`${declared(type)}
    P@1 basic.publish q m0 confirm
    > P: basic.ack m0
    kill 2 3
    P basic.publish q m1
    advance 600s
    start 2
    > P: basic.ack m1
  `);
});

test('a first publish to a stream closes the connection after 30 s', () => {
  expectTranscript(`${declared('stream')}
    watch discarded
    kill 2 3
    P@1 basic.publish q m0
    advance 29s
    advance 1s
    > m0 discarded, channel-error
    > P: connection.close 506 RESOURCE_ERROR - Stream coordinator unavailable for queue 'q' in vhost '/'
  `);
});

test('a publish that waits is lost with its node', () => {
  expectTranscript(`${declared('quorum')}
    S connection.close
    watch discarded
    kill 2 3
    P@1 basic.publish q m0
    kill 1
    > m0 discarded, node-down
    > P: connection lost
  `);
});
