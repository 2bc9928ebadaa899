import { test } from 'vitest';
import { expectTranscript } from './transcript';

const declared = (options = '', nodes = 3) => `cluster ${nodes}
  S@1 queue.declare s durable x-queue-type=stream${options}
  S connection.close`;

test.each(['stop', 'kill'])(
  'after a %s of the writer a replica takes over, and readers go on at the next offset',
  (fault) => {
    expectTranscript(`${declared()}
    A@2 basic.consume s prefetch=10
    P@3 basic.publish s m0 confirm
    > A: basic.deliver m0@0
    > P: basic.ack m0
    ${fault} 1
    P basic.publish s m1 m2
    advance 500ms
    > A: basic.deliver m1@1
    > A: basic.deliver m2@2
    > P: basic.ack m1
    > P: basic.ack m2
    start 1
    advance 60s
    where s
    > s: running, node1 replica, node2 replica, node3 writer
    logs s
    > node1, term 2: new-term enqueue new-term enqueue enqueue
    > node2, term 2: new-term enqueue new-term enqueue enqueue
    > node3, term 2: new-term enqueue new-term enqueue enqueue
    B@1 basic.consume s prefetch=10 x-stream-offset=1
    > B: basic.deliver m1@1
    > B: basic.deliver m2@2
  `);
  },
);

test('a stream has a replica on every node, and a consumer needs one on its own', () => {
  expectTranscript(`${declared('', 4)}
    add 5
    where s
    > s: running, node1 writer, node2 replica, node3 replica, node4 replica
    A@5 basic.publish s m0
    A basic.consume s prefetch=1
    > A: channel.close 406 PRECONDITION_FAILED - stream queue 's' in vhost '/' does not have a running replica on the local node
    add-member s 5
    A basic.consume s prefetch=1 x-stream-offset=first
    > A: basic.deliver m0@0
    delete-member s 5
    > A: basic.cancel
  `);
});

test('nobody reads what a writer took in the minority, and it gets its offset only after healing', () => {
  expectTranscript(`${declared()}
    A@1 basic.consume s prefetch=10
    P@1 basic.publish s m0 confirm
    > A: basic.deliver m0@0
    > P: basic.ack m0
    partition 1
    P basic.publish s minority
    Q@2 basic.publish s majority
    advance 10s
    heal
    > A: basic.deliver majority@1
    > A: basic.deliver minority@2
    > P: basic.ack minority
  `);
});

test('retention removes the same segments on every replica, and is recorded once', () => {
  expectTranscript(`${declared(' x-stream-max-segment-size-bytes=200 x-max-length-bytes=300')}
    watch dropped
    kill 3
    P@1 basic.publish s m0 m1 m2 m3 m4
    > s: m0 dropped, retention
    > s: m1 dropped, retention
    start 3
    A@3 basic.consume s prefetch=10 x-stream-offset=first
    > A: basic.deliver m2@3
    > A: basic.deliver m3@4
    > A: basic.deliver m4@6
  `);
});

test('a reader that keeps up gets a message that retention removes at once', () => {
  expectTranscript(`${declared(' x-stream-max-segment-size-bytes=100 x-max-length-bytes=100')}
    A@1 basic.consume s prefetch=10
    watch delivered dropped
    A basic.publish s m0
    > s: m0 delivered to A
    > s: m0 dropped, retention
    > A: basic.deliver m0@0
  `);
});

test('a stream has as many members as it asks for, and hands its writing to a replica on request', () => {
  expectTranscript(`${declared(' x-initial-cluster-size=2')}
    P@3 basic.publish s m0
    transfer-leader s 2
    P basic.publish s m1
    where s
    > s: running, node1 replica, node2 writer
    A@2 basic.consume s prefetch=10 x-stream-offset=first
    > A: basic.deliver m0@0
    > A: basic.deliver m1@1
  `);
});
