import { expect, test } from 'vitest';
import { placementViews } from '../../core/control/cluster-views';
import { queue } from '../run/labs';
import { Stage } from './stage';
import { expectTranscript, play } from './transcript';

const QUORUM = 'durable x-queue-type=quorum';
const invalid = (name, fault) =>
  `channel.close 406 PRECONDITION_FAILED - invalid arg '${name}' for queue 'q' in vhost '/': ${fault}`;

test('a quorum queue has three members, or as many as it asks for, and its leader where it was declared', () => {
  expectTranscript(`
    cluster 5
    A@2 queue.declare two ${QUORUM} x-quorum-initial-group-size=2
    A queue.declare one ${QUORUM} x-quorum-initial-group-size=1
    A queue.declare usual ${QUORUM}
    where one two usual
    > one: running, node2 leader
    > two: running, node2 leader, node1 follower
    > usual: running, node2 leader, node3 follower, node4 follower
    A queue.declare q ${QUORUM} x-quorum-initial-group-size=0
    > A: ${invalid('x-quorum-initial-group-size', '{value_zero,0}')}
  `);
});

test('the balanced locator passes over a node that already leads many', () => {
  const declare = (names, options = '') =>
    [...names].map((name) => `A@2 queue.declare ${name} ${QUORUM}${options}`).join('\n');
  expectTranscript(`
    cluster 3
    ${declare('xyz')}
    ${declare('abcd', ' x-queue-leader-locator=balanced')}
    where a b c d
    > a: running, node1 leader, node2 follower, node3 follower
    > b: running, node3 leader, node2 follower, node1 follower
    > c: running, node1 leader, node2 follower, node3 follower
    > d: running, node3 leader, node2 follower, node1 follower
    ${declare('q', ' x-queue-leader-locator=nearest')}
    > A: ${invalid('x-queue-leader-locator', 'invalid_queue_locator_arg')}
  `);
});

test('adding a member twice is harmless, and deleting the leader of two makes the other lead', () => {
  expectTranscript(`
    cluster 3
    A@2 queue.declare q ${QUORUM} x-quorum-initial-group-size=1
    A basic.publish q m0
    watch member role
    add-member q 1
    > q: node1 added
    add-member q 1
    delete-member q 2
    > q: node1 leads term 2
    > q: node2 removed
    delete-member q 1
    > q: node1 refused, last-member
    where q
    > q: running, node1 leader
    A drain q
    > m0
  `);
});

test('rebalancing spreads three leaders one to a node', () => {
  expectTranscript(`
    cluster 3
    A queue.declare a ${QUORUM}
    A queue.declare b ${QUORUM}
    A queue.declare c ${QUORUM}
    watch role
    rebalance
    > a: node2 leads term 2
    > b: node3 leads term 2
    rebalance
  `);
});

test('a member whose node was down when the queue was declared joins in when it starts', () => {
  expectTranscript(`
    cluster 3
    stop 3
    A@2 queue.declare q ${QUORUM}
    A basic.publish q m0
    start 3
    kill 1
    A drain q
    > m0
  `);
});

test('a new node gets no member by itself, and a removed one gives up its own', () => {
  expectTranscript(`
    cluster 3
    A@2 queue.declare q ${QUORUM}
    add 4
    remove 3
    where q
    > q: running, node2 leader, node1 follower
  `);
});

test('a queue that is shrunk first outlives the removal of most of its nodes, its leader’s among them', () => {
  expectTranscript(`
    cluster 3
    A@2 queue.declare q ${QUORUM}
    A basic.publish q m0
    A connection.close
    remove 3
    delete-member q 2
    remove 2
    where q
    > q: running, node1 leader
    B@1 drain q
    > m0
  `);
});

test('a queue whose majority is gone for good delivers nothing, and can be declared anew', () => {
  const stage = new Stage({ definitions: { queues: [queue('q', { 'x-queue-type': 'quorum' })] } });
  const lines = ['cluster 5', 'kill 3', 'A@4 basic.publish q m0', 'wipe 1 2', 'start 3', 'remove 1', 'remove 2'];
  for (const line of [...lines, 'advance 60s']) play(stage, line);
  expect(play(stage, 'where q').join()).toContain('q: minority');
  expect(play(stage, 'B@3 basic.get q').join()).toContain('541');
  const { definitions } = stage.run.lab;
  stage.edit({ definitions: {} });
  stage.edit({ definitions });
  play(stage, 'A basic.publish q m1');
  expect(play(stage, 'A drain q')).toEqual(['m1']);
});

test('a change of members that cannot be made says why', () => {
  expectTranscript(`
    cluster 4
    A queue.declare q ${QUORUM}
    A queue.declare classic durable
    watch member
    add-member classic 2
    > classic: node2 refused, not-replicated
    transfer-leader q 4
    > q: node4 refused, not-a-member
    kill 4
    add-member q 4
    > q: node4 refused, out-of-reach
    kill 2 3
    delete-member q 3
    > q: node3 refused, no-majority
  `);
});

test.each(['quorum', 'stream'])('members that have lost their disks do not make a %s queue a majority', (type) => {
  const stage = new Stage({ definitions: { queues: [queue('q', { 'x-queue-type': type })] } });
  for (const line of ['cluster 3', 'wipe 2 3', 'start 2 3', 'advance 9s', 'watch member']) play(stage, line);
  expect([...placementViews(stage.world).values()]).toMatchObject([{ state: 'minority', hasMajority: false }]);
  expect(play(stage, 'delete-member q 3')).toEqual(['q: node3 refused, no-majority']);
  play(stage, 'A@1 basic.publish q m0 confirm');
  expect(play(stage, 'advance 70s').join()).toContain(type === 'quorum' ? 'basic.nack m0' : '506');
});
