import { describe, expect, test } from 'vitest';
import { queueContents } from '../../core/control/live';
import { producer, queue } from '../run/labs';
import { Stage } from './stage';
import { play } from './transcript';

function staged(...lines) {
  const stage = new Stage({ definitions: { queues: [queue('q')] } });
  for (const line of ['cluster 3', ...lines]) play(stage, line);
  return stage;
}

describe.each([
  ['partition 1', 'heal'],
  ['freeze 1', 'thaw 1'],
])('after %s, the home of a classic queue', (fault, repair) => {
  test('does not keep an edit from deleting it', () => {
    const stage = staged(fault);
    stage.edit({ definitions: {} });
    play(stage, repair);
    expect(queueContents(stage.world, '/', 'q', 0)).toBeUndefined();
  });

  test('does not keep an edit from changing it', () => {
    const stage = staged(fault);
    stage.edit({ definitions: { queues: [queue('q', { 'x-max-length': 1 })] } });
    play(stage, repair);
    play(stage, 'A@2 basic.publish q m0 m1');
    expect([...stage.run.refusals]).toEqual([]);
    expect(queueContents(stage.world, '/', 'q', 0).readyCount).toBe(1);
  });
});

test('a queue that a client deleted without a majority refuses what it nacks', () => {
  const stage = staged('partition 1', 'A@1 queue.delete q', 'advance 40s', 'heal');
  stage.edit({ clients: [producer({ shape: 'manual', confirms: true })] });
  stage.input({ type: 'publish', client: 'p' });
  expect(stage.world.clients.get('p').counts.nacked).toBe(1);
  expect(stage.world.trace.ledger.totals).toMatchObject({ refused: 1, lost: 0 });
});
