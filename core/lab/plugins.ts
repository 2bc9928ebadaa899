import { type FieldTable, fieldOf } from '../amqp/table';
import { consistentHash } from '../broker/exchanges/consistent-hash';
import { delayed } from '../broker/exchanges/delayed';
import type { Plugin } from '../broker/exchanges/exchange-type';
import { EXCHANGE_TYPES, traitsOf } from '../broker/exchanges/types';

export type { Plugin };

export const CONSISTENT_HASH = consistentHash.name;
export const DELAYED_MESSAGE = delayed.name;

/** The plugins that can be switched on and off. Shovels and federation are always on. */
export const PLUGINS: readonly Plugin[] = EXCHANGE_TYPES.flatMap(({ plugin }) => plugin ?? []);

const DEFAULT_PLUGINS: readonly Plugin[] = ['rabbitmq_consistent_hash_exchange'];

export const pluginsOf = (lab: { plugins?: readonly Plugin[] }): readonly Plugin[] => lab.plugins ?? DEFAULT_PLUGINS;

/** The plugin that an exchange type needs, if that is not among these. */
export function missingPlugin(plugins: readonly Plugin[], type: string): Plugin | undefined {
  const plugin = traitsOf(type)?.plugin;
  return plugin && !plugins.includes(plugin) ? plugin : undefined;
}

/** A delayed exchange routes as the type in its `x-delayed-type` does. */
export function routingTypeOf({ type, arguments: table }: { type: string; arguments: FieldTable }): string {
  const inner = type === DELAYED_MESSAGE ? fieldOf(table, 'x-delayed-type') : undefined;
  return typeof inner === 'string' ? inner : type;
}
