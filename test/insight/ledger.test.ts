import { expect, test } from 'vitest';
import { binding, consumer, exchange, producer, queue, start } from '../run/labs';

test('a message routed to three queues is three copies', () => {
  const names = ['q', 'r', 's'];
  const lab = start({
    queues: names.map((name) => queue(name)),
    exchanges: [exchange('x', 'fanout')],
    bindings: names.map((name) => binding('x', name)),
    clients: [producer({ targets: [{ exchange: 'x' }] }), consumer()],
  });
  lab.publish();
  lab.wait(1000);
  expect(lab.totals()).toMatchObject({ published: 1, copies: 3, processed: 1, waiting: 2 });
});

test.each([
  [{}, '1 lost at : unroutable'],
  [{ confirms: true }, '1 lost at : unroutable'],
  [{ mandatory: true }, '1 refused at : returned'],
])('an unroutable message from a producer with %j: %s', (fields, tally) => {
  const lab = start({ queues: [], clients: [producer(fields)] });
  lab.publish();
  lab.wait(1000);
  expect(lab.tallies()).toEqual([tally]);
});

test.each([
  ['reject-publish', true, '1 refused at q: nacked'],
  ['reject-publish', false, '1 lost at q: queue-full'],
  ['drop-head', true, '1 lost at q: maxlen'],
])('an overflow by %s, with confirms %s: %s', (overflow, confirms, tally) => {
  const queues = [queue('q', { 'x-max-length': 1, 'x-overflow': overflow })];
  const lab = start({ queues, clients: [producer({ confirms })] });
  lab.publish(2);
  lab.wait(1000);
  expect(lab.tallies()).toEqual([tally]);
});

test('a dead letter counts as such until it is processed', () => {
  const table = { 'x-message-ttl': 100, 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'dead' };
  const lab = start({
    queues: [queue('q', table), queue('dead')],
    clients: [producer(), consumer({ queues: ['dead'], autostart: false })],
  });
  lab.publish();
  lab.wait(1000);
  expect(lab.totals()).toMatchObject({ copies: 1, deadLettered: 1 });
  lab.steer('c', 'start');
  lab.wait(1000);
  expect(lab.totals()).toMatchObject({ copies: 1, deadLettered: 0, processed: 1 });
});

test('a crash with auto-ack loses what the consumer held, and what was on its way', () => {
  const lab = start({ clients: [producer(), consumer({ ack: 'auto' })] });
  lab.publish();
  lab.wait(10);
  lab.publish();
  lab.wait(25);
  lab.steer('c', 'crash');
  lab.wait(1000);
  expect(lab.tallies()).toEqual(['2 lost at c: abandoned']);
});

test('work whose ack never arrived is done twice', () => {
  const lab = start({ clients: [producer({ persistent: true }), consumer()] });
  lab.publish();
  lab.wait(135);
  lab.node('stop');
  lab.node('start');
  lab.wait(5000);
  expect(lab.totals()).toMatchObject({ copies: 1, processed: 1, duplicated: 1 });
  expect(lab.tallies()).toEqual(['1 duplicated at q: ack-never-arrived']);
});

test.each([
  [true, 'refused'],
  [false, 'lost'],
])('a publish that meets a dead node, with confirms %s, is %s', (confirms, outcome) => {
  const lab = start({ clients: [producer({ confirms })] });
  lab.publish();
  lab.node('kill');
  lab.wait(1000);
  expect(lab.totals()).toMatchObject({ copies: 1, [outcome]: 1 });
});

test('a confirmed transient message is lost in a restart', () => {
  const lab = start({ clients: [producer({ confirms: true })] });
  lab.publish();
  lab.wait(1000);
  lab.node('stop');
  expect(lab.tallies()).toEqual(['1 lost at q: transient-message']);
});

test('two readers of a stream are no duplicate, but one that reads it again is', () => {
  const reader = (name) => consumer({ name, arguments: { 'x-stream-offset': 'first' } });
  const lab = start({
    queues: [queue('q', { 'x-queue-type': 'stream' })],
    clients: [producer(), reader('c'), reader('d')],
  });
  lab.publish();
  lab.wait(1000);
  expect(lab.totals()).toMatchObject({ processed: 1, duplicated: 0 });
  lab.steer('c', 'stop');
  lab.steer('c', 'start');
  lab.wait(1000);
  expect(lab.tallies()).toEqual(['1 duplicated at q: stream-reread']);
});
