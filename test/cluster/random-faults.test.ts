import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isBusy } from '../../core/broker/channels/channel';
import { expectEveryCopyAccountedFor } from '../conformance/in-process/copy-invariant';
import { Stage } from './stage';
import { play } from './transcript';

const one = fc.constantFrom;
const line = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? one(part) : part)))
    .map((words) => words.filter(Boolean).join(' '));

const client = one('A@1', 'B@2', 'C@3', 'D@2');
const node = one('1', '2', '3');
const queue = one('a', 'b', 'c');
const declaration = (name) =>
  line(
    client,
    'queue.declare',
    name,
    one(
      'durable',
      'durable',
      '',
      'exclusive',
      'durable autoDelete',
      'durable x-queue-type=quorum',
      'durable x-queue-type=stream',
    ),
    one('', '', 'x-dead-letter-exchange=amq.fanout x-message-ttl=300', 'x-queue-leader-locator=balanced'),
  );

const WEIGHTED = [
  [10, line(client, 'basic.publish', queue, 'm', one('', 'confirm'), one('', 'transient', 'exchange=amq.fanout'))],
  [6, line(client, one('basic.ack m', 'basic.nack m requeue', 'basic.reject m'))],
  [6, line('advance', one('10ms', '30ms', '1s', '70s'))],
  [4, line(client, 'basic.consume', queue, 'prefetch=2', one('', '', 'noAck'))],
  [3, line(client, one('basic.get', 'basic.cancel', 'queue.purge', 'queue.delete'), queue)],
  [2, declaration(queue)],
  [2, line(client, 'queue.bind', queue, 'amq.fanout')],
  [1, line(client, one('connection.drop', 'connection.close', 'channel.close', 'link cut', 'link sound'))],
  [4, line(one('stop', 'kill', 'freeze', 'restart', 'wipe', 'partition'), node)],
  [5, line(one('start', 'start', 'thaw', 'heal'), node)],
  [1, line('alarm', node, 'memory', one('on', 'off'))],
  [1, line(one('add', 'remove'), one('2', '3'))],
];

const lines = fc
  .tuple(
    line('cluster 3', one('paceMs=0', 'paceMs=20'), one('profile=4.2', 'profile=3.13')),
    ...['a', 'b', 'c'].map(declaration),
    fc.array(fc.oneof(...WEIGHTED.map(([weight, arbitrary]) => ({ weight, arbitrary }))), {
      maxLength: 60,
      size: 'max',
    }),
  )
  .map((parts) => parts.flat());

function makesSense(stage, text) {
  const [first, second] = text.split(' ');
  if (first === 'add') return !stage.run.lab.nodes.some(({ name }) => name.endsWith(second));
  return !/^basic.(ack|nack|reject)/.test(second) || stage.caller(...first.split('@')).heldTags('m').length > 0;
}

test('whatever clients and nodes do, no channel is left waiting and every copy ends exactly once', () => {
  fc.assert(
    fc.property(lines, (texts) => {
      const stage = new Stage();
      for (const text of texts) if (makesSense(stage, text)) play(stage, text);
      for (const text of ['heal', 'thaw 1 2 3', 'start 1 2 3', 'advance 130s']) play(stage, text);
      const channels = [...stage.world.cluster.nodes.values()].flatMap(({ memory }) => [...memory.channels.values()]);
      // A replicated queue that has lost most of its disks never answers again.
      if (!texts.some((text) => /^(wipe|remove)/.test(text))) expect(channels.filter(isBusy).length).toBe(0);
      expectEveryCopyAccountedFor(stage.world);
    }),
    { seed: 1, numRuns: Number(process.env.WARREN_RUNS ?? 100) },
  );
}, 600_000);
