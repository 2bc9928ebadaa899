// What a topic exchange's other bindings cost a message that matches the same three.
import { envelop } from '../../core/broker/envelope';
import { route } from '../../core/broker/exchanges/route';
import { createMessage } from '../../core/amqp/message';
import { shownVhost } from '../../core/control/live';
import { createRun } from '../../core/run/run';
import { binding, exchange, labOf, queue } from '../run/labs';
import { medianOfThree, report } from './report';

const MAX_RATIO = 3;
const MESSAGES = 200_000;
const MATCHING = ['shop.order.*.*', 'shop.#', '*.*.eu.#'];
/** They share words and wildcards with those that match, so none can be told apart at a glance. */
const OTHERS = [
  (n) => `shop.order.region-${n}.*`,
  (n) => `shop.*.eu.kind-${n}`,
  (n) => `service-${n}.#`,
  (n) => `#.audit-${n}`,
  (n) => `*.order.#.step-${n}`,
];

// No two keys are alike, so that remembering earlier answers is no help.
const envelopes = Array.from({ length: MESSAGES }, (_, id) =>
  envelop(createMessage({ id, exchange: 'x', routingKey: `shop.order.eu.${id}`, properties: {}, body: '' })),
);

function microsecondsWith(bindingCount) {
  const queues = Array.from({ length: 100 }, (_, n) => queue(`q${n}`));
  const bindings = Array.from({ length: bindingCount }, (_, n) =>
    binding('x', `q${n % queues.length}`, MATCHING[n] ?? OTHERS[n % OTHERS.length](n)),
  );
  const vhost = shownVhost(createRun(labOf({ exchanges: [exchange('x', 'topic')], queues, bindings })).world, '/');
  const topic = vhost.exchanges.get('x');
  if (topic.outgoing.size !== bindingCount) throw new Error('not all the bindings were made');
  return medianOfThree(() => {
    const startedAt = performance.now();
    for (const envelope of envelopes) {
      if (route(vhost, topic, envelope, 'publish').destinations.length !== MATCHING.length)
        throw new Error('misrouted');
    }
    return ((performance.now() - startedAt) * 1000) / MESSAGES;
  });
}

const [few, many] = [100, 10_000].map(microsecondsWith);
report(
  `10,000 topic bindings cost ${(many / few).toFixed(2)} times as much as 100: ${many.toFixed(1)} µs a message (target ${MAX_RATIO} times)`,
  many / few <= MAX_RATIO,
);
