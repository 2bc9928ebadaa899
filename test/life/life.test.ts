import { describe, expect, test } from 'vitest';
import { writeLab } from '../../core/formats';
import { createLab } from '../../core/lab/lab';
import { bringToLife } from '../../core/life';
import { SAMPLES, opened, sampleLab } from '../formats/files';
import { NO_HARM, play, playOn } from './play';
import { consumersOf, exchangesUsed, producersOf, queuesRead, topology } from './topologies';

const shop = sampleLab('shop-4.2.json');
const manyQueues = (count: number, nameOf: (index: number) => string) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [nameOf(index), {}]));

describe('real exports', () => {
  test.each([
    ['shop-4.2.json', ['dead-letters', 'payments.charge.wait-30s']],
    ['shop-vhost-4.2.json', ['dead-letters', 'payments.charge.wait-30s']],
    ['mirrored-3.13.json', ['invoices.dead']],
  ])('in %s messages reach every queue but those for failures', (name, forFailures) => {
    const lab = sampleLab(name);
    const { entered } = play(bringToLife(lab), 15_000);
    const idle = lab.definitions.queues.map((queue) => queue.name).filter((queue) => !entered.has(queue));
    expect(idle).toEqual(forFailures);
  });

  test.each(SAMPLES.flatMap((name) => [0, 400, 2000].map((paceMs) => [name, paceMs] as const)))(
    '%s loses nothing and builds no backlog at a pace of %i ms',
    (name, paceMs) => {
      const early = play(bringToLife({ ...sampleLab(name), paceMs }));
      const { totals, events } = playOn(early.run, 300_000);
      expect(totals).toMatchObject(NO_HARM);
      expect(events('closed')).toEqual([]);
      expect(totals.waiting).toBeLessThan(early.totals.waiting + 12);
    },
  );

  test('every binding of the shop’s main exchange takes some message', () => {
    const orders = producersOf(bringToLife(shop)).find(({ name }) => name === 'orders-app')!;
    expect(orders.keys.map(({ key }) => key)).toEqual(
      expect.arrayContaining(['created', 'cancelled', 'paid', 'shipped'].map((word) => `order.${word}.misc`)),
    );
  });

  test('the shop gets a few careful clients with readable names', () => {
    const lab = bringToLife(shop, 'shop');
    expect(lab.clients.map(({ name }) => name).sort()).toEqual([
      'notify-worker',
      'orders-app',
      'orders-worker',
      'payments-app',
      'payments-worker',
      'shipping-worker',
      '订单-worker',
    ]);
    for (const producer of producersOf(lab)) expect(producer).toMatchObject({ persistent: true, confirms: true });
    for (const { ack, prefetch, jitter } of consumersOf(lab)) {
      expect([ack, prefetch > 0, jitter > 0]).toEqual(['manual', true, true]);
    }
  });
});

describe('the lab', () => {
  test('gains clients and nothing else, and can be saved', () => {
    const lab = bringToLife(shop);
    expect({ ...lab, clients: [] }).toEqual(shop);
    expect(opened(writeLab(lab)).lab).toEqual(lab);
  });

  test('is the same for the same seed, and has other rates for another', () => {
    const rates = (seed: number) => producersOf(bringToLife({ ...shop, seed })).map((each) => each.ratePerSecond);
    expect(bringToLife(shop)).toEqual(bringToLife(shop));
    expect(rates(1)).not.toEqual(rates(2));
  });

  test('keeps the clients that it has, and only its other vhosts get new ones', () => {
    const own = createLab({ clients: [{ kind: 'consumer', name: 'ingest-app', vhost: 'shop' }] }).clients;
    const lab = { ...shop, clients: own };
    const [kept, ...added] = bringToLife(lab).clients;
    expect(kept).toBe(own[0]);
    expect(new Set(added.map(({ vhost }) => vhost))).toEqual(new Set(['analytics']));
    expect(added[0]?.name).toBe('ingest-app-2');
    expect(bringToLife(lab, 'shop')).toBe(lab);
  });

  test.each([
    ['an empty lab', createLab(), undefined],
    ['exchanges with no queues', topology({ exchanges: { logs: 'fanout' }, queues: {} }), undefined],
    ['a vhost that is not there', shop, 'nope'],
  ])('comes back as it is for %s', (_name, lab, vhost) => {
    expect(bringToLife(lab, vhost)).toBe(lab);
  });

  test('has a name of its own for each client, whatever the queues are called', () => {
    const names = ['a', 'a-worker', '__proto__', 'constructor', '队列 1/2', '{n}'];
    const queues = ['x', 'y', 'z'].flatMap((vhost) => names.map((name) => ({ vhost, name })));
    const lab = bringToLife(createLab({ definitions: { queues } }));
    expect(new Set(lab.clients.map(({ name }) => name)).size).toBe(3 * (1 + names.length));
    expect(play(lab).entered).toEqual(new Set(names));
  });
});

describe('large topologies', () => {
  test.each([
    ['one family', (index: number) => `jobs.${index}`],
    ['no families', (index: number) => `q${index}`],
  ])('500 queues in %s get a dozen consumers, who keep up', (_name, nameOf) => {
    const queues = manyQueues(500, nameOf);
    const bindings = Object.keys(queues).map((name) => ['in', name, name] as const);
    const lab = bringToLife(topology({ exchanges: { in: 'direct' }, queues, bindings }));
    const { entered, totals } = play(lab);
    expect(lab.clients).toHaveLength(13);
    expect(entered.size).toBe(500);
    expect(totals.waiting).toBeLessThan(80);
  });

  test('exchanges that are all bound to each other are entered once', () => {
    const names = Array.from({ length: 40 }, (_, index) => `hub-${index}`);
    const lab = bringToLife(
      topology({
        exchanges: Object.fromEntries(names.map((name) => [name, 'topic'])),
        queues: { end: {} },
        bindings: [...names.flatMap((from) => names.map((to) => [from, to, '#'] as const)), ['hub-39', 'end', 'x']],
      }),
    );
    expect(exchangesUsed(lab)).toEqual(['hub-0']);
    expect(queuesRead(lab)).toEqual(['end']);
  });
});
