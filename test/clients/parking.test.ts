import { expect, test } from 'vitest';
import { queueContents } from '../../core/control/live';
import { removeItems } from '../../core/edits';
import { renameItem } from '../../core/edits/rename';
import { queueKey } from '../../core/lab/keys';
import { consumer, producer, queue, start } from '../run/labs';

const deadLetterTo = (name) => ({ 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': name });

function retryLoop(fields, type = 'classic') {
  const lab = start({
    queues: [
      queue('q', { ...deadLetterTo('wait'), 'x-queue-type': type }),
      queue('wait', { ...deadLetterTo('q'), 'x-message-ttl': 1000 }),
      queue('parked'),
    ],
    clients: [producer({ persistent: true }), consumer({ failShare: 1, ...fields })],
  });
  lab.publish();
  lab.wait(20_000);
  return lab;
}

test('without parking, a message that always fails goes round for ever', () => {
  expect(retryLoop({}).client('c').counts.failed).toBeGreaterThan(15);
});

test.each(['classic', 'quorum'])('from a %s queue it is parked after its last attempt, as a dead letter', (type) => {
  const lab = retryLoop({ parkingQueue: 'parked', maxAttempts: 3 }, type);
  expect(lab.client('c').counts).toMatchObject({ failed: 3, parked: 1 });
  expect(lab.totals()).toMatchObject({ published: 1, copies: 1, deadLettered: 1, processed: 0, lost: 0 });
  const [{ message }] = queueContents(lab.run.world, '/', 'parked', 1).ready;
  expect(message.properties).toMatchObject({ deliveryMode: 2, headers: { 'x-first-death-queue': 'q' } });
});

test('parking in a queue that does not exist loses it', () => {
  expect(retryLoop({ parkingQueue: 'missing' }).totals()).toMatchObject({ copies: 1, lost: 1 });
});

test('the parking queue is followed when it is renamed or removed', () => {
  const { lab } = retryLoop({ parkingQueue: 'parked' }).run;
  expect(renameItem(lab, queueKey('/', 'parked'), 'lot').lab.clients[1].parkingQueue).toBe('lot');
  expect(removeItems(lab, [queueKey('/', 'parked')]).clients[1].parkingQueue).toBeUndefined();
});
