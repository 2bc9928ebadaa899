import { describe, expect, test } from 'vitest';
import { awaitsDrain, exceedsWatermark, isBehind } from '../../core';
import { HIGH_WATERMARK, MAX_CHANNELS, TUNING, WINDOW_BYTES } from '../../core/gateway/limits';
import { advanceTo, applyInput, createRun, forkRun } from '../../core/run/run';
import { itemsFrom } from '../../core/sim/log';
import { expectBalance } from '../simulation/balance';
import { CAPABILITIES, body, header, method, publish } from './bytes';
import { openGateway } from './peer';

const declare = (fields = {}) => method(1, 'queue.declare', { queue: 'q', durable: true, ...fields });
const consume = (fields = {}) => method(1, 'basic.consume', { queue: 'q', consumerTag: 'c', ...fields });
const ack = (deliveryTag, multiple = false) => method(1, 'basic.ack', { deliveryTag, multiple });
const publishes = (count, text = 'm') => Buffer.concat(Array(count).fill(publish(1, 'q', text)));
const named = (name) => ({ clientProperties: { connection_name: name, capabilities: CAPABILITIES } });
const kinds = (frames) => frames.map(({ is }) => is).filter((is) => is.includes('.'));
const deliveryCount = (frames) => kinds(frames).filter((is) => is === 'basic.deliver').length;
const events = ({ run }, type) => [...itemsFrom(run.world.trace.events)].filter((event) => event.type === type);

function withQueue(fields = {}) {
  const gateway = openGateway(fields);
  const [producer, consumer] = [gateway.logIn(named('producer')), gateway.logIn(named('consumer'))];
  producer.send(declare());
  return { gateway, world: gateway.run.world, producer, consumer };
}

describe('the ledger', () => {
  test('takes an ack for the work, and a reject for its failure', () => {
    const { gateway, producer, consumer } = withQueue();
    producer.send(publishes(4));
    consumer.send(consume());
    expect(gateway.totals()).toMatchObject({ published: 4, waiting: 4, processed: 0 });
    consumer.send(ack(2, true), method(1, 'basic.reject', { deliveryTag: 3 }));
    expect(gateway.totals()).toMatchObject({ processed: 2, lost: 1, waiting: 1 });
    expectBalance(gateway.run);
  });

  test('counts what a crashed client held as repeated, and not as lost', () => {
    const { gateway, producer, consumer } = withQueue();
    producer.send(publishes(2));
    consumer.send(consume());
    consumer.tell('hang-up');
    gateway.logIn().send(consume({ noAck: true }));
    expect(gateway.totals()).toMatchObject({ processed: 2, repeated: 2, lost: 0, waiting: 0 });
    expect(gateway.run.world.trace.ledger).toMatchObject({ heldBytes: 0, entries: { size: 0 } });
  });

  test('counts an auto-ack delivery that finds its client gone as lost', () => {
    const { gateway, producer, consumer } = withQueue({ paceMs: 100 });
    consumer.send(consume({ noAck: true }));
    producer.send(publishes(1));
    advanceTo(gateway.run, 250);
    consumer.tell('hang-up');
    advanceTo(gateway.run, 1000);
    expect(gateway.totals()).toMatchObject({ processed: 0, lost: 1 });
  });

  test('counts an ack in a transaction only with its commit', () => {
    const { gateway, producer, consumer } = withQueue();
    producer.send(publishes(1));
    consumer.send(method(1, 'tx.select'), consume());
    consumer.send(ack(1), method(1, 'tx.rollback'));
    expect(gateway.totals()).toMatchObject({ processed: 0, waiting: 1 });
    consumer.send(ack(1), method(1, 'tx.commit'));
    expect(gateway.totals()).toMatchObject({ processed: 1, duplicated: 0, waiting: 0 });
  });

  test('knows the weight of what a stream keeps after it has been read', () => {
    const gateway = openGateway();
    const { ledger } = gateway.run.world.trace;
    const peer = gateway.logIn();
    peer.send(
      declare({ arguments: { 'x-queue-type': 'stream' } }),
      method(1, 'basic.qos', { prefetchCount: 9 }),
      consume(),
    );
    peer.send(publishes(3, 'x'.repeat(98)));
    peer.send(ack(3, true));
    expect(ledger).toMatchObject({ totals: { processed: 3 }, retainedCount: 3, heldBytes: 300 });
    peer.send(method(1, 'queue.delete', { queue: 'q' }));
    expect(ledger).toMatchObject({ retainedCount: 0, heldBytes: 0 });
  });
});

describe('a real client', () => {
  test('goes by its connection name, numbered while that is taken, or else by its address', () => {
    const gateway = openGateway();
    const first = gateway.logIn(named('billing'));
    gateway.logIn(named('billing'));
    gateway.logIn();
    first.send(method(0, 'connection.close'));
    gateway.logIn(named('billing'));
    const connected = events(gateway, 'client').filter(({ change }) => change === 'connected');
    expect(connected.map(({ client }) => client)).toEqual(['billing', 'billing (2)', '127.0.0.1:40003', 'billing']);
  });

  test('is told 320 when its node stops, and nothing when that is killed', () => {
    const gateway = openGateway({ nodes: [{ name: 'rabbit@node1' }, { name: 'rabbit@node2' }] });
    const [first, second] = [gateway.logIn({}, 'rabbit@node1'), gateway.logIn({}, 'rabbit@node2')];
    gateway.apply({ type: 'node', node: 'rabbit@node1', action: 'stop' });
    expect(first.read()).toMatchObject([{ is: 'connection.close', replyCode: 320 }]);
    expect([first.isHungUp(), second.isHungUp()]).toEqual([true, false]);
    gateway.apply({ type: 'node', node: 'rabbit@node2', action: 'kill' });
    expect([second.read(), second.isHungUp()]).toEqual([[], true]);
  });

  test('gets its replies while the run is paused, but no delivery until it goes on', () => {
    const { gateway, producer, consumer } = withQueue();
    gateway.apply({ type: 'gateway', event: 'hold', isOn: true });
    expect(kinds(consumer.send(consume()))).toEqual(['basic.consume-ok']);
    producer.send(publishes(1));
    expect(consumer.read()).toEqual([]);
    advanceTo(gateway.run, 3);
    expect(deliveryCount(consumer.read())).toBe(1);
  });

  test('sees the wall clock in x-death', () => {
    const gateway = openGateway();
    advanceTo(gateway.run, 5000);
    gateway.apply({ type: 'gateway', event: 'clock', wallMs: 1_900_000_000_000 });
    const peer = gateway.logIn();
    const dying = { 'x-max-length': 0, 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'dead' };
    peer.send(declare({ queue: 'dead' }), declare({ arguments: dying }), publishes(1));
    const [, { properties }] = peer.send(method(1, 'basic.get', { queue: 'dead' }));
    expect(properties.headers['x-death'][0].time).toEqual({ '!': 'timestamp', value: 1_900_000_000 });
  });

  test('replays from the journal, and neither a replay nor a fork writes to it', () => {
    const { gateway, producer, consumer } = withQueue({ paceMs: 10 });
    consumer.send(consume({ noAck: true }));
    producer.send(publishes(3));
    const [fork, replay] = [forkRun(gateway.run), createRun(gateway.run.openingLab)];
    for (const { input } of itemsFrom(gateway.run.journal)) applyInput(replay, input);
    for (const run of [fork, replay]) advanceTo(run, 100);
    expect(consumer.read()).toEqual([]);
    advanceTo(gateway.run, 100);
    expect(deliveryCount(consumer.read())).toBe(3);
    expect(replay.world).toEqual(gateway.run.world);
  });
});

describe('pressure', () => {
  test('a consumer that does not read leaves the messages to the others', () => {
    const { gateway, world, producer, consumer } = withQueue();
    const other = gateway.logIn();
    const text = 'x'.repeat(WINDOW_BYTES / 4);
    consumer.send(consume({ noAck: true }));
    producer.send(publishes(7, text));
    expect(deliveryCount(consumer.read())).toBe(4);
    expect(deliveryCount(other.send(method(1, 'basic.qos', { prefetchCount: 1 }), consume()))).toBe(1);
    expect(awaitsDrain(world, consumer.remote())).toBe(true);
    consumer.tell('drained');
    expect(deliveryCount(consumer.read())).toBe(2);
  });

  test('the watermark blocks publishers, and the host is to stop reading from them', () => {
    const { gateway, world, producer, consumer } = withQueue();
    const limit = HIGH_WATERMARK.megabytes * 1e6;
    producer.send(publishes(1, 'x'.repeat(998)));
    expect([exceedsWatermark(world, limit - 1000), exceedsWatermark(world, limit - 999)]).toEqual([false, true]);
    gateway.apply({ type: 'gateway', event: 'watermark', isOn: true });
    expect(producer.send(publishes(1))).toEqual([{ channel: 0, is: 'connection.blocked', reason: 'low on memory' }]);
    expect([isBehind(world, producer.remote()), isBehind(world, consumer.remote())]).toEqual([true, false]);
    expect(deliveryCount(consumer.send(consume()))).toBe(1);
    gateway.apply({ type: 'gateway', event: 'watermark', isOn: false });
    expect(kinds(producer.read())).toEqual(['connection.unblocked']);
    expect(deliveryCount(consumer.read())).toBe(1);
  });

  test('a body that is too large is refused as RabbitMQ does, and never kept', () => {
    const { world, producer } = withQueue();
    const part = body(1, 'x'.repeat(100_000));
    producer.send(method(1, 'basic.publish', { routingKey: 'q' }), header(1, 17e6), ...Array(169).fill(part));
    expect(world.gateway.unfinishedBytes).toBeLessThan(1000);
    expect(producer.send(part)).toMatchObject([
      { replyText: 'PRECONDITION_FAILED - message size 17000000 is larger than configured max size 16777216' },
    ]);
  });

  test('a flood of channels meets the limit, and leaves room again when it goes', () => {
    const gateway = openGateway();
    const flood = Buffer.concat(
      Array.from({ length: TUNING.channelMax - 1 }, (_, at) => method(at + 2, 'channel.open')),
    );
    const answers = Array.from({ length: Math.ceil(MAX_CHANNELS / TUNING.channelMax) }, () =>
      gateway.logIn().send(flood).at(-1),
    );
    expect(answers.at(-2).is).toBe('channel.open-ok');
    expect(answers.at(-1)).toMatchObject({
      replyCode: 530,
      replyText: expect.stringContaining(`limit of (${MAX_CHANNELS})`),
    });
    expect(kinds(gateway.logIn().send(method(1, 'basic.qos')))).toEqual(['basic.qos-ok']);
  });
});
