import { expect, test } from 'vitest';
import { binding, exchange, producer, queue, start } from '../run/labs';

function published(fields, forMs, seed = 1) {
  const lab = start({ seed, clients: [producer(fields)] });
  lab.wait(forMs);
  return lab.events('published');
}

const timesOf = (events) => events.map(({ atMs }) => atMs - events[0].atMs);

test('a steady producer keeps its rate', () => {
  expect(timesOf(published({ shape: 'steady', ratePerSecond: 4 }, 1000))).toEqual([0, 250, 500, 750]);
});

test('bursts keep the average rate', () => {
  const events = published({ shape: 'bursts', ratePerSecond: 2, burstSize: 3 }, 2000);
  expect(timesOf(events)).toEqual([0, 0, 0, 1500, 1500, 1500]);
});

test('a random producer keeps the average rate, with gaps that follow the seed', () => {
  const times = (seed) => timesOf(published({ shape: 'random', ratePerSecond: 100 }, 20_000, seed));
  expect(Math.abs(times(1).length - 2000)).toBeLessThan(150);
  expect(times(1)).toEqual(times(1));
  expect(times(1)).not.toEqual(times(2));
});

test('a fixed count ends, and a manual producer never begins', () => {
  expect(published({ shape: 'count', count: 3 }, 60_000)).toHaveLength(3);
  expect(published({ shape: 'manual' }, 60_000)).toHaveLength(0);
});

test('keys are drawn by weight', () => {
  const keys = [
    { key: 'often', weight: 3 },
    { key: 'never', weight: 0 },
    { key: 'seldom', weight: 1 },
  ];
  const events = published({ shape: 'steady', ratePerSecond: 1000, keys, targets: [{ exchange: '' }] }, 2000);
  const shareOf = (key) => events.filter(({ message }) => message.routingKey === key).length / events.length;
  expect(shareOf('often')).toBeCloseTo(0.75, 1);
  expect(shareOf('never')).toBe(0);
});

test('a template is filled in once, so a key that looks like a placeholder stays as it is', () => {
  const [{ message }] = published({ shape: 'steady', body: '{client} #{n} {key} {other}', keys: [{ key: '{n}' }] }, 10);
  expect(message.body).toBe('p #1 {n} {other}');
});

test("a key's headers and properties are laid over the producer's", () => {
  const keys = [{ key: 'k', headers: { b: 2 }, properties: { priority: 5 } }];
  const fields = { shape: 'steady', persistent: true, headers: { a: 1, b: 1 }, properties: { appId: 'shop' }, keys };
  expect(published(fields, 10)[0].message.properties).toEqual({
    appId: 'shop',
    priority: 5,
    deliveryMode: 2,
    headers: { a: 1, b: 2 },
  });
});

test('it publishes to each of its targets', () => {
  const lab = start({
    queues: [queue('a'), queue('b')],
    exchanges: [exchange('x', 'fanout'), exchange('y', 'fanout')],
    bindings: [binding('x', 'a'), binding('y', 'b')],
    clients: [producer({ targets: [{ exchange: 'x' }, { exchange: 'y' }] })],
  });
  lab.publish();
  lab.wait(100);
  expect(lab.events('enqueued').map((event) => event.queue)).toEqual(['a', 'b']);
});

test('it hears confirms, nacks and returns', () => {
  const lab = start({
    queues: [queue('q', { 'x-max-length': 1, 'x-overflow': 'reject-publish' })],
    clients: [producer({ confirms: true, mandatory: true, targets: [{ exchange: '' }] })],
  });
  lab.publish(2, { key: 'q' });
  lab.publish(1, { key: 'nowhere' });
  lab.wait(100);
  expect(lab.client('p').counts).toMatchObject({ published: 3, confirmed: 2, nacked: 1, returned: 1 });
  expect(lab.client('p').session.channels[0].unconfirmed.size).toBe(0);
});

test("it keeps the broker's error until it is connected again", () => {
  const lab = start({ clients: [producer({ targets: [{ exchange: 'missing' }] })] });
  lab.publish();
  lab.wait(100);
  expect(lab.client('p')).toMatchObject({
    status: 'disconnected',
    error: { replyCode: 404, replyText: "NOT_FOUND - no exchange 'missing' in vhost '/'" },
  });
  lab.wait(1000);
  expect(lab.client('p')).toMatchObject({ status: 'running', error: undefined });
});
