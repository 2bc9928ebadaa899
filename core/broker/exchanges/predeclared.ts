/** Only the vhost `/` has it, and not in every profile. */
export const LOG_EXCHANGE = 'amq.rabbitmq.log';

/** The exchanges that a vhost has without declaring them. */
export const PREDECLARED: readonly { name: string; type: string; internal: boolean }[] = [
  { name: '', type: 'direct', internal: false },
  { name: 'amq.direct', type: 'direct', internal: false },
  { name: 'amq.fanout', type: 'fanout', internal: false },
  { name: 'amq.headers', type: 'headers', internal: false },
  { name: 'amq.match', type: 'headers', internal: false },
  { name: 'amq.rabbitmq.trace', type: 'topic', internal: true },
  { name: 'amq.topic', type: 'topic', internal: false },
  { name: LOG_EXCHANGE, type: 'topic', internal: true },
];
