import type { Rpc } from '../../../lab/clients';
import { type ConsumerPart, type ProducerPart, outletOf, replyQueueOf } from '../clients';
import { compose } from '../composing';
import { type Code, block, indent, spaced } from '../layout';
import { camelCase } from '../names';
import { tableOf } from '../values';
import { consuming } from './consuming';
import { call, chain, composerWith, every, listOf, literals, loop, pause, text } from './syntax';

const OWN_QUEUE = 'channel.queueDeclare("", false, true, false, null).getQueue()';
const ON_NACK = '(tag, multiple) -> log(name, "got a nack: the broker did not take a message")';
const BUILDER = 'new BasicProperties.Builder()';

const deliveryMode = (persistent: boolean): string => `deliveryMode(${persistent ? 2 : 1})`;

const composer = composerWith((properties, persistent) =>
  chain(
    BUILDER,
    deliveryMode(persistent),
    ...properties.map(([name, value]) => `${name}(${name === 'timestamp' ? literals.timestamp(value) : value})`),
    'build()',
  ),
);

const awaitConfirms = (part: ProducerPart | ConsumerPart): string => `awaitConfirms(name, ${outletOf(part)});`;

const connecting = ({ client, vhost }: ProducerPart | ConsumerPart): Code => [
  `var name = ${text(client.name)};`,
  `var connection = ${call('connect', 'name', vhost === undefined ? undefined : text(vhost))};`,
];

function opening(part: ProducerPart | ConsumerPart, publishes: boolean): Code {
  const { client, confirming, hasOutlet } = part;
  return [
    'var channel = connection.createChannel();',
    hasOutlet && 'var outlet = connection.createChannel(); // It publishes on this one.',
    confirming !== undefined && `${outletOf(part)}.confirmSelect();`,
    confirming === 'async' && `${call('channel.addConfirmListener', '(tag, multiple) -> {}', ON_NACK)};`,
    publishes &&
      client.mandatory &&
      `${outletOf(part)}.addReturnListener(returned -> log(name, "got a message back: no queue took it"));`,
  ];
}

const publish = (part: ProducerPart | ConsumerPart, exchange: string, key: string, ...content: string[]): string =>
  `${call(`${outletOf(part)}.basicPublish`, exchange, key, part.client.mandatory ? '/* mandatory */ true' : undefined, ...content)};`;

function replies(rpc: Rpc): Code {
  const queue = replyQueueOf(rpc);
  return [
    `var replyTo = ${queue === undefined ? OWN_QUEUE : text(queue)};`,
    'var replies = new LinkedBlockingQueue<Delivery>();',
    'channel.basicConsume(replyTo, true, (tag, reply) -> replies.add(reply), tag -> {});',
  ];
}

function publishing(part: ProducerPart): Code {
  const { client, targets, confirming, count, burstSize, pauseMs } = part;
  const { rpc, transaction, shape } = client;
  return [
    opening(part, true),
    transaction && 'channel.txSelect();',
    rpc && replies(rpc),
    loop(
      part,
      compose(client, composer),
      targets.map(({ exchange, routingKey }) => [
        rpc &&
          'properties = properties.builder().replyTo(replyTo).correlationId(UUID.randomUUID().toString()).build();',
        publish(
          part,
          text(exchange),
          routingKey === undefined ? 'key' : text(routingKey),
          'properties',
          'body.getBytes(UTF_8)',
        ),
        'log(name, "sent " + body);',
        rpc && `awaitReply(name, replies, properties.getCorrelationId(), ${Math.ceil(rpc.timeoutMs)});`,
      ]),
      typeof confirming === 'number' && every(part, confirming, awaitConfirms(part)),
      transaction && every(part, transaction.batchSize, 'channel.txCommit();'),
      every(part, burstSize, pause(pauseMs, shape === 'random')),
    ),
    count !== undefined && [
      confirming !== undefined && confirming !== 1 && awaitConfirms(part),
      transaction && 'channel.txCommit();',
    ],
  ];
}

export function producer(part: ProducerPart): Code {
  const { words, threads, count } = part;
  return block(
    `static void ${camelCase('run', ...words)}() throws Exception`,
    connecting(part),
    threads === 1 ? publishing(part) : [`inThreads(${threads}, thread -> {`, indent(publishing(part)), '});'],
    count !== undefined && 'connection.close();',
  );
}

function passOn(part: ConsumerPart): Code {
  const { client, targets, confirming } = part;
  const mode = deliveryMode(client.persistent);
  return [
    targets.length > 0 && `var onward = properties.builder().${mode}.build();`,
    targets.map(({ exchange, routingKey }) =>
      publish(
        part,
        text(exchange),
        routingKey === undefined ? 'delivery.getEnvelope().getRoutingKey()' : text(routingKey),
        'onward',
        'delivery.getBody()',
      ),
    ),
    client.reply &&
      block(
        'if (properties.getReplyTo() != null)',
        `var reply = ${chain(BUILDER, mode, 'correlationId(properties.getCorrelationId())', 'build()')};`,
        'var answer = "re: " + new String(delivery.getBody(), UTF_8);',
        publish(part, '""', 'properties.getReplyTo()', 'reply', 'answer.getBytes(UTF_8)'),
      ),
    confirming !== undefined && (targets.length > 0 || client.reply) && awaitConfirms(part),
  ];
}

function handler(part: ConsumerPart): Code {
  const { client, publishes, confirming } = part;
  return [
    'DeliverCallback onMessage = (consumerTag, delivery) -> {',
    indent(
      client.ack === 'manual' && 'var deliveryTag = delivery.getEnvelope().getDeliveryTag();',
      (client.deduplicate || publishes) && 'var properties = delivery.getProperties();',
      consuming(part, {
        name: 'name',
        properties: 'delivery.getProperties()',
        body: 'delivery.getBody()',
        queues: 'queues',
        park: (queue) => [
          publish(part, '""', text(queue), 'properties', 'delivery.getBody()'),
          confirming !== undefined && awaitConfirms(part),
        ],
        passOn: passOn(part),
      }),
    ),
    '};',
  ];
}

function reading({ client }: ConsumerPart): Code {
  const { mode, ack, prefetch, pollMs, exclusive } = client;
  const autoAck = `var autoAck = ${ack === 'auto'};`;
  if (mode === 'poll') return [autoAck, `start(() -> poll(channel, queues, autoAck, onMessage, ${pollMs}));`];
  const table = tableOf(literals, client.arguments);
  const options = exclusive ? ['""', false, '/* exclusive */ true', table ?? 'null'] : [table];
  return [
    `channel.basicQos(${prefetch}); // The prefetch.`,
    autoAck,
    block(
      'for (var queue : queues)',
      `${call('channel.basicConsume', 'queue', 'autoAck', ...options, 'onMessage', 'tag -> log(name, "was cancelled")')};`,
    ),
  ];
}

export function consumer(part: ConsumerPart): Code {
  const { client, words, queues, subscriptions, publishes } = part;
  const hasOwn = subscriptions.length > 0;
  const setup = [
    connecting(part),
    opening(part, publishes),
    hasOwn && `var ownQueue = ${OWN_QUEUE};`,
    subscriptions.map(
      ({ exchange, routingKey }) => `${call('channel.queueBind', 'ownQueue', text(exchange), text(routingKey))};`,
    ),
    `var queues = ${listOf([...queues.map(text), ...(hasOwn ? ['ownQueue'] : [])])};`,
    client.deduplicate &&
      'var processed = new HashSet<String>(); // In production, store these in one transaction with the work.',
  ];
  return block(
    `static void ${camelCase('start', ...words)}() throws Exception`,
    spaced([setup, handler(part), reading(part)]),
  );
}
