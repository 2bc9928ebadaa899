import type { FieldTable } from '../../amqp/table';
import type { Binding } from '../../broker/exchanges/binding';
import { DEFAULT_EXCHANGE, type Exchange } from '../../broker/exchanges/exchange';
import { matchingPolicies } from '../../broker/policies/policy';
import { EXCHANGES } from '../../broker/policies/settings';
import type { Vhost } from '../../broker/vhost';

export interface ExchangeInfo {
  name: string;
  vhost: string;
  type: string;
  durable: boolean;
  auto_delete: boolean;
  internal: boolean;
  arguments: FieldTable;
  policy?: string;
  user_who_performed_action: string;
}

export interface BindingInfo {
  source: string;
  vhost: string;
  destination: string;
  destination_type: Binding['destinationType'];
  routing_key: string;
  arguments: FieldTable;
}

export function exchangeInfo(vhost: Vhost, exchange: Exchange): ExchangeInfo {
  const { name, type, durable, autoDelete, internal, arguments: table } = exchange;
  const policy = matchingPolicies(vhost, name, EXCHANGES)[0]?.name;
  return {
    name,
    vhost: vhost.name,
    type,
    durable,
    auto_delete: autoDelete,
    internal,
    arguments: table,
    policy,
    user_who_performed_action: exchange.declaredBy ?? 'rmq-internal',
  };
}

export const exchangeInfos = (vhost: Vhost): ExchangeInfo[] =>
  Array.from(vhost.exchanges.values(), (exchange) => exchangeInfo(vhost, exchange));

export const bindingInfo = (vhost: Vhost, binding: Binding): BindingInfo => ({
  source: binding.source,
  vhost: vhost.name,
  destination: binding.destination,
  destination_type: binding.destinationType,
  routing_key: binding.routingKey,
  arguments: binding.arguments,
});

const defaultBinding = (queue: string): Binding => ({
  source: DEFAULT_EXCHANGE,
  destination: queue,
  destinationType: 'queue',
  routingKey: queue,
  arguments: {},
});

/** Each queue's binding from the default exchange comes first. */
export const bindingsIn = ({ queues, exchanges }: Vhost): Binding[] => [
  ...Array.from(queues.keys(), defaultBinding),
  ...[...exchanges.values()].flatMap(({ outgoing }) => [...outgoing.values()]),
];

export const bindingInfos = (vhost: Vhost): BindingInfo[] =>
  bindingsIn(vhost).map((binding) => bindingInfo(vhost, binding));
