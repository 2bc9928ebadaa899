// What is tried on a cluster with nodes down, both on RabbitMQ and on Warren. Every probe goes through node 1, and has
// a connection, a queue `q` that holds m0 and m1, an exchange `x` bound to it and a spare exchange `y` of its own.

export const SITUATIONS = {
  'node 3 stopped': { action: 'stop', nodes: [3] },
  'node 3 killed': { action: 'kill', nodes: [3] },
  'nodes 2 and 3 killed': { action: 'kill', nodes: [2, 3] },
  'nodes 2 and 3 stopped': { action: 'stop', nodes: [2, 3] },
};

/** The pause before and after the fault, how long a probe listens, and how finely it tells the time. */
export const SETTLE_SECONDS = 8;
export const LISTEN_SECONDS = 105;
export const STEP_SECONDS = 15;
/** How long it listens again once the nodes are back. Then another client asks for its queue. */
export const RETURN_SECONDS = 45;
export const LOOK = { is: 'queue.declare', queue: 'q', passive: true };

const durable = (type) => ({ durable: true, arguments: { 'x-queue-type': type } });

const isStream = (fields) => fields.arguments['x-queue-type'] === 'stream';

/** `via` is the node through which the queue is declared, and so its home or first leader. */
const KINDS = {
  'classic on node 1': { via: 1, fields: durable('classic') },
  'classic on node 3': { via: 3, fields: durable('classic') },
  'transient on node 3': { via: 3, fields: { arguments: {} } },
  'quorum led by node 1': { via: 1, fields: durable('quorum') },
  'quorum led by node 3': { via: 3, fields: durable('quorum') },
  'stream led by node 1': { via: 1, fields: durable('stream') },
  'stream led by node 3': { via: 3, fields: durable('stream') },
};

const publish = { is: 'basic.publish', routingKey: 'q', body: 'n0', mandatory: true };
const qos = { is: 'basic.qos', prefetchCount: 1 };

/** By name: `[what is done beforehand, the method under test]`. */
function queueProbes(fields) {
  const from = isStream(fields) ? { 'x-stream-offset': 'first' } : {};
  const consume = { is: 'basic.consume', queue: 'q', consumerTag: 'c', arguments: from };
  const holding = [qos, consume];
  const binding = { queue: 'q', exchange: 'x' };
  return {
    'queue.declare': [[], { is: 'queue.declare', queue: 'q', ...fields }],
    'queue.declare passive': [[], { is: 'queue.declare', queue: 'q', passive: true }],
    'queue.declare inequivalent': [[], { is: 'queue.declare', queue: 'q', ...fields, autoDelete: true }],
    'queue.declare new': [[], { is: 'queue.declare', queue: 'new', ...fields }],
    'queue.bind': [[], { is: 'queue.bind', ...binding, exchange: 'y' }],
    'queue.bind again': [[], { is: 'queue.bind', ...binding }],
    'queue.unbind': [[], { is: 'queue.unbind', ...binding }],
    'queue.purge': [[], { is: 'queue.purge', queue: 'q' }],
    'queue.delete': [[], { is: 'queue.delete', queue: 'q' }],
    'queue.delete if-empty': [[], { is: 'queue.delete', queue: 'q', ifEmpty: true }],
    'basic.publish': [[], publish],
    'basic.publish confirmed': [[{ is: 'confirm.select' }], publish],
    'basic.get': [[], { is: 'basic.get', queue: 'q' }],
    'basic.consume': [[qos], consume],
    'basic.cancel': [holding, { is: 'basic.cancel', consumerTag: 'c' }],
    'basic.ack': [holding, { is: 'basic.ack', deliveryTag: 1 }],
    'basic.nack': [holding, { is: 'basic.nack', deliveryTag: 1, requeue: true }],
    'basic.reject': [holding, { is: 'basic.reject', deliveryTag: 1 }],
    'basic.recover': [holding, { is: 'basic.recover', requeue: true }],
    'channel.close': [holding, { is: 'channel.close' }],
    'connection.close': [holding, { is: 'connection.close' }],
  };
}

const exchange = { is: 'exchange.declare', type: 'fanout', durable: true };
const link = { destination: 'y', source: 'x' };

const OTHER_PROBES = {
  'exchange.declare new': [[], { ...exchange, exchange: 'new' }],
  'exchange.declare again': [[], { ...exchange, exchange: 'x' }],
  'exchange.declare passive': [[], { ...exchange, exchange: 'x', passive: true }],
  'exchange.delete': [[], { is: 'exchange.delete', exchange: 'y' }],
  'exchange.delete if-unused': [[], { is: 'exchange.delete', exchange: 'x', ifUnused: true }],
  'exchange.delete missing': [[], { is: 'exchange.delete', exchange: 'new' }],
  'exchange.bind': [[], { is: 'exchange.bind', ...link }],
  'exchange.bind missing': [[], { is: 'exchange.bind', ...link, source: 'new' }],
  'exchange.unbind': [[{ is: 'exchange.bind', ...link }], { is: 'exchange.unbind', ...link }],
  'exchange.unbind missing': [[], { is: 'exchange.unbind', ...link }],
  'queue.declare exclusive': [[], { is: 'queue.declare', queue: 'new', exclusive: true }],
  'queue.declare invalid': [[], { is: 'queue.declare', queue: 'new', arguments: { 'x-max-length': -1 } }],
  'queue.delete missing': [[], { is: 'queue.delete', queue: 'new' }],
  'basic.qos': [[], qos],
  'confirm.select': [[], { is: 'confirm.select' }],
  'channel.open': [[], { is: 'channel.open' }],
  'channel.flow': [[], { is: 'channel.flow', active: true }],
};

const listed = (kind, probes, name = kind) =>
  Object.entries(probes).map(([method, [before, step]]) => ({
    id: `${name}: ${method}`,
    ...KINDS[kind],
    before,
    step,
  }));

export const PROBES = [
  ...Object.entries(KINDS).flatMap(([kind, { fields }]) => listed(kind, queueProbes(fields))),
  ...listed('classic on node 1', OTHER_PROBES, 'no queue'),
];

export const setUp = ({ fields }) => [
  { is: 'queue.declare', queue: 'q', ...fields },
  { ...exchange, exchange: 'x' },
  { ...exchange, exchange: 'y' },
  { is: 'queue.bind', queue: 'q', exchange: 'x' },
  { is: 'confirm.select' },
  ...['m0', 'm1'].map((body) => ({ ...publish, body })),
];

/** A frame in a few words, with the time that it took. */
export function describeFrame({ is, replyCode, replyText, body, redelivered }, afterMs) {
  const seconds = Math.round(afterMs / 1000 / STEP_SECONDS) * STEP_SECONDS;
  const detail = replyCode ? `${replyCode} ${replyText}` : body && body + (redelivered ? '(R)' : '');
  return [seconds > 0 && `after ${seconds} s:`, is, detail].filter(Boolean).join(' ');
}

export const describeLate = (frame) => `on return: ${describeFrame(frame, 0)}`;

/** The count of a stream comes from statistics that lag. */
export function describeLook(frame, { fields }) {
  const isCounted = 'messageCount' in frame && !isStream(fields);
  return `afterwards: ${isCounted ? `${frame.messageCount} ready` : describeFrame(frame, 0)}`;
}
