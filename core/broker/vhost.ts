import type { QueueTypeName } from '../control/views';
import type { Parameter } from '../lab/parameters';
import type { Limits, Permissions, TopicPermissions } from './access/user';
import { type Exchange, createExchange } from './exchanges/exchange';
import { LOG_EXCHANGE, PREDECLARED } from './exchanges/predeclared';
import type { Policy } from './policies/policy';
import type { Profile } from './profiles';
import type { Queue } from './queues/queue';
import type { Trafficked } from './stats';

export interface Vhost extends Trafficked {
  readonly name: string;
  description: string;
  tags: readonly string[];
  defaultQueueType: QueueTypeName;
  readonly exchanges: Map<string, Exchange>;
  readonly queues: Map<string, Queue>;
  readonly policies: Map<string, Policy>;
  readonly operatorPolicies: Map<string, Policy>;
  /** These two go by the name of the user. */
  readonly permissions: Map<string, Permissions>;
  readonly topicPermissions: Map<string, readonly TopicPermissions[]>;
  /** `max-connections` and `max-queues`. */
  limits: Limits;
  /** Shovels and upstreams, by their key. */
  readonly parameters: Map<string, Parameter>;
}

export function createVhost(name: string, { hasLogExchange }: Profile): Vhost {
  const exchanges = PREDECLARED.filter((spec) => spec.name !== LOG_EXCHANGE || (hasLogExchange && name === '/')).map(
    (spec) => createExchange({ ...spec, durable: true, autoDelete: false, arguments: {} }),
  );
  return {
    name,
    description: name === '/' ? 'Default virtual host' : '',
    tags: [],
    defaultQueueType: 'classic',
    traffic: undefined,
    exchanges: new Map(exchanges.map((exchange) => [exchange.name, exchange])),
    queues: new Map(),
    policies: new Map(),
    operatorPolicies: new Map(),
    permissions: new Map(),
    topicPermissions: new Map(),
    limits: {},
    parameters: new Map(),
  };
}
