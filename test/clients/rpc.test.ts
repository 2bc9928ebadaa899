import { expect, test } from 'vitest';
import { consumer, producer, queue, start } from '../run/labs';

const server = (name, workMs) => consumer({ name, workMs, reply: true });

test.each(['exclusive', 'direct', 'named'])('a call is answered through a reply queue that is %s', (replyTo) => {
  const lab = start({
    queues: [queue('q'), queue('replies')],
    clients: [producer({ rpc: { replyTo, replyQueue: 'replies' } }), server('s', 100)],
  });
  lab.publish();
  lab.wait(1000);
  expect(lab.events('answered')).toMatchObject([{ requestId: 1, message: { parentId: 1 } }]);
  expect(lab.totals()).toMatchObject({ published: 2, processed: 2 });
});

test.each([
  [true, [2, 1]],
  [false, [1, 2]],
])('when a reply overtakes and correlate is %s, they are taken for the answers to %j', (correlate, requestIds) => {
  const lab = start({ clients: [producer({ rpc: { correlate } }), server('slow', 900), server('fast', 100)] });
  lab.publish(2);
  lab.wait(2000);
  expect(lab.events('answered').map(({ message }) => message.parentId)).toEqual([2, 1]);
  expect(lab.events('answered').map(({ requestId }) => requestId)).toEqual(requestIds);
});

test('a client gives up on a call, and throws the late reply away', () => {
  const lab = start({ clients: [producer({ rpc: { timeoutMs: 500 } }), server('s', 1000)] });
  lab.publish();
  lab.wait(2000);
  expect(lab.events('unanswered')).toMatchObject([{ atMs: 500 }]);
  expect(lab.client('p').counts).toMatchObject({ answered: 0, unanswered: 1 });
});
