import { describe, test } from 'vitest';
import { QUORUM, filled } from './quorum-openings';
import { expectTranscript } from './transcript';

const many = (count) => Array.from({ length: count }, (_, n) => `m${n}`).join(' ');

test('a new leader expires what the old one had a timer for, once', () => {
  expectTranscript(`${filled('m0', ' x-message-ttl=5000')}
    watch dropped
    partition 1
    advance 10s
    > q: m0 dropped, expired
    heal
  `);
});

test('a policy that changes while a member is away takes effect there at the same place in the log', () => {
  expectTranscript(`${filled('m0')}
    kill 3
    P@2 basic.publish q m1 m2
    P basic.get q noAck
    > m0
    policy short q max-length=1
    policy short
    start 3
    transfer-leader q 3
    P drain q
    > m2
  `);
});

test('a member that was away for long catches up from a snapshot, and can lead', () => {
  expectTranscript(`${filled('first')}
    kill 3
    P@2 basic.publish q ${many(150)}
    start 3
    transfer-leader q 3
    kill 1
    P drain q
    > first ${many(150)}
  `);
});

describe('a node that has lost its disk', () => {
  test('joins as a new member, and gets every message back', () => {
    expectTranscript(`${filled('m0 m1')}
      watch member
      wipe 3
      start 3
      > q: node3 removed
      > q: node3 added
      transfer-leader q 3
      A@3 drain q
      > m0 m1
    `);
  });

  test('has no vote, so it cannot help to elect a member that lacks a confirmed message', () => {
    expectTranscript(`${filled('m0')}
      kill 3
      P@2 basic.publish q m1 confirm
      > P: basic.ack m1
      wipe 2
      > P: connection lost
      kill 1
      start 2 3
      advance 60s
      where q
      > q: minority, node1 away, node2 follower, node3 follower
      start 1
      advance 10s
      A@3 drain q
      > m0 m1
    `);
  });

  test('takes the messages with it if it had the only member', () => {
    expectTranscript(`${filled('m0', ' x-quorum-initial-group-size=1')}
      watch dropped
      wipe 1
      > q: m0 dropped, disk-lost
      start 1
      P@2 basic.publish q m1
      P drain q
      > m1
    `);
  });
});

describe('at-least-once dead-lettering', () => {
  const keeping = `cluster 3 paceMs=100
    S@1 queue.declare q ${QUORUM} x-overflow=reject-publish x-dead-letter-strategy=at-least-once x-dead-letter-exchange=amq.fanout x-message-ttl=1000`;

  test('keeps a letter while the home of its target is down', () => {
    expectTranscript(`${keeping}
      T@3 queue.declare dead durable
      T queue.bind dead amq.fanout
      T connection.close
      stop 3
      S basic.publish q m0
      advance 10s
      start 3
      A@2 basic.consume dead
      advance 180s
      > A: basic.deliver m0
    `);
  });

  test.each([1250, 1450, 1550, 1650, 1750, 1850, 1950])(
    'delivers it once if the leader dies after %i ms',
    (afterMs) => {
      expectTranscript(`${keeping}
      S queue.declare dead ${QUORUM}
      S queue.bind dead amq.fanout
      S basic.publish q m0
      advance ${afterMs}ms
      kill 1
      > S: connection lost
      advance 200s
      A@2 basic.consume dead
      > A: no answer to basic.consume
      advance 200s
      > A: basic.consume-ok
      > A: basic.deliver m0
    `);
    },
  );
});
