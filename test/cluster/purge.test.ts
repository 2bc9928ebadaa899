import { expect, test } from 'vitest';
import { queueContents } from '../../core/control/live';
import { queue } from '../run/labs';
import { Stage } from './stage';
import { play } from './transcript';

function ask(request, type, faults, name = 'q') {
  const stage = new Stage({ definitions: { queues: [queue('q', { 'x-queue-type': type })] } });
  for (const line of ['cluster 3', 'A basic.publish q m0', ...faults]) play(stage, line);
  stage.watched.add('refused');
  stage.input({ type: request, vhost: '/', queue: name });
  return { refusals: stage.takeWatched(), left: queueContents(stage.world, '/', 'q', 0)?.readyCount };
}

test.each([
  ['classic', 'stop 2 3'],
  ['classic', 'partition 1'],
  ['quorum', 'kill 1'],
])('a %s queue is purged after %s', (type, fault) => {
  expect(ask('purge', type, [fault, 'advance 9s'])).toEqual({ refusals: [], left: 0 });
});

test.each([
  ['purge', 'queue-down', 'classic', ['kill 1'], 'q'],
  ['purge', 'queue-down', 'classic', ['freeze 1'], 'q'],
  ['purge', 'no-majority', 'quorum', ['stop 2 3'], 'q'],
  ['purge', 'not-supported', 'stream', [], 'q'],
  ['purge', 'not-found', 'classic', [], 'other'],
  ['sync', 'not-mirrored', 'classic', [], 'q'],
])('a refused %s says %s', (request, cause, type, faults, name) => {
  expect(ask(request, type, faults, name).refusals).toMatchObject([{ name, request, cause }]);
});
