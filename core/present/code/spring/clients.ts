import { channelCountOf } from '../../../clients/channels';
import { MAX_PREFETCH } from '../../../lab/clients';
import type { ConsumerPart, ProducerPart } from '../clients';
import { compose } from '../composing';
import { consuming } from '../java/consuming';
import { call, chain, composerWith, every, listOf, literals, loop, pause, text } from '../java/syntax';
import { type Code, block, indent, listed, spaced } from '../layout';
import { camelCase, capitalised, pascalCase } from '../names';
import { tableOf } from '../values';

export const DECLARE_ONLY = 'declare-only';
/** The bean that declares everything. */
export const DECLARED = 'declareAll';

const deliveryMode = (persistent: boolean): string =>
  `setDeliveryMode(MessageDeliveryMode.${persistent ? 'PERSISTENT' : 'NON_PERSISTENT'})`;

const composer = composerWith((properties, persistent) =>
  chain(
    'MessagePropertiesBuilder.newInstance()',
    deliveryMode(persistent),
    ...properties.map(([name, value]) => {
      if (name === 'headers') return `copyHeaders(${value})`;
      return `set${capitalised(name)}(${name === 'timestamp' ? literals.timestamp(value) : value})`;
    }),
    'build()',
  ),
);

const connect = ({ vhost }: ProducerPart | ConsumerPart): string =>
  call('connect', 'NAME', vhost === undefined ? undefined : text(vhost));

/** A client that the lab does not start is no bean. */
const component = ({ client, words }: ProducerPart | ConsumerPart, ...members: Code[]): Code => [
  client.autostart && ['@Component', `@Profile("!${DECLARE_ONLY}")`],
  block(`static class ${pascalCase(...words, client.kind)}`, spaced(members)),
];

function createTemplate(part: ProducerPart | ConsumerPart, ...more: Code[]): Code {
  const { client, confirming } = part;
  const confirms = confirming !== undefined;
  return block(
    'private static RabbitTemplate createTemplate()',
    `var connections = ${connect(part)};`,
    confirms && 'connections.setPublisherConfirmType(CachingConnectionFactory.ConfirmType.CORRELATED);',
    client.mandatory && 'connections.setPublisherReturns(true);',
    'var template = new RabbitTemplate(connections);',
    confirms && [
      'template.setConfirmCallback((correlation, ack, cause) -> {',
      indent('if (!ack) log(NAME, "got a nack: the broker did not take a message");'),
      '});',
    ],
    client.mandatory && [
      'template.setMandatory(true);',
      'template.setReturnsCallback(returned -> log(NAME, "got a message back: no queue took it"));',
    ],
    more,
    'return template;',
  );
}

const TEMPLATE = 'private final RabbitTemplate template = createTemplate();';

function send({ confirming }: ProducerPart | ConsumerPart, ...message: string[]): string {
  if (typeof confirming !== 'number') return `${call('template.send', ...message)};`;
  const confirm = call('sendConfirmed', 'template', ...message);
  return confirming === 1 ? `${confirm}.join();` : `unconfirmed.add(${confirm});`;
}

function publishing(part: ProducerPart): Code {
  const { client, targets, confirming, burstSize, pauseMs } = part;
  const inBatches = typeof confirming === 'number' && confirming > 1 && !client.rpc;
  return [
    inBatches && 'var unconfirmed = new ArrayList<CompletableFuture<?>>();',
    loop(
      part,
      compose(client, composer),
      'var message = new Message(body.getBytes(UTF_8), properties);',
      targets.map(({ exchange, routingKey }) => {
        const message = [text(exchange), routingKey === undefined ? 'key' : text(routingKey), 'message'];
        const sent = 'log(NAME, "sent " + body);';
        return client.rpc
          ? [sent, `logReply(NAME, ${call('template.sendAndReceive', ...message)});`]
          : [send(part, ...message), sent];
      }),
      inBatches && every(part, confirming, 'unconfirmed.forEach(CompletableFuture::join);', 'unconfirmed.clear();'),
      every(part, burstSize, pause(pauseMs, client.shape === 'random')),
    ),
  ];
}

function starting({ client, threads }: ProducerPart): Code {
  if (threads === 1) return 'new Thread(this::publish, NAME).start();';
  const withOwnChannel = [
    '// Within invoke, a thread keeps one channel.',
    'new Thread(() -> template.invoke(operations -> {',
    indent('publish(thread);', 'return null;'),
    '})).start();',
  ];
  return block(
    `for (var index = 0; index < ${threads}; index++)`,
    'var thread = index + 1;',
    client.channels === 'per-thread' ? withOwnChannel : 'new Thread(() -> publish(thread)).start();',
  );
}

const pooling = ({ client, threads }: ProducerPart): Code =>
  threads > 1 &&
  client.channels !== 'per-thread' && [
    `connections.setChannelCacheSize(${channelCountOf(client)});`,
    'connections.setChannelCheckoutTimeout(60_000); // With this, the size of the cache is a limit.',
  ];

export function producer(part: ProducerPart): Code {
  const { name, rpc, transaction } = part.client;
  return component(
    part,
    [`private static final String NAME = ${text(name)};`, TEMPLATE],
    ['@EventListener(ApplicationReadyEvent.class)', block('void start()', starting(part))],
    block(`private void publish(${part.threads > 1 ? 'int thread' : ''})`, publishing(part)),
    createTemplate(
      part,
      pooling(part),
      transaction && 'template.setChannelTransacted(true);',
      rpc && `template.setReplyTimeout(${Math.ceil(rpc.timeoutMs)});`,
      rpc && rpc.replyTo !== 'direct' && 'template.setUseTemporaryReplyQueues(true);',
    ),
  );
}

function passOn(part: ConsumerPart): Code {
  const { client, targets } = part;
  const mode = deliveryMode(client.persistent);
  const reply = chain(
    'MessageBuilder.withBody(answer.getBytes(UTF_8))',
    mode,
    'setCorrelationId(properties.getCorrelationId())',
    'build()',
  );
  return [
    targets.length > 0 && `properties.${mode};`,
    targets.map(({ exchange, routingKey }) =>
      send(
        part,
        text(exchange),
        routingKey === undefined ? 'properties.getReceivedRoutingKey()' : text(routingKey),
        'message',
      ),
    ),
    client.reply &&
      block(
        'if (properties.getReplyTo() != null)',
        'var answer = "re: " + new String(message.getBody(), UTF_8);',
        `var reply = ${reply};`,
        send(part, '""', 'properties.getReplyTo()', 'reply'),
      ),
  ];
}

function handler(part: ConsumerPart): Code {
  const { client, publishes } = part;
  const acks = client.ack === 'manual';
  return block(
    'void onMessage(Message message, Channel channel) throws IOException',
    (acks || client.deduplicate || publishes) && 'var properties = message.getMessageProperties();',
    acks && 'var deliveryTag = properties.getDeliveryTag();',
    consuming(part, {
      name: 'NAME',
      properties: 'message.getMessageProperties()',
      body: 'message.getBody()',
      queues: 'List.of(properties.getConsumerQueue())',
      park: (queue) => [
        'properties.setDeliveryMode(properties.getReceivedDeliveryMode());',
        send(part, '""', text(queue), 'message'),
      ],
      passOn: passOn(part),
    }),
  );
}

function containers({ client, words }: ConsumerPart): Code {
  const table = tableOf(literals, client.arguments);
  return [
    '@Bean',
    block(
      `static SimpleRabbitListenerContainerFactory ${camelCase(...words, 'containers')}()`,
      'var factory = new SimpleRabbitListenerContainerFactory();',
      'factory.setConnectionFactory(CONNECTIONS);',
      client.ack === 'manual'
        ? 'factory.setAcknowledgeMode(AcknowledgeMode.MANUAL);'
        : "factory.setAcknowledgeMode(AcknowledgeMode.NONE); // Spring's name for automatic acks.",
      `factory.setPrefetchCount(${client.prefetch || MAX_PREFETCH});`,
      table && `factory.setContainerCustomizer(container -> container.setConsumerArguments(${table}));`,
      'return factory;',
    ),
  ];
}

/** Spring evaluates `${…}` and `#{…}` in an annotation, but takes the names that a bean gives as they are. */
function queuesBean({ words, queues, subscriptions }: ConsumerPart): Code {
  const hasOwn = subscriptions.length > 0;
  if (!hasOwn && !queues.some((name) => /[$#\\]/.test(name))) return undefined;
  return [
    '@Bean',
    hasOwn && `@DependsOn("${DECLARED}")`,
    block(
      `static List<String> ${camelCase(...words, 'queues')}()`,
      hasOwn && ['var admin = new RabbitAdmin(CONNECTIONS);', 'var ownQueue = admin.declareQueue().getName();'],
      subscriptions.map(({ exchange, routingKey }) => {
        const binding = call(
          'new Binding',
          'ownQueue',
          'DestinationType.QUEUE',
          text(exchange),
          text(routingKey),
          'null',
        );
        return `admin.declareBinding(${binding});`;
      }),
      `return ${listOf([...queues.map(text), ...(hasOwn ? ['ownQueue'] : [])])};`,
    ),
  ];
}

export function consumer(part: ConsumerPart): Code {
  const { client, words, queues, publishes } = part;
  const bean = queuesBean(part);
  const listener = call(
    '@RabbitListener',
    `queues = ${bean ? `"#{@${camelCase(...words, 'queues')}}"` : listed('{', queues.map(text), '}')}`,
    `containerFactory = "${camelCase(...words, 'containers')}"`,
    client.exclusive ? 'exclusive = true' : undefined,
  );
  const fields = [
    `private static final String NAME = ${text(client.name)};`,
    `private static final CachingConnectionFactory CONNECTIONS = ${connect(part)};`,
    publishes && TEMPLATE,
    client.deduplicate && [
      '// In production, store these in one transaction with the work.',
      'private final Set<String> processed = new HashSet<>();',
    ],
  ];
  return component(part, fields, [listener, handler(part)], containers(part), bean, publishes && createTemplate(part));
}
