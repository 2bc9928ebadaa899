import { describe, expect, test } from 'vitest';
import { putVhost } from '../../core/control/admin';
import { topologyOf } from '../../core/engine/topology';
import { queueKey } from '../../core/lab/keys';
import { Stage } from './stage';
import { expectTranscript, play } from './transcript';

const alone = `
  cluster 3
  A@1 queue.declare old durable
  kill 2 3`;

describe('without a majority', () => {
  const declaring = (what) =>
    `Could not declare ${what} 'q' in vhost '/' on node 'rabbit@node1' because the metadata store operation timed out`;

  test.each([
    ['queue.declare q durable', declaring('queue')],
    ['queue.declare q exclusive', declaring('queue')],
    ['queue.declare q durable x-queue-type=quorum', declaring('quorum queue')],
    ['exchange.declare x fanout', "failed to declare exchange 'x' in vhost '/' because the operation timed out"],
    ['queue.bind old amq.fanout', 'Could not add binding due to timeout'],
    ['queue.delete old', 'The operation to delete the queue from the metadata store timed out'],
  ])('a new connection is accepted, but %s closes it after 30 s and changes nothing', (command, text) => {
    expectTranscript(`${alone}
      B@1 ${command}
      > B: no answer to ${command.split(' ')[0]}
      advance 29s
      advance 1s
      > B: connection.close 541 INTERNAL_ERROR - ${text}
      start 2
      where q
      > q: no such queue
      A basic.publish key m0 exchange=amq.fanout mandatory
      > A: basic.return 312 m0
    `);
  });

  test('a change goes ahead if a node returns in time, and what was sent behind it follows', () => {
    expectTranscript(`${alone}
      A queue.declare q durable
      > A: no answer to queue.declare
      A basic.publish q m0
      advance 20s
      start 3
      > A: queue.declare-ok 0
      advance 20s
      A drain q
      > m0
    `);
  });

  test('a classic queue whose deletion timed out has lost its messages, and answers nobody until its home restarts', () => {
    expectTranscript(`${alone}
      watch dropped
      A basic.publish old m0
      A queue.delete old
      > old: m0 dropped, queue-deleted
      > A: no answer to queue.delete
      advance 30s
      > A: connection.close 541 INTERNAL_ERROR - The operation to delete the queue from the metadata store timed out
      start 2
      B@2 queue.declare old passive
      > B: no answer to queue.declare
      advance 15s
      restart 1
      > B: queue.declare-ok 0
    `);
  });

  test('a classic queue is deleted after all if a node returns in time', () => {
    expectTranscript(`${alone}
      A queue.delete old
      > A: no answer to queue.delete
      start 2
      > A: queue.delete-ok 0
      where old
      > old: no such queue
    `);
  });

  test('a node that comes and goes does not put off the timeout', () => {
    expectTranscript(`
      cluster 5
      kill 2 3 4 5
      queue.bind missing amq.fanout
      > A: channel.close 404 NOT_FOUND - no queue 'missing' in vhost '/'
      exchange.declare x fanout
      > A: no answer to exchange.declare
      advance 20s
      start 2
      advance 10s
      > A: connection.close 541 INTERNAL_ERROR - failed to declare exchange 'x' in vhost '/' because the operation timed out
    `);
  });

  test('3.13 changes the topology all the same', () => {
    expectTranscript(`
      cluster 3 profile=3.13
      kill 2 3
      queue.declare q durable
    `);
  });

  function opened() {
    const stage = new Stage();
    for (const line of ['cluster 3', 'kill 2 3']) play(stage, line);
    return stage;
  }

  test('a vhost cannot be added', () => {
    expect(putVhost(opened().world, 'new')).toBe(
      'Khepri has timed out on node rabbit@node1.\nKhepri cluster could be in minority.',
    );
  });

  test('the edits of the lab wait, and say why', () => {
    const stage = opened();
    stage.edit({ definitions: { queues: [{ name: 'q' }] } });
    play(stage, 'add 4');
    expect(topologyOf(stage.run).absent).toEqual({ [queueKey('/', 'q')]: { why: 'no-majority' } });
    expect(stage.world.cluster.nodes.size).toBe(3);
    play(stage, 'stop 1');
    expect(topologyOf(stage.run).holdup).toBe('no-node');

    play(stage, 'start 1 2');
    expect(topologyOf(stage.run)).toMatchObject({ absent: {}, holdup: undefined });
    expect(play(stage, 'where q')).toEqual(['q: running, node1 home']);
    expect(stage.world.cluster.nodes.size).toBe(4);
  });
});

describe('a classic queue is placed', () => {
  test('on the node through which it is declared', () => {
    expectTranscript(`
      cluster 3
      A@2 queue.declare a
      A queue.declare b x-queue-leader-locator=client-local
      where a b
      > a: running, node2 home
      > b: running, node2 home
    `);
  });

  test('on the running node with the fewest, if it is to be balanced', () => {
    expectTranscript(`
      cluster 3
      A@1 queue.declare first
      A@1 queue.declare second
      C@3 queue.declare third
      B@2 queue.declare a x-queue-leader-locator=balanced
      B queue.declare b x-queue-leader-locator=balanced
      B queue.declare c x-queue-leader-locator=balanced
      C connection.close
      kill 3
      B queue.declare d x-queue-leader-locator=balanced
      where a b c d
      > a: running, node2 home
      > b: running, node2 home
      > c: down, node3 away
      > d: running, node2 home
    `);
  });

  test('with no regard to the leaders of quorum queues, and on the node at hand if there is a tie', () => {
    expectTranscript(`
      cluster 3
      A@2 queue.declare led durable x-queue-type=quorum
      A queue.declare a x-queue-leader-locator=balanced
      A queue.declare b x-queue-leader-locator=balanced
      A queue.declare c x-queue-leader-locator=balanced
      where a b c
      > a: running, node2 home
      > b: running, node1 home
      > c: running, node3 home
    `);
  });

  test('by a policy rather than its argument, unless it is exclusive', () => {
    expectTranscript(`
      cluster 3
      policy spread .* queue-leader-locator=balanced
      A@3 queue.declare first
      A queue.declare a x-queue-leader-locator=client-local
      A queue.declare mine exclusive
      where a mine
      > a: running, node1 home
      > mine: running, node3 home
    `);
  });

  test('by no other locator', () => {
    expectTranscript(`
      cluster 3
      A@2 queue.declare q x-queue-leader-locator=nearest
      > A: channel.close 406 PRECONDITION_FAILED - invalid arg 'x-queue-leader-locator' for queue 'q' in vhost '/': invalid_queue_locator_arg
    `);
  });
});

test('4.2 refuses a policy that mirrors', () => {
  expectTranscript(`
    cluster 1
    policy ha .* ha-mode=all ha-sync-mode=automatic
    > Validation failed
    > [{<<"ha-mode">>,<<"all">>},{<<"ha-sync-mode">>,<<"automatic">>}] are not recognised policy settings
  `);
});
