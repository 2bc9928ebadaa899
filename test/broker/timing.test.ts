import { describe, expect, test } from 'vitest';
import { Player } from '../conformance/in-process/player';
import { expectTranscript } from './transcript';

const timedOut = (ms) =>
  `channel.close 406 PRECONDITION_FAILED - delivery acknowledgement on channel 1 timed out. Timeout value used: ${ms} ms. This timeout value can be configured, see consumers doc guide to learn more`;

describe('the acknowledgement timeout', () => {
  test.each([
    ['classic', 'm1(R)'],
    ['quorum', 'm1(R, count 1)'],
  ])('closes the channel at its next tick, and a %s queue hands the message on', (type, again) => {
    expectTranscript(`
      queue.declare jobs durable x-queue-type=${type} x-consumer-timeout=2000
      B1 basic.consume jobs
      basic.publish jobs m1
      > B1 basic.deliver m1
      C1 basic.consume jobs
      wait 59_999
      wait 1
      > B1 ${timedOut(2000)}
      > C1 basic.deliver ${again}
    `);
  });

  test('is half an hour by default, and runs from each delivery', () => {
    expectTranscript(`
      queue.declare jobs
      basic.consume jobs
      basic.publish jobs m1
      > A1 basic.deliver m1
      wait 630_000
      basic.publish jobs m2
      > A1 basic.deliver m2
      basic.ack 1
      wait 1_800_000
      wait 30_000
      > A1 ${timedOut(1_800_000)}
    `);
  });
});

describe('at-least-once dead-lettering', () => {
  const source = `queue.declare jobs durable x-queue-type=quorum x-overflow=reject-publish x-dead-letter-strategy=at-least-once x-dead-letter-exchange= x-dead-letter-routing-key=dead x-message-ttl=0
      basic.publish jobs m0
      basic.publish jobs m1
      basic.publish jobs m2
      wait 10_000`;

  test('reaches a target that comes late at the next retry, in order', () => {
    expectTranscript(`${source}
      queue.declare dead
      wait 169_999
      drain dead
      > nothing
      wait 1
      drain dead
      > m0 m1 m2
    `);
  });

  test('gives a full target what it has room for at each retry', () => {
    expectTranscript(`
      queue.declare dead x-max-length=1 x-overflow=reject-publish
      ${source}
      drain dead
      > m0
      wait 190_000
      drain dead
      > m1
      wait 160_000
      drain dead
      > m2
    `);
  });

  test('keeps its letters through a crash', () => {
    expectTranscript(`${source}
      queue.declare dead durable
      node.kill
      > A connection.lost
      node.start
      drain dead
      > m0 m1 m2
    `);
  });
});

describe('at a pace of 100 ms a hop', () => {
  test('a publish is confirmed once the furthest queue has it', () => {
    expectTranscript(
      `
      exchange.declare outer fanout
      exchange.declare inner fanout
      exchange.bind source=outer destination=inner
      queue.declare near
      queue.declare far
      queue.bind near outer
      queue.bind far inner
      B1 basic.consume near
      C1 basic.consume far
      confirm.select
      basic.publish key m1 exchange=outer
      wait 299
      wait 1
      > B1 basic.deliver m1
      wait 99
      wait 1
      > A1 basic.ack 1
      > C1 basic.deliver m1`,
      { paceMs: 100 },
    );
  });

  test('a dead letter takes one hop to its exchange, and one more to its queue', () => {
    expectTranscript(
      `
      queue.declare dead
      queue.declare jobs x-max-length=0 x-dead-letter-exchange= x-dead-letter-routing-key=dead
      B1 basic.consume dead
      basic.publish jobs m1
      wait 499
      wait 1
      > B1 basic.deliver m1`,
      { paceMs: 100 },
    );
  });
});

test.each(['classic', 'quorum', 'stream'])('a world with an idle %s queue has nothing on its agenda', (type) => {
  const player = new Player();
  player.play({ op: 'queue.declare', queue: 'jobs', durable: true, arguments: { 'x-queue-type': type } });
  player.play({ op: 'basic.qos', prefetchCount: 1 });
  player.play({ op: 'basic.consume', queue: 'jobs' });
  expect(player.play({ op: 'basic.publish', routingKey: 'jobs' }).events).toHaveLength(1);
  player.play({ op: 'basic.ack', deliveryTag: 1 });
  player.play({ op: 'wait', ms: 60_000 });
  expect(player.world.agenda.heap).toEqual([]);
});
