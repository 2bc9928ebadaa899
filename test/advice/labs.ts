import { NODE_NAMES } from '../../core/lab/cluster';
import { binding, consumer, exchange, labOf, producer, queue } from '../run/labs';

// The parts of a sound design. Each test spoils one thing.

export const bounded = (name, table = {}, fields = {}) => queue(name, { 'x-max-length': 500, ...table }, fields);
export const quorum = (name, table = {}) => bounded(name, { 'x-queue-type': 'quorum', ...table });
export const sender = (fields = {}) => producer({ persistent: true, confirms: true, mandatory: true, ...fields });
const nodes = (count) => NODE_NAMES.slice(0, count).map((name) => ({ name }));
export const policy = (name, pattern, definition, priority = 0) => ({ name, pattern, definition, priority });
export const deadLetters = (to, key = undefined) => ({
  'x-dead-letter-exchange': to,
  ...(key !== undefined && { 'x-dead-letter-routing-key': key }),
});

/** The producer `p`, the queue `q` and the consumer `c`, unless others are given. */
export const design = (fields = {}) => labOf({ queues: [bounded('q')], clients: [sender(), consumer()], ...fields });

/** The same, through the exchange `x`. */
export const through = (type, bindingKey, key, fields = {}) => ({
  exchanges: [exchange('x', type)],
  bindings: [binding('x', 'q', bindingKey)],
  clients: [sender({ targets: [{ exchange: 'x' }], keys: [{ key }], ...fields }), consumer()],
});

/** The same, with a minute's delay in `x`. */
export const delayed = (type, bindingKey, key, fields = {}) => ({
  ...through(type, bindingKey, key, { mandatory: false, headers: { 'x-delay': 60_000 }, ...fields }),
  plugins: ['rabbitmq_delayed_message_exchange'],
  exchanges: [exchange('x', 'x-delayed-message', { arguments: { 'x-delayed-type': type } })],
});

export const inCluster = (count, fields = {}) => {
  const all = { nodes: NODE_NAMES.slice(0, count) };
  return { nodes: nodes(count), queues: [quorum('q')], clients: [sender(all), consumer(all)], ...fields };
};
