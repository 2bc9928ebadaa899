import { MARKUP } from './dice';

/** A lab's file with one of each kind of thing, and this text in every name, key, header, body and note. */
export function markupLab(text = MARKUP) {
  const [vhost, name, other] = [text, text, `2${text}`];
  const targets = [{ exchange: name, routingKey: text }];
  const message = {
    body: text,
    headers: { [text]: text },
    properties: { type: text, contentType: text, messageId: text, replyTo: text },
  };
  const bound = { vhost, source: name, destination: name, destination_type: 'queue' };
  const uri = `amqp:///${encodeURIComponent(vhost)}`;
  return {
    format: 'warren-lab',
    version: 2,
    nodes: [1, 2, 3].map((number) => ({ name: `rabbit@node${number}` })),
    definitions: {
      vhosts: [{ name }],
      exchanges: [
        { vhost, name, type: 'direct', arguments: { 'alternate-exchange': other } },
        { vhost, name: other, type: 'headers' },
      ],
      queues: [
        { vhost, name, durable: true, arguments: { 'x-queue-type': 'quorum', [text]: text } },
        { vhost, name: other, arguments: { 'x-dead-letter-exchange': name, 'x-dead-letter-routing-key': text } },
      ],
      bindings: [
        { ...bound, routing_key: text },
        { ...bound, source: other, destination: other, routing_key: '', arguments: { [text]: text } },
      ],
      policies: [{ vhost, name, pattern: '.', definition: { 'max-length': 50 } }],
      users: ['guest', name].map((user) => ({ name: user, password: 'guest', tags: ['administrator', text] })),
      permissions: ['guest', name].map((user) => ({ user, vhost, configure: '.*', write: '.*', read: '.*' })),
      parameters: [
        {
          vhost,
          name,
          component: 'shovel',
          value: { 'src-uri': uri, 'src-queue': other, 'dest-uri': uri, 'dest-queue': name },
        },
        { vhost, name: other, component: 'federation-upstream', value: { uri } },
        {
          vhost,
          name: other,
          component: 'operator_policy',
          value: { pattern: '.', 'apply-to': 'queues', priority: 0, definition: { 'max-length': 40 } },
        },
      ],
    },
    clients: [
      { kind: 'producer', vhost, name: `p${text}`, targets, ratePerSecond: 3, ...message },
      { kind: 'consumer', vhost, name: `c${text}`, queues: [name], prefetch: 2 },
    ],
    notes: [{ id: 'n1', vhost, text }],
  };
}
