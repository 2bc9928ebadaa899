import { createMessage } from '../../../core/amqp/message';
import { hangUpOnNode } from '../../../core/wire';
import { withDefaults } from '../../conformance/in-process/frames';

const callerOf = (stage, { client, via, options }) => stage.caller(client, via, options.vhost);

/** The first words fill the fields `names`, any more are flags, and `x-name=value` is an argument. */
function methodOf({ name, words, options }, names) {
  const isArgument = ([key]) => key.startsWith('x-');
  return withDefaults(name, {
    ...Object.fromEntries(words.map((word, index) => (index < names.length ? [names[index], word] : [word, true]))),
    ...Object.fromEntries(Object.entries(options).filter((option) => !isArgument(option))),
    arguments: Object.fromEntries(Object.entries(options).filter(isArgument)),
  });
}

const quietly =
  (...names) =>
  (stage, line) =>
    void callerOf(stage, line).call(methodOf(line, names));

const aloud =
  (...names) =>
  (stage, line) => {
    const reply = callerOf(stage, line).call(methodOf(line, names));
    return reply && (reply.shown ?? 'nothing');
  };

const PUBLISH_FLAGS = ['confirm', 'mandatory', 'transient'];

/** `basic.publish KEY m0 m1 [confirm] [mandatory] [transient] [exchange=X]`. Confirms stay on for the channel. */
function publish(stage, line) {
  const caller = callerOf(stage, line);
  const [routingKey, ...words] = line.words;
  const { exchange = '', vhost, ...properties } = line.options;
  if (words.includes('confirm') && !caller.published) {
    caller.call({ is: 'confirm.select' });
    caller.published = [];
  }
  for (const body of words.filter((word) => !PUBLISH_FLAGS.includes(word))) {
    const message = createMessage({
      id: ++stage.world.ids.message,
      parentId: undefined,
      exchange,
      routingKey,
      properties: { deliveryMode: words.includes('transient') ? 1 : 2, ...properties },
      body,
    });
    caller.published?.push(body);
    caller.send({ is: 'basic.publish', message, mandatory: words.includes('mandatory') });
  }
}

/** `basic.ack m0 m1` uses the oldest tag under which the client holds each. */
function settle(stage, line) {
  const caller = callerOf(stage, line);
  for (const body of line.words.filter((word) => word !== 'requeue')) {
    const deliveryTag = caller.heldTags(body).shift();
    if (deliveryTag === undefined) throw new Error(`${line.client} does not hold ${body}`);
    caller.send({ is: line.name, deliveryTag, requeue: line.words.includes('requeue') });
  }
}

/** `basic.consume QUEUE [prefetch=N]`. The consumer's tag is the name of the queue. */
function consume(stage, line) {
  const caller = callerOf(stage, line);
  if ('prefetch' in line.options) caller.call({ is: 'basic.qos', prefetchCount: line.options.prefetch });
  caller.call({ ...methodOf(line, ['queue']), consumerTag: line.words[0] });
}

/** Takes all that is ready, with `basic.get`. It needs pace 0. */
function drain(stage, line) {
  const caller = callerOf(stage, line);
  const shown = [];
  for (;;) {
    const reply = caller.call({ is: 'basic.get', queue: line.words[0], noAck: true });
    if (!reply?.message) return reply || shown.length > 0 ? shown.join(' ') || 'nothing' : undefined;
    shown.push(reply.shown);
  }
}

export const commands = {
  'connection.open': (stage, line) => void callerOf(stage, line),
  'connection.close': quietly(),
  'connection.drop': (stage, line) => {
    const caller = callerOf(stage, line);
    caller.isOpen = false;
    hangUpOnNode(stage.world, caller.socket);
  },
  'channel.close': quietly(),
  'exchange.declare': quietly('exchange', 'type'),
  'exchange.delete': quietly('exchange'),
  'exchange.bind': quietly('destination', 'source'),
  'exchange.unbind': quietly('destination', 'source'),
  'queue.declare': quietly('queue'),
  'queue.bind': quietly('queue', 'exchange'),
  'queue.unbind': quietly('queue', 'exchange'),
  'queue.purge': aloud('queue'),
  'queue.delete': aloud('queue'),
  'basic.publish': publish,
  'basic.consume': consume,
  'basic.cancel': quietly('consumerTag'),
  'basic.get': aloud('queue'),
  'basic.ack': settle,
  'basic.nack': settle,
  'basic.reject': settle,
  'basic.recover': quietly(),
  drain,
};
