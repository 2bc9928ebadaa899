import { describe, expect, test } from 'vitest';
import { Stage } from '../stage';
import { expectTranscript, play } from '../transcript';
import { CLUSTER, filled, nodes } from './openings';

describe('a queue that is declared through node 2', () => {
  test.each([
    ['ha-mode=all', 'durable', 'node2 node1 node3'],
    ['ha-mode=all', 'autoDelete', 'node2 node1 node3'],
    ['ha-mode=all', 'exclusive', 'node2'],
    ['ha-mode=exactly ha-params=1', 'durable', 'node2'],
    ['ha-mode=exactly ha-params=5', 'durable', 'node2 node1 node3'],
    [nodes(1, 2), 'durable', 'node2 node1'],
    [nodes(1, 3), 'durable', 'node1 node3'],
    [nodes(3, 1), 'durable', 'node1 node3'],
    [nodes(6, 7), 'durable', 'node2'],
  ])('under %s, %s, is on %s, and works', (policy, flag, placed) => {
    expectTranscript(`
      ${CLUSTER}
      policy ha q ${policy}
      A@2 queue.declare q ${flag}
      mirrors q
      > ${placed}
      A basic.publish q m0 confirm
      > A: basic.ack m0
      A drain q
      > m0
    `);
  });

  test('under exactly 2 has one mirror, which varies', () => {
    const stage = new Stage();
    for (const line of [CLUSTER, 'policy ha q ha-mode=exactly ha-params=2']) play(stage, line);
    const placed = Array.from({ length: 8 }, (_, index) => {
      play(stage, `A@2 queue.declare q${index} durable`);
      return play(stage, `mirrors q${index}`)[0];
    });
    expect(new Set(placed)).toEqual(new Set(['node2 node1', 'node2 node3']));
  });

  test('does not take the policy if it is a quorum queue', () => {
    expectTranscript(`
      ${CLUSTER}
      policy ha q ha-mode=all max-length=0
      A@2 queue.declare q durable x-queue-type=quorum
      A basic.publish q m0
      A drain q
      > m0
    `);
  });
});

describe('a change of policy', () => {
  test('adds and removes mirrors, and leaves the leader and its messages alone', () => {
    expectTranscript(`${filled()}
      policy ha q ha-mode=all ha-sync-mode=automatic
      mirrors q
      > node1 node2 node3
      policy ha q ha-mode=exactly ha-params=2 ha-sync-mode=automatic
      mirrors q
      > node1 node2
      policy ha q ${nodes(1, 3)} ha-sync-mode=automatic
      mirrors q
      > node1 node3
      policy ha q ${nodes(7)} ha-sync-mode=automatic
      mirrors q
      > node1
      policy ha q ha-mode=all ha-sync-mode=automatic
      mirrors q
      > node1 node2 node3
      policy ha
      mirrors q
      > node1
      A@2 drain q
      > m0 m1 m2
    `);
  });

  test('that leaves out the leader moves it, and a consumer gets its unacked message again', () => {
    expectTranscript(`${filled()}
      A@3 basic.consume q prefetch=1
      > A: basic.deliver m0
      policy ha q ${nodes(2, 3)} ha-sync-mode=automatic
      > A: basic.deliver m0(R)
      mirrors q
      > node2 node3
    `);
  });

  test('under manual sync moves the leader only after sync_queue', () => {
    expectTranscript(`${filled()}
      policy ha q ${nodes(2, 3)}
      mirrors q
      > node1 node2(behind) node3(behind)
      sync q
      mirrors q
      > node2 node3
      A@3 drain q
      > m0(R) m1(R) m2(R)
    `);
  });

  test('moves an empty queue at once', () => {
    expectTranscript(`
      ${CLUSTER}
      A@1 queue.declare q durable
      policy ha q ${nodes(2, 3)}
      mirrors q
      > node2 node3
    `);
  });
});

describe('a mirror that is added to a queue with messages', () => {
  test('is synchronised by the ack of the last message that it lacks', () => {
    expectTranscript(`${filled()}
      policy ha q ha-mode=all
      watch mirror
      A@1 basic.publish q n0 n1
      A basic.get q noAck
      > m0
      A basic.get q noAck
      > m1
      A basic.get q
      > m2
      mirrors q
      > node1 node2(behind) node3(behind)
      A basic.ack m2
      > q: node2 synchronised
      > q: node3 synchronised
      A drain q
      > n0 n1
    `);
  });

  test('is synchronised by sync_queue, which refuses a queue that is not mirrored', () => {
    expectTranscript(`${filled()}
      sync q
      > not_mirrored
      policy ha q ha-mode=all
      sync q
      mirrors q
      > node1 node2 node3
    `);
  });
});

test('a confirm waits for every mirror', () => {
  expectTranscript(`${filled()}
    policy ha q ha-mode=all
    freeze 3
    A@2 basic.publish q n0 confirm
    advance 10s
    thaw 3
    > A: basic.ack n0
  `);
});
