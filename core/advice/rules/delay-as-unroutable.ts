import { fieldOf, withoutFields } from '../../amqp/table';
import { findClient, findExchange } from '../../edits/find';
import type { Producer } from '../../lab/clients';
import { clientKey, exchangeKey } from '../../lab/keys';
import type { Lab } from '../../lab/lab';
import { DELAYED_MESSAGE } from '../../lab/plugins';
import { type Demo, START_MS, at, ofType, publish, sender, staged } from '../demo';
import { clientFix } from '../fixes';
import type { Finding, Fix, Rule } from '../rule';
import { type Way, queuesAlong, waysOf } from '../ways';

type Case = 'delayed-returned' | 'delayed-alternate';
type FixName = 'remove-setting' | 'not-mandatory';

const SHOWN_DELAY_MS = 10_000;

const delaysIn = (name: string, { targets, headers, keys }: Producer): boolean =>
  targets.some(({ exchange }) => exchange === name) &&
  [headers, ...keys.map((key) => key.headers)].some((table) => fieldOf(table, 'x-delay') !== undefined);

/** It ends before the delay does. */
const delayDemo = (lab: Lab, vhost: string, way: Way, mandatory: boolean, find: Demo['find']): Demo => ({
  lab: staged(lab, sender(vhost, { ...way, headers: { ...way.headers, 'x-delay': SHOWN_DELAY_MS } }, { mandatory })),
  journal: at(START_MS, publish()),
  forMs: SHOWN_DELAY_MS,
  find,
});

/** It has no `returned` event, as its story does not end there. */
const findReturn: Demo['find'] = (events) =>
  ofType(events, 'routed').find(({ mandatory, copies }) => mandatory && copies.every(({ delayMs }) => delayMs));

const removeAlternate = (vhost: string, name: string): Fix<FixName> => ({
  name: 'remove-setting',
  apply(draft) {
    const exchange = findExchange(draft, vhost, name);
    if (exchange) exchange.arguments = withoutFields(exchange.arguments, ['alternate-exchange']);
  },
});

export const delayAsUnroutable: Rule<Case, FixName> = {
  severity: 'risk',
  lesson: 'mandatory',
  title: { en: 'A delayed message that counts as unroutable', 'zh-CN': '延迟消息被当作无法路由' },
  consequence: {
    en: 'While it waits it has reached no queue, so it is returned or given to the alternate exchange at once. After its delay it is delivered as well.',
    'zh-CN': '等待期间它还没有进入任何队列，所以会立即被退回或交给备用交换机；延迟结束后，它照样会被投递。',
  },
  cases: {
    'delayed-returned': {
      en: '{{client}} publishes to {{exchange}} as mandatory, and gets every delayed message back',
      'zh-CN': '{{client}} 以 mandatory 向 {{exchange}} 发布，每条延迟消息都会被退回',
    },
    'delayed-alternate': {
      en: '{{exchange}} gives every delayed message to {{name}} at once',
      'zh-CN': '{{exchange}} 会把每条延迟消息立即交给 {{name}}',
    },
  },
  fixes: {
    'remove-setting': { en: 'Remove the setting', 'zh-CN': '删除这项设置' },
    'not-mandatory': { en: 'Publish without mandatory', 'zh-CN': '不以 mandatory 发布' },
  },

  *find(design): Iterable<Finding<Case, FixName>> {
    const { vhost, producers } = design;
    for (const exchange of vhost.exchanges.values()) {
      const { name, type, alternate } = exchange;
      if (type !== DELAYED_MESSAGE) continue;
      const delaying = producers.filter((producer) => delaysIn(name, producer));
      if (delaying.length === 0 && producers.length > 0) continue;
      const [way = { exchange: name, key: '', headers: {} }] = delaying
        .flatMap(waysOf)
        .filter((each) => each.exchange === name);
      if (alternate !== undefined && queuesAlong(design, { ...way, exchange: alternate }).length > 0) {
        yield {
          case: 'delayed-alternate',
          subject: exchangeKey(vhost.name, name),
          values: { exchange: name, name: alternate },
          fix: 'alternate-exchange' in exchange.arguments ? removeAlternate(vhost.name, name) : undefined,
          demo: (lab) => delayDemo(lab, vhost.name, way, false, (events) => ofType(events, 'enqueued')[0]),
        };
        // What reaches a queue that way is not returned.
        continue;
      }
      for (const producer of delaying.filter(({ mandatory }) => mandatory)) {
        yield {
          case: 'delayed-returned',
          subject: clientKey(producer.name),
          values: { client: producer.name, exchange: name },
          fix: clientFix('not-mandatory', producer, { mandatory: false }),
          demo(lab) {
            const mandatory = findClient(lab, producer.name)?.mandatory ?? false;
            return delayDemo(lab, vhost.name, way, mandatory, findReturn);
          },
        };
      }
    }
  },
};
