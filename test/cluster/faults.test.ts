import { describe, expect, test } from 'vitest';
import { hashRun } from '../../core/run/report';
import { Stage } from './stage';
import { expectTranscript, play } from './transcript';

const SHUTDOWN = "connection.close 320 CONNECTION_FORCED - broker forced connection closure with reason 'shutdown'";

describe('a frozen node', () => {
  const frozen = `
    cluster 3
    A@1 queue.declare q durable
    A basic.publish q m0 m1
    B@2 basic.consume q prefetch=1
    > B: basic.deliver m0
    freeze 1`;

  test('only delays things, if it thaws within a minute', () => {
    expectTranscript(`${frozen}
      B basic.ack m0
      C@3 basic.publish q m2 confirm
      A queue.declare q passive
      > A: no answer to queue.declare
      advance 50s
      thaw 1
      > A: queue.declare-ok 1
      > B: basic.deliver m1
      > C: basic.ack m2
      advance 60s
    `);
  });

  test('is given up after that, and may still take a publish that was nacked', () => {
    expectTranscript(`${frozen}
      C@3 basic.publish q m2 confirm
      advance 63s
      advance 2s
      > B: basic.cancel
      > C: basic.nack m2
      thaw 1
      C drain q
      > m0(R) m1 m2
    `);
  });

  test('loses what was waiting for it when it is killed, and cannot be stopped', () => {
    expectTranscript(`${frozen}
      watch dropped
      C@3 basic.publish q m2 confirm
      stop 1
      advance 1s
      kill 1
      > q: m2 dropped, node-down
      > A: connection lost
      > B: basic.cancel
      > C: basic.nack m2
    `);
  });
});

test('a classic queue takes back what a consumer on a lost node held, and ignores its late ack', () => {
  expectTranscript(`
    cluster 3
    A@1 queue.declare q durable
    A basic.publish q m0
    B@2 basic.consume q
    > B: basic.deliver m0
    partition 2
    > B: basic.cancel
    A basic.get q
    > m0(R)
    heal
    B basic.ack m0
    A basic.nack m0 requeue
    B drain q
    > m0(R)
  `);
});

test('a restart keeps the disk, and a wipe keeps only the definitions that the peers have', () => {
  expectTranscript(`
    cluster 3
    watch dropped
    A@1 queue.declare q durable
    A basic.publish q m0
    restart 1
    > A: ${SHUTDOWN}
    B@2 queue.declare q passive
    wipe 1
    > q: m0 dropped, disk-lost
    start 1
    B drain q
    > nothing
  `);
});

test('a node alone loses its definitions with its disk', () => {
  expectTranscript(`
    cluster 1
    watch deleted
    exchange.declare x fanout durable
    queue.declare q durable
    wipe 1
    > q deleted, disk-lost
    > x deleted, disk-lost
    > A: connection lost
  `);
});

test('a node that joins has the definitions, and one that is removed takes its queues along', () => {
  expectTranscript(`
    cluster 1
    watch deleted dropped
    A@1 queue.declare old durable
    add 2
    B@2 basic.publish old m0 confirm
    > B: basic.ack m0
    B queue.declare new durable
    remove 1
    > old: m0 dropped, queue-deleted
    > old deleted, node-removed
    > A: ${SHUTDOWN}
    where new
    > new: running, node2 home
    B queue.declare old durable
  `);
});

describe('an alarm', () => {
  test('blocks the connections that publish, on every node, and lets consumers go on', () => {
    expectTranscript(`
      cluster 3
      A@1 queue.declare q durable
      A basic.publish q m0 confirm
      > A: basic.ack m0
      alarm 3 memory on
      A basic.publish q m1
      > A: connection.blocked low on memory
      B@2 basic.consume q
      > B: basic.deliver m0
      alarm 2 disk on
      alarm 3 memory off
      advance 100s
      alarm 2 disk off
      > A: connection.unblocked
      > A: basic.ack m1
      > B: basic.deliver m1
    `);
  });

  test('holds up the acks of a connection that also publishes', () => {
    expectTranscript(`
      cluster 1
      queue.declare q
      basic.publish q m0 m1
      basic.consume q prefetch=1
      > A: basic.deliver m0
      alarm 1 disk on
      basic.publish q m2
      > A: connection.blocked low on disk
      basic.ack m0
      alarm 1 disk off
      > A: connection.unblocked
      > A: basic.deliver m1
    `);
  });

  test.each(['kill 3', 'partition 3'])('ends for the others with %s', (fault) => {
    expectTranscript(`
      cluster 3
      alarm 3 memory on
      A@1 basic.publish nowhere m0
      > A: connection.blocked low on memory
      ${fault}
      > A: connection.unblocked
    `);
  });

  test('is raised for as long as the backlog is over its limit', () => {
    expectTranscript(`
      cluster 1 nodes=[{"name":"rabbit@node1","backlogLimit":{"messages":2}}]
      watch alarm
      A queue.declare q
      A basic.publish q m0 m1
      A basic.publish q m2
      > node1 memory alarm raised
      A basic.publish q m3
      > A: connection.blocked low on memory
      B queue.purge q
      > node1 memory alarm cleared
      > A: connection.unblocked
      > 3
      B drain q
      > m3
    `);
  });
});

describe('the link of a client', () => {
  test('delays each frame both ways when it is slow', () => {
    expectTranscript(`
      cluster 1
      A queue.declare q
      A basic.publish q m0 confirm
      > A: basic.ack m0
      A link delayMs=500
      A basic.publish q m1
      advance 999ms
      advance 1ms
      > A: basic.ack m1
    `);
  });

  test('loses what is on its way when it is cut, and lets nobody connect until it is sound', () => {
    expectTranscript(`
      cluster 1 paceMs=100
      watch discarded
      A queue.declare q durable
      A basic.consume q
      A basic.publish q m0
      advance 1s
      > A: basic.deliver m0
      A basic.ack m0
      A basic.publish q m1
      A link cut
      > A: connection lost
      advance 1s
      > m1 discarded, link-cut
      A connection.open
      > A: connection lost
      A link sound
      A basic.consume q
      advance 1s
      > A: basic.deliver m0(R)
    `);
  });
});

describe('a scripted fault', () => {
  const at = (atMs, action) => ({ atMs, fault: { type: 'node', node: 'rabbit@node2', action } });
  function opened(faults) {
    const stage = new Stage({ faults, definitions: { queues: [{ name: 'q' }] } });
    play(stage, 'cluster 3');
    play(stage, 'watch node');
    return stage;
  }

  test('strikes at its time, and in the order of the list', () => {
    const stage = opened([at(2000, 'start'), at(1000, 'kill'), at(2000, 'freeze')]);
    expect(play(stage, 'advance 999ms')).toEqual([]);
    expect(play(stage, 'advance 1ms')).toEqual(['node2 killed']);
    expect(play(stage, 'advance 1s')).toEqual(['node2 started', 'node2 frozen']);
  });

  test('follows the edits of the lab, but never strikes in the past', () => {
    const stage = opened([at(1000, 'kill'), at(3000, 'kill')]);
    play(stage, 'advance 500ms');
    stage.edit({ faults: [at(100, 'kill'), at(2000, 'stop')] });
    expect(play(stage, 'advance 5s')).toEqual(['node2 stopped']);
  });

  test('gives the same run however the clock is stepped', () => {
    const [whole, stepped] = [0, 1].map(() => opened([at(1000, 'kill'), at(1500, 'start')]));
    play(whole, 'advance 3s');
    for (let step = 0; step < 6; step++) play(stepped, 'advance 500ms');
    expect(hashRun(stepped.run)).toBe(hashRun(whole.run));
  });
});
