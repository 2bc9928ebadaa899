import fc from 'fast-check';

const one = fc.constantFrom;
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const step = (op, fields = {}) => fc.record({ op: fc.constant(op), on: one('A1', 'A2', 'B1'), ...fields });

const queue = one('a', 'b', 'c');

const shared = {
  'x-message-ttl': one(0, 30, 500),
  'x-max-length': one(0, 1, 3),
  'x-overflow': one('reject-publish', 'reject-publish-dlx', 'drop-head'),
  'x-dead-letter-exchange': one('amq.direct', 'amq.fanout', 'missing'),
  'x-single-active-consumer': fc.boolean(),
  'x-expires': one(300, 100_000),
};
const typed = (type, fields) => some(fields).map((table) => ({ ...table, 'x-queue-type': type }));

const declaration = (name) =>
  fc
    .oneof(
      some({
        durable: one(true, true, false),
        autoDelete: fc.boolean(),
        arguments: typed('classic', { ...shared, 'x-max-priority': one(3) }),
      }),
      fc.record({ arguments: typed('quorum', { ...shared, 'x-delivery-limit': one(-1, 0, 2) }) }),
      fc.record({
        arguments: typed('quorum', shared).map((table) => ({
          ...table,
          'x-overflow': 'reject-publish',
          'x-dead-letter-strategy': 'at-least-once',
        })),
      }),
      fc.record({
        arguments: typed('stream', { 'x-max-length-bytes': one(300), 'x-stream-max-segment-size-bytes': one(200) }),
      }),
    )
    .map((fields) => [
      { op: 'queue.declare', queue: name, durable: true, ...fields },
      { op: 'queue.bind', queue: name, exchange: 'amq.fanout' },
      { op: 'queue.bind', queue: name, exchange: 'amq.direct', routingKey: name === 'a' ? 'b' : 'a' },
    ]);

const properties = some({ deliveryMode: one(2), priority: one(1, 9), expiration: one('0', '50') });
const definition = one({ 'max-length': 1 }, { overflow: 'drop-head' }, { 'message-ttl': 20 }, { expires: 200 });

const WEIGHTED = [
  [12, step('basic.publish', { exchange: one('', 'amq.fanout'), routingKey: queue, body: one('m'), properties })],
  [8, step('settle', { how: one('basic.ack', 'basic.nack'), requeue: fc.boolean(), multiple: fc.boolean() })],
  [8, step('wait', { ms: one(1, 10, 25, 400, 200_000) })],
  [
    4,
    step('basic.qos', { prefetchCount: one(1, 2) }).chain(({ on, ...qos }) =>
      step('basic.consume', { queue, consumerTag: one('', 'c'), noAck: one(false, false, true) }).map((consume) => [
        { ...qos, on },
        { ...consume, on },
      ]),
    ),
  ],
  [2, step('basic.get', { queue, noAck: fc.boolean() })],
  [2, queue.chain(declaration)],
  [1, step('confirm.select')],
  [1, step('basic.cancel', { consumerTag: one('c') })],
  [1, step('basic.recover', { requeue: one(true) })],
  [1, one('channel.close', 'connection.close', 'connection.drop').chain(step)],
  [1, one('queue.purge', 'queue.delete').chain((op) => step(op, { queue }))],
  [1, step('policy.set', { name: one('p'), policy: fc.record({ pattern: queue, definition }) })],
  [1, fc.tuple(one('node.stop', 'node.kill').chain(step), step('wait', { ms: one(0, 15, 400) }), step('node.start'))],
];

/** Three queues of any type, and then clients and a node that do as they please. */
export const randomSteps = fc
  .tuple(
    ...['a', 'b', 'c'].map(declaration),
    fc.array(fc.oneof(...WEIGHTED.map(([weight, arbitrary]) => ({ weight, arbitrary }))), {
      maxLength: 80,
      size: 'max',
    }),
  )
  .map((parts) => parts.flat(2));

/** Plays a step. `settle` stands for settling the latest delivery in `tags`, if its channel has one. */
export function playRandom(player, tags, { how, ...given }) {
  const { on = 'A1' } = given;
  if (how && !tags.has(on)) return {};
  const seen = player.play(how ? { ...given, op: how, deliveryTag: tags.get(on) } : given);
  if (how) tags.delete(on);
  if (seen.reply?.deliveryTag) tags.set(on, seen.reply.deliveryTag);
  for (const event of seen.events ?? []) if (event.is === 'basic.deliver') tags.set(event.on, event.deliveryTag);
  return seen;
}
