import { describe, test } from 'vitest';
import { expectTranscript } from '../transcript';
import { SHUTDOWN, filled } from './openings';

const held = (handling) => `${filled(`partitionHandling=${handling}`)}
  policy ha ^[qr] ha-mode=all ha-sync-mode=automatic
  A@1 basic.consume q prefetch=1
  > A: basic.deliver m0
  B@2 basic.consume q prefetch=1
  > B: basic.deliver m1`;

/** Both sides confirm a publish to `q`, and declare a queue. */
const split = (handling) => `${held(handling)}
  partition 1
  > B: basic.deliver m0(R)
  A basic.publish q lone confirm
  > A: basic.ack lone
  B basic.publish q most confirm
  > B: basic.ack most
  A queue.declare a durable
  B queue.declare b durable`;

const noQueue = (name) => `channel.close 404 NOT_FOUND - no queue '${name}' in vhost '/'`;

describe('a partition that is ignored', () => {
  test('leaves each mirrored queue with a leader on both sides', () => {
    expectTranscript(`${held('ignore')}
      B queue.declare r durable
      partition 1
      > B: basic.deliver m0(R)
      mirrors q via=1
      > node1
      mirrors q via=2
      > node2 node3
      mirrors r via=1
      > node1
      mirrors r via=2
      > node2 node3
    `);
  });

  test('is listed only once the link is back, and is not healed by that', () => {
    expectTranscript(`${split('ignore')}
      partitions
      > node1 running
      > node2 running
      > node3 running
      heal
      advance 22s
      partitions
      > node1 running, apart from node2 node3
      > node2 running, apart from node1
      > node3 running, apart from node1
      C@1 queue.declare b passive
      > C: ${noQueue('b')}
    `);
  });

  test('costs the side that restarts what it confirmed and declared, but not its unmirrored queue', () => {
    expectTranscript(`${held('ignore')}
      A queue.declare plain durable
      A basic.publish plain p0
      partition 1
      > B: basic.deliver m0(R)
      A basic.publish q lone confirm
      > A: basic.ack lone
      A basic.publish plain p1
      > A: basic.ack p1
      A queue.declare a durable
      A basic.publish a a0
      > A: basic.ack a0
      heal
      watch dropped deleted
      restart 1
      > a: a0 dropped, split-brain
      > a deleted, split-brain
      > q: lone dropped, split-brain
      > A: ${SHUTDOWN}
      mirrors q via=1
      > node2 node3 node1
      B connection.close
      A drain q
      > m0(R) m1(R) m2(R)
      A drain plain
      > p0 p1
      A queue.declare a passive
      > A: ${noQueue('a')}
    `);
  });

  test('keeps neither a quorum queue nor an unmirrored one out of reach once the link is back', () => {
    expectTranscript(`${filled()}
      B@2 queue.declare r durable x-queue-type=quorum
      partition 1
      B basic.publish r most confirm
      > B: basic.ack most
      heal
      advance 10s
      A@1 basic.publish r after confirm
      > A: basic.ack after
      A drain r
      > most after
      B basic.publish q n0
      > B: basic.ack n0
      B drain q
      > m0 m1 m2 n0
    `);
  });

  test('lets both sides deliver a message, and the trace still tells one end for each copy', () => {
    expectTranscript(`${split('ignore')}
      watch revived
      B basic.ack m1 m0
      > B: basic.deliver m1(R)
      A basic.nack m0 requeue
      > q: m0 revived
      > A: basic.deliver m0(R)
    `);
  });
});

describe('under pause_minority', () => {
  test('a node goes on beside two that were only stopped', () => {
    expectTranscript(`${filled('partitionHandling=pause_minority')}
      stop 2
      stop 3
      A@1 drain q
      > m0 m1 m2
    `);
  });

  test('a frozen leader is replaced after a minute, and thaws into a partition without pausing', () => {
    expectTranscript(`${filled('partitionHandling=pause_minority')}
      policy ha q ha-mode=all ha-sync-mode=automatic
      freeze 1
      B@2 basic.publish q n0 confirm
      advance 55s
      advance 10s
      > B: basic.ack n0
      thaw 1
      partitions
      > node1 running, apart from node2 node3
      > node2 running, apart from node1
      > node3 running, apart from node1
      B queue.purge q
      > 4
    `);
  });

  test('the minority stops itself, and comes back as a mirror when the link does', () => {
    expectTranscript(`${held('pause_minority')}
      A basic.publish q n0 confirm
      > A: basic.ack n0
      partition 1
      > A: ${SHUTDOWN}
      > B: basic.deliver m0(R)
      partitions
      > node1 paused
      > node2 running
      > node3 running
      A connection.open
      > A: connection lost
      B basic.publish q n1 confirm
      > B: basic.ack n1
      heal
      partitions
      > node1 running
      > node2 running
      > node3 running
      mirrors q via=1
      > node2 node3 node1
      B connection.close
      A drain q
      > m0(R) m1(R) m2(R) n0(R) n1
    `);
  });

  test('a publish that the minority had yet to take is neither acked nor nacked, and is not in the queue', () => {
    expectTranscript(`${filled('partitionHandling=pause_minority')}
      policy ha q ha-mode=all ha-sync-mode=automatic
      A@1 basic.publish q n0 confirm
      > A: basic.ack n0
      A link delayMs=100
      A basic.publish q n1
      partition 1
      advance 1s
      > A: ${SHUTDOWN}
      heal
      B@1 drain q
      > m0(R) m1(R) m2(R) n0(R)
    `);
  });

  test('a node pauses when a second peer is killed, and resumes when one is back', () => {
    expectTranscript(`${filled('partitionHandling=pause_minority')}
      A@1 connection.open
      kill 2
      kill 3
      > A: ${SHUTDOWN}
      partitions
      > node1 paused
      > node2 killed
      > node3 killed
      start 3
      A drain q
      > m0 m1 m2
    `);
  });
});

describe('autoheal', () => {
  test.each([
    ['the side with more clients', 'C@2 connection.open'],
    ['the side with more nodes, if they have as many clients', '# One each.'],
  ])('keeps %s', (_winner, more) => {
    expectTranscript(`${split('autoheal')}
      ${more}
      heal
      > A: ${SHUTDOWN}
      B connection.close
      A drain q
      > m0(R) m1(R) m2(R) most
      A queue.declare a passive
      > A: ${noQueue('a')}
    `);
  });

  test('keeps a lone node that has more clients, and loses what the majority confirmed', () => {
    expectTranscript(`${split('autoheal')}
      C@1 connection.open
      watch dropped
      heal
      > q: most dropped, split-brain
      > B: ${SHUTDOWN}
      mirrors q
      > node1 node2 node3
      B drain q
      > m1(R) m2 lone
      losses
      > 1 lost, split-brain
      B queue.declare b passive
      > B: ${noQueue('b')}
    `);
  });
});
