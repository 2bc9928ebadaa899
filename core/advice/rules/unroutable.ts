import { DEFAULT_EXCHANGE, type Exchange } from '../../broker/exchanges/exchange';
import type { Vhost } from '../../broker/vhost';
import { PREDECLARED_TYPES, findClient, findExchange } from '../../edits/find';
import type { Client } from '../../lab/clients';
import { clientKey, exchangeKey } from '../../lab/keys';
import type { Lab } from '../../lab/lab';
import { DELAYED_MESSAGE } from '../../lab/plugins';
import { entrances, planTraffic } from '../../life/traffic';
import type { Demo } from '../demo';
import { unroutableDemo } from '../demos';
import type { Design } from '../design';
import { addCatchAll, nameAfter } from '../fixes';
import type { Finding, Fix, Rule } from '../rule';
import { type Way, routeOf, straysInto, waysOf } from '../ways';

type Case = 'unroutable' | 'alternate-missing' | 'no-such-queue' | 'delayed-unroutable';
type FixName = 'mandatory' | 'add-alternate';

const mandatoryFix = (clients: Client[]): Fix<FixName> => ({
  name: 'mandatory',
  apply(draft) {
    for (const { name } of clients) Object.assign(findClient(draft, name) ?? {}, { mandatory: true });
  },
});

const alternateFix = (vhost: string, { name }: Exchange, missing: string | undefined): Fix<FixName> => ({
  name: 'add-alternate',
  apply(draft) {
    const alternate = missing ?? nameAfter(draft.definitions.exchanges, vhost, name, 'alternate');
    addCatchAll(draft, vhost, alternate, name, 'unrouted');
    const exchange = findExchange(draft, vhost, name);
    if (exchange && !missing) exchange.arguments = { ...exchange.arguments, 'alternate-exchange': alternate };
  },
});

/** The finding is about the exchange at which the message ends, which may lie behind the one that it was sent to. */
function findingOn(design: Design, way: Way, careless: Client[], isStray = false): Finding<Case, FixName> | undefined {
  const { vhost } = design;
  const route = routeOf(design, way);
  const end = route?.destinations.length === 0 && route.visits.findLast(({ matchedCount }) => matchedCount === 0);
  const exchange = end && vhost.exchanges.get(end.exchange);
  if (!exchange) return undefined;
  const { name, alternate } = exchange;
  const isMandatoryIn = (lab: Lab): boolean =>
    careless.length > 0 && careless.every((client) => findClient(lab, client.name)?.mandatory);
  const demo = (lab: Lab): Demo => unroutableDemo(lab, vhost.name, way, isMandatoryIn(lab));
  const [client] = careless;
  if (name === DEFAULT_EXCHANGE && client) {
    const values = { client: client.name, key: way.key };
    return { case: 'no-such-queue', subject: clientKey(client.name), values, fix: mandatoryFix(careless), demo };
  }
  // It would give every delayed message to an alternate exchange, or return it, so only a binding can help.
  if (exchange.type === DELAYED_MESSAGE) {
    const values = { exchange: name, key: way.key };
    return isStray ? undefined : { case: 'delayed-unroutable', subject: exchangeKey(vhost.name, name), values, demo };
  }
  const missing = alternate !== undefined && !vhost.exchanges.has(alternate) ? alternate : undefined;
  // The broker's own exchanges take no arguments.
  const ownFix = PREDECLARED_TYPES.has(name) && !missing ? undefined : alternateFix(vhost.name, exchange, missing);
  return {
    case: missing ? 'alternate-missing' : 'unroutable',
    subject: exchangeKey(vhost.name, name),
    values: { exchange: name, key: way.key, name: missing ?? '' },
    fix: ownFix ?? (client && mandatoryFix(careless)),
    demo,
  };
}

/** Those that made-up traffic would use, and the lab's own that nothing is bound to yet. */
function likelyEntrances(vhost: Vhost): string[] {
  const outer = entrances(vhost).outer.map(({ name }) => name);
  return [...planTraffic(vhost).keys(), ...outer.filter((name) => !PREDECLARED_TYPES.has(name))];
}

export const unroutable: Rule<Case, FixName> = {
  severity: 'loss',
  lesson: 'mandatory',
  title: { en: 'An exchange that drops what it cannot route', 'zh-CN': '交换机会丢弃无法路由的消息' },
  consequence: {
    en: 'A mistyped key or a missing binding loses the message, and its publish is still confirmed.',
    'zh-CN': '路由键写错或少了绑定，消息就会丢失，而发布照样得到确认。',
  },
  cases: {
    unroutable: {
      en: '{{exchange}} has no alternate exchange for a key such as {{key}}',
      'zh-CN': '{{exchange}} 没有备用交换机来接收 {{key}} 这样的路由键',
    },
    'alternate-missing': {
      en: 'The alternate exchange of {{exchange}}, {{name}}, does not exist',
      'zh-CN': '{{exchange}} 的备用交换机 {{name}} 不存在',
    },
    'no-such-queue': {
      en: '{{client}} publishes to the queue {{key}}, which does not exist',
      'zh-CN': '{{client}} 发往的队列 {{key}} 不存在',
    },
    'delayed-unroutable': {
      en: '{{exchange}} has no binding for {{key}}, and drops it after the delay',
      'zh-CN': '{{exchange}} 没有匹配 {{key}} 的绑定，延迟结束后会把消息丢弃',
    },
  },
  fixes: {
    mandatory: { en: 'Publish as mandatory', 'zh-CN': '以 mandatory 发布' },
    'add-alternate': { en: 'Add an alternate exchange', 'zh-CN': '添加备用交换机' },
  },

  *find(design) {
    const { vhost, clients, producers } = design;
    // With no producers to go by, messages come in where an application would publish, and are not mandatory.
    const guessed = new Set(producers.length === 0 ? likelyEntrances(vhost) : []);
    const careless = clients.filter(({ mandatory }) => !mandatory);
    for (const exchange of vhost.exchanges.values()) {
      const { name, internal } = exchange;
      const own = careless.filter(({ targets }) => targets.some((target) => target.exchange === name));
      if (internal || (own.length === 0 && !guessed.has(name))) continue;
      for (const client of own) {
        for (const way of waysOf(client).filter((each) => each.exchange === name)) {
          const finding = findingOn(design, way, name === DEFAULT_EXCHANGE ? [client] : own);
          if (finding) yield finding;
        }
      }
      if (name !== DEFAULT_EXCHANGE)
        yield* straysInto(design, exchange).flatMap((way) => findingOn(design, way, own, true) ?? []);
    }
  },
};
