import { describe, test } from 'vitest';
import { atPace, filled } from './quorum-openings';
import { expectTranscript } from './transcript';

const SHUTDOWN = "connection.close 320 CONNECTION_FORCED - broker forced connection closure with reason 'shutdown'";
const many = (count) => Array.from({ length: count }, (_, n) => `m${n}`).join(' ');

test('a publish is confirmed only when a majority has it', () => {
  expectTranscript(`${atPace}
    watch committed
    P basic.publish q m0 confirm
    advance 399ms
    logs q
    > node1, term 1: new-term (enqueue)
    > node2, term 1: new-term (enqueue)
    > node3, term 1: new-term (enqueue)
    advance 1ms
    > q: m0 committed on node1, node2
    advance 100ms
    > P: basic.ack m0
  `);
});

describe.each([
  ['stop', SHUTDOWN],
  ['kill', 'connection lost'],
])('after a %s of its leader, a quorum queue', (fault, farewell) => {
  test('keeps the consumer on another node and its tags, and gives it what the lost one held', () => {
    expectTranscript(`${filled(many(6))}
      A@2 basic.consume q prefetch=2
      > A: basic.deliver m0
      > A: basic.deliver m1
      B@1 basic.consume q prefetch=2
      > B: basic.deliver m2
      > B: basic.deliver m3
      ${fault} 1
      > B: ${farewell}
      advance 1s
      A basic.ack m0 m1
      > A: basic.deliver m2(R, count 1)
      > A: basic.deliver m3(R, count 1)
      A drain q
      > m4 m5
    `);
  });

  test('confirms what was published meanwhile, in order, and takes the old leader back as a follower', () => {
    expectTranscript(`${filled('m0')}
      ${fault} 1
      P@3 basic.publish q m1 m2 confirm
      advance 200ms
      > P: basic.ack m1
      > P: basic.ack m2
      start 1
      advance 60s
      where q
      > q: running, node1 follower, node2 follower, node3 leader
      A@1 drain q
      > m0 m1 m2
    `);
  });
});

test.each([
  ['before it had sent the entry', 250],
  ['after its followers had the entry', 350],
])('a publish is taken once when the leader dies %s', (_when, afterMs) => {
  expectTranscript(`${atPace}
    P connection.close
    Q@3 basic.publish q m0 confirm
    advance ${afterMs}ms
    kill 1
    advance 5s
    > Q: basic.ack m0
    A@2 basic.consume q
    > A: no answer to basic.consume
    advance 5s
    > A: basic.consume-ok
    > A: basic.deliver m0
  `);
});

test('without a majority it answers nothing and cancels nobody, and catches up when a member is back', () => {
  expectTranscript(`${filled('m0 m1')}
    A@1 basic.consume q prefetch=1
    > A: basic.deliver m0
    kill 2 3
    A basic.ack m0
    P@1 basic.publish q n0 confirm
    G@1 basic.get q
    > G: no answer to basic.get
    C@1 basic.consume q
    > C: no answer to basic.consume
    advance 60s
    where q
    > q: minority, node1 leader, node2 away, node3 away
    start 2
    > A: basic.deliver m1
    > C: basic.consume-ok
    > G: basic.get-ok n0
    > P: basic.ack n0
  `);
});

test('in a partition the majority goes on, and the minority’s publish is taken once after healing', () => {
  expectTranscript(`${filled('m0')}
    P@1 basic.publish q m1
    A@1 basic.consume q prefetch=1
    > A: basic.deliver m0
    B@2 basic.consume q prefetch=1
    > B: basic.deliver m1
    watch role overwritten resent
    partition 1
    P@1 basic.publish q minority confirm
    Q@2 basic.publish q majority confirm
    advance 200ms
    > q: node3 leads term 2
    > q: majority resent to node3
    > Q: basic.ack majority
    # A still holds m0, and is told nothing.
    C@3 basic.consume q prefetch=1
    > C: basic.deliver m0(R, count 1)
    where q
    > q: running, node1 leader, node2 follower, node3 leader
    advance 33s
    heal
    > q: minority resent to node3
    > q: minority overwritten on node1
    > A: basic.deliver majority
    > P: basic.ack minority
    where q
    > q: running, node1 follower, node2 follower, node3 leader
    A basic.ack m0
    C connection.close
    Q drain q
    > m0(R, count 2) minority
  `);
});

test('a frozen leader is replaced after some seconds, and what its consumer holds comes back after a minute', () => {
  expectTranscript(`${filled('m0')}
    A@1 basic.consume q prefetch=1
    > A: basic.deliver m0
    B@3 basic.consume q
    freeze 1
    P@2 basic.publish q m1 confirm
    advance 5.9s
    advance 0.4s
    > B: basic.deliver m1
    > P: basic.ack m1
    advance 57s
    advance 1s
    > B: basic.deliver m0(R, count 1)
    thaw 1
    where q
    > q: running, node1 follower, node2 follower, node3 leader
    # A was not cancelled.
    B basic.cancel q
    P basic.publish q m2
    > A: basic.deliver m2
    > P: basic.ack m2
  `);
});

test('a late ack does not settle the same message’s next delivery', () => {
  expectTranscript(`${filled('m0')}
    A@2 basic.consume q prefetch=1
    > A: basic.deliver m0
    partition 2
    A basic.ack m0
    heal
    > A: basic.deliver m0(R, count 1)
    A connection.close
    B@1 drain q
    > m0(R, count 2)
  `);
});

test('a frozen node’s consumer does not get what the queue has taken back meanwhile', () => {
  expectTranscript(`${filled('')}
    A@3 basic.consume q
    freeze 3
    P@1 basic.publish q m0
    partition 3
    P drain q
    > m0(R, count 1)
    thaw 3
  `);
});

test('what a leader commits as it thaws is confirmed, though it was cut off meanwhile', () => {
  expectTranscript(`${atPace}
    Q@3 basic.publish q m0 confirm
    advance 350ms
    freeze 1
    advance 100ms
    partition 3
    thaw 1
    heal
    advance 1s
    > Q: basic.ack m0
  `);
});

test('a single active consumer that is cut off makes way, and waits its turn when it is back', () => {
  expectTranscript(`${filled('m0', ' x-single-active-consumer=true')}
    A@2 basic.consume q
    > A: basic.deliver m0
    B@3 basic.consume q
    partition 2
    > B: basic.deliver m0(R, count 1)
    heal
    B connection.close
    > A: basic.deliver m0(R, count 2)
  `);
});
