import { expect, test } from 'vitest';
import { putQueue } from '../../core/control/admin';
import { topologyOf } from '../../core/engine/topology';
import { bindingKey, queueKey } from '../../core/lab/keys';
import { binding, consumer, exchange, producer, queue, start } from './labs';

const SHOP = {
  exchanges: [exchange('x', 'direct')],
  bindings: [binding('x', 'q', 'a')],
  clients: [producer({ targets: [{ exchange: 'x' }] })],
};

test('a changed binding key takes effect at once, and the queue keeps its messages', () => {
  const lab = start(SHOP);
  lab.publish(1, { key: 'a' });
  lab.wait(100);
  lab.edit({ bindings: [binding('x', 'q', 'b')] });
  lab.publish(1, { key: 'a' });
  lab.publish(1, { key: 'b' });
  lab.wait(100);
  expect(lab.totals()).toMatchObject({ waiting: 2, lost: 1 });
});

test('a queue with new arguments is recreated, empty, with its bindings and consumers', () => {
  const lab = start({ ...SHOP, clients: [...SHOP.clients, consumer({ byHand: true })] });
  lab.publish(3, { key: 'a' });
  lab.wait(100);
  lab.edit({ queues: [queue('q', { 'x-max-length': 5 })] });
  lab.wait(100);
  lab.publish(1, { key: 'a' });
  lab.wait(100);
  expect(lab.events('recreated')).toMatchObject([{ kind: 'queue', name: 'q' }]);
  expect(lab.tallies()).toEqual(['2 lost at q: queue-deleted']);
  expect(lab.events('received').at(-1).message.id).toBe(4);
});

test("what the broker refuses is absent with the broker's text, until an edit mends it", () => {
  const lab = start({ ...SHOP, queues: [queue('q', { 'x-message-ttl': -1 })] });
  expect(topologyOf(lab.run).absent[queueKey('/', 'q')].reason).toContain("invalid arg 'x-message-ttl'");
  lab.edit({ queues: [queue('q')] });
  expect(topologyOf(lab.run).absent).toEqual({});
  lab.publish(1, { key: 'a' });
  lab.wait(100);
  expect(lab.totals().waiting).toBe(1);
});

test('a transient queue stays gone after a restart, and says why', () => {
  const lab = start({ queues: [queue('q', {}, { durable: false })] });
  lab.node('stop');
  lab.node('start');
  expect(topologyOf(lab.run).absent).toEqual({ [queueKey('/', 'q')]: { why: 'deleted', cause: 'node-down' } });
});

test('a binding stays gone when a shovel declares its queue again', () => {
  const value = { 'src-uri': 'amqp://', 'src-queue': 'q', 'dest-uri': 'amqp://', 'dest-queue': 'r' };
  const parameters = [{ vhost: '/', component: 'shovel', name: 's', value }];
  const lab = start({ ...SHOP, queues: [queue('q', {}, { durable: false }), queue('r')], parameters });
  expect(topologyOf(lab.run).absent).toEqual({});
  lab.node('stop');
  lab.node('start');
  lab.wait(60_000);
  const key = bindingKey(lab.run.lab.definitions.bindings[0]);
  expect(topologyOf(lab.run).absent).toEqual({ [key]: { why: 'unbound' } });
});

test('an edit made while the node is down reaches it when it starts', () => {
  const lab = start({});
  lab.node('stop');
  lab.edit({ queues: [queue('q'), queue('later')] });
  lab.node('start');
  expect(topologyOf(lab.run).vhosts[0].queues.map(({ name }) => name)).toEqual(['q', 'later']);
});

test('a new prefetch applies without costing the consumer what it holds', () => {
  const lab = start({ clients: [producer(), consumer({ byHand: true })] });
  lab.publish(5);
  lab.wait(100);
  lab.edit({ clients: [producer(), consumer({ byHand: true, prefetch: 3 })] });
  lab.wait(100);
  expect(lab.events('requeued')).toEqual([]);
  // The limit is a new consumer's: the cancelled one's delivery does not count against it.
  expect(lab.events('received')).toHaveLength(4);
});

test('a new rate does not start a fixed count again', () => {
  const counting = (ratePerSecond) => [producer({ shape: 'count', count: 10, ratePerSecond })];
  const lab = start({ clients: counting(1) });
  lab.wait(8500);
  lab.edit({ clients: counting(2) });
  lab.wait(60_000);
  expect(lab.totals().published).toBe(10);
});

test.each([
  ['q', [{ name: '/', metadata: { default_queue_type: 'Quorum' } }], "invalid default queue type 'Quorum'"],
  ['amq.gen-x', [], "reserved prefix 'amq.*'"],
])('the queue %s in %j is absent for its real reason', (name, vhosts, reason) => {
  const { absent } = topologyOf(start({ queues: [queue(name)], vhosts }).run);
  expect(absent[queueKey('/', name)].reason).toContain(reason);
});

test('a queue of the lab has its integers as longs, as RabbitMQ 4.2.5 says of an imported one', () => {
  const { world } = start({ queues: [queue('q', { 'x-max-length': 5 })] }).run;
  expect(putQueue(world, '/', { name: 'q', durable: true, autoDelete: false, arguments: {} })).toContain(
    "inequivalent arg 'x-max-length' for queue 'q' in vhost '/': received none but current is the value '5' of type 'long'",
  );
});
