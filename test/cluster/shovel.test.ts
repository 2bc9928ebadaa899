import { describe, test } from 'vitest';
import { expectTranscript } from './transcript';

const opening = `
  cluster 1
  vhosts up down
  U connection.open vhost=up
  D connection.open vhost=down`;

const URIS = 'src-uri=amqp:///up dest-uri=amqp:///down';
const SHOVEL = `shovel down s ${URIS} src-queue=in dest-queue=out`;

describe('a shovel', () => {
  test('declares both queues, consumes with acks and a prefetch of 1000, and adds no header', () => {
    expectTranscript(`${opening}
      ${SHOVEL}
      declared up
      > in | classic durable {}
      declared down
      > out | classic durable {}
      consumers
      > amq.ctag-…: prefetch 1000, priority 0, acks
      U basic.publish in m1
      advance 1s
      D inspect out
      > "" out
      depth up
      > in: 0 ready, 0 unacked, 1 consuming
    `);
  });

  test('adds forward headers and a timestamp when asked, without the password', () => {
    expectTranscript(`${opening}
      ${SHOVEL} src-uri=amqp://me:secret@localhost/up dest-add-forward-headers=true dest-add-timestamp-header=true
      U basic.publish in m1
      advance 1s
      D inspect out
      > "" out
      > x-shovelled: [{"shovelled-by":"rabbit@node1","shovel-type":"dynamic","shovel-name":"s","shovel-vhost":"down","src-uri":"amqp://localhost/up","dest-uri":"amqp:///down","src-queue":"in","dest-queue":"out"}]
      > x-shovelled-timestamp: {"!":"int64","value":1767225600}
    `);
  });

  const fromExchange = `${opening}
    U exchange.declare sx topic
    D queue.declare out durable
    D queue.bind out amq.fanout
    shovel down s ${URIS} src-exchange=sx src-exchange-key=a.* dest-exchange=amq.fanout`;

  test('reads an exchange through a private queue, and keeps the routing key', () => {
    expectTranscript(`${fromExchange}
      declared up
      > sx | topic  {}
      > amq.gen-… | classic owner {}
      > sx => amq.gen-… | "a.*" {}
      U basic.publish a.b m1 exchange=sx
      advance 1s
      D inspect out
      > "amq.fanout" a.b
    `);
  });

  test('misses what is published to its exchange while the destination is away', () => {
    expectTranscript(`${fromExchange}
      cut-link s
      depth up
      U basic.publish a.b m1 exchange=sx
      heal-link s
      advance 5s
      U basic.publish a.b m2 exchange=sx
      advance 1s
      D drain out
      > m2
      losses
      > 1 lost, unroutable
    `);
  });

  const intoFull = (mode) => `${opening}
    D queue.declare out durable x-max-length=2 x-overflow=reject-publish
    ${SHOVEL} ack-mode=${mode}
    U basic.publish in m1 m2 m3 m4 m5
    advance 50ms
    shovel down s
    advance 1s
    D drain out
    > m1 m2`;

  test('with on-confirm leaves in the source what a full destination refuses', () => {
    expectTranscript(`${intoFull('on-confirm')}
      U drain in
      > m3(R) m4(R) m5(R)
      losses
    `);
  });

  test.each(['on-publish', 'no-ack'])('with %s loses what a full destination refuses', (mode) => {
    expectTranscript(`${intoFull(mode)}
      U drain in
      > nothing
      losses
      > 3 lost, ${mode}
    `);
  });

  test('stops consuming while its destination is away, and catches up in order within 5 s of its return', () => {
    expectTranscript(`${opening}
      ${SHOVEL}
      cut-link s
      U basic.publish in m1 m2 m3
      advance 12s
      relays
      > shovel s@down: down unreachable source
      depth up
      > in: 3 ready, 0 unacked, 0 consuming
      heal-link s
      advance 5s
      D drain out
      > m1 m2 m3
    `);
  });

  test('loses the next message when its destination queue is deleted, and does not make that again', () => {
    expectTranscript(`${opening}
      ${SHOVEL}
      D queue.delete out
      > 0
      U basic.publish in m1
      advance 8s
      declared down
      losses
      > 1 lost, unroutable
    `);
  });

  test('keeps a message in the source while its destination exchange is missing', () => {
    expectTranscript(`${opening}
      shovel down s ${URIS} src-queue=in dest-exchange=missing
      U basic.publish in m1
      advance 1s
      relays
      > shovel s@down: down closed destination 404 NOT_FOUND - no exchange 'missing' in vhost 'down'
      U drain in
      > m1(R)
      losses
    `);
  });

  test.each([
    ['2', 'm1 m2', 'm3(R)'],
    ['queue-length', 'm1 m2 m3', 'nothing'],
  ])('with src-delete-after %s moves %s and no more', (limit, moved, left) => {
    expectTranscript(`${opening}
      U queue.declare in durable
      U basic.publish in m1 m2 m3
      ${SHOVEL} src-delete-after=${limit}
      advance 1s
      relays
      > shovel s@down: finished
      D drain out
      > ${moved}
      U drain in
      > ${left}
    `);
  });

  test('is refused in the words of RabbitMQ', () => {
    expectTranscript(`${opening}
      ${SHOVEL} src-exchange=x
      > Validation failed
      > Cannot specify 'src-exchange' and 'src-queue'
      ${SHOVEL} ack-mode=x
      > Validation failed
      > ack-mode should be one of [<<"no-ack">>,<<"on-publish">>,<<"on-confirm">>], actually was <<"x">>
      relays
    `);
  });

  test('moves to another node when its own is killed', () => {
    expectTranscript(`
      cluster 3
      vhosts up down
      U@2 queue.declare in durable vhost=up
      D@3 queue.declare out durable vhost=down
      ${SHOVEL}
      kill 1
      relays
      > shovel s@down: running on node2
      U basic.publish in m1
      advance 1s
      D drain out
      > m1
    `);
  });
});

describe('a shovel to a separate broker', () => {
  const FAR = 'shovel up s src-uri=amqp:///up src-queue=in dest-uri=amqp://east/far dest-queue=out';

  test('says that no broker has its host until the lab has one, and waits while that is down', () => {
    expectTranscript(`
      cluster 1
      vhosts up far
      ${FAR}
      relays
      > shovel s@up: down unknown-host destination east
      vhosts up east:far
      kill rabbit@east
      U basic.publish in m1 vhost=up
      advance 7s
      relays
      > shovel s@up: down unreachable destination on node1
      start rabbit@east
      advance 5s
      F@rabbit@east drain out vhost=far
      > m1
    `);
  });

  const inFlight = (mode, forMs) => `
    cluster 1 paceMs=100
    vhosts up east:far
    ${FAR} ack-mode=${mode}
    U basic.publish in m1 vhost=up
    advance ${forMs}ms
    cut-link s
    heal-link s
    advance 10s
    depth far`;

  test.each(['on-publish', 'no-ack'])('with %s loses what is on the link when that is cut', (mode) => {
    expectTranscript(`${inFlight(mode, 350)}
      > out: 0 ready, 0 unacked, 0 consuming
      losses
      > 1 lost, ${mode}
    `);
  });

  // A message reaches the source queue at 200 ms and the shovel at 300 ms. On-confirm acks at 600 ms.
  test.each([
    ['on-confirm', 'the delivery', 250, 1],
    ['on-publish', 'the delivery', 250, 1],
    ['no-ack', 'the delivery', 250, 0],
    ['on-confirm', 'the ack', 650, 2],
    ['on-publish', 'the ack', 350, 2],
  ])('with %s and a far source, a cut that takes %s at %d ms leaves %d', (mode, _, forMs, count) => {
    expectTranscript(`
      cluster 1 paceMs=100
      vhosts down east:far
      shovel down s src-uri=amqp://east/far src-queue=in dest-uri=amqp:///down dest-queue=out ack-mode=${mode}
      F@rabbit@east basic.publish in m1 vhost=far
      advance ${forMs}ms
      cut-link s
      heal-link s
      advance 10s
      depth down
      > out: ${count} ready, 0 unacked, 0 consuming
    `);
  });

  test.each([
    ['the message', 350, 1],
    ['its confirm', 550, 2],
  ])('with on-confirm sends again after a cut that took %s', (_, forMs, count) => {
    expectTranscript(`${inFlight('on-confirm', forMs)}
      > out: ${count} ready, 0 unacked, 0 consuming
      losses
    `);
  });
});
