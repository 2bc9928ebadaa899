import { EXCHANGE_TYPES } from '../../../broker/exchanges/types';
import { PROFILES } from '../../../broker/profiles';
import { compareText } from '../../../broker/terms';
import type { JsonObject } from '../../../formats/json';
import { missingPlugin } from '../../../lab/plugins';
import { channelsOf } from '../../info/channels';
import { connectionInfos } from '../../info/connections';
import { type NodeInfo, nodeInfos } from '../../info/nodes';
import { clusterName } from '../../info/parameters';
import { textFrom } from '../../json-values';
import { putGlobalParameter } from '../../parameters';
import { must } from '../../rejection';
import { bodyOf } from '../body';
import { churnRates, lengthFigures, messageStats } from '../figures';
import { administrators, administratorsToChange, isMonitor, knownVhosts, monitors } from '../guards';
import { list, one } from '../lists';
import { DONE, found, json } from '../replies';
import { type Route, type Visit, param } from '../route';

const exchangeTypes = ({ world }: Visit): JsonObject[] =>
  EXCHANGE_TYPES.filter(({ name }) => !missingPlugin(world.plugins, name))
    .toSorted((a, b) => compareText(a.name, b.name))
    .map(({ name, description = `AMQP ${name} exchange, as per the AMQP specification` }) => ({
      name,
      description,
      enabled: true,
    }));

function objectTotals(visit: Visit): JsonObject {
  const { world, node, user } = visit;
  const vhosts = knownVhosts(visit);
  const isShown = (owner: string): boolean => isMonitor(user) || owner === user.name;
  const channels = channelsOf(world, node).filter(({ connection }) => isShown(connection.user));
  return {
    channels: channels.length,
    ...(isMonitor(user) && { consumers: channels.reduce((sum, { channel }) => sum + channel.consumers.size, 0) }),
    exchanges: vhosts.reduce((sum, { exchanges }) => sum + exchanges.size, 0),
    queues: vhosts.reduce((sum, { queues }) => sum + queues.size, 0),
    connections: connectionInfos(world, node).filter((connection) => isShown(connection.user)).length,
  };
}

function overview(visit: Visit): JsonObject {
  const { world, node, user, query, host } = visit;
  const { version, erlangVersion, management } = PROFILES[world.profile];
  const vhosts = knownVhosts(visit);
  const hasStats = query.disable_stats !== 'true';
  return {
    management_version: version,
    rates_mode: 'basic',
    exchange_types: exchangeTypes(visit),
    product_name: 'RabbitMQ',
    product_version: version,
    rabbitmq_version: version,
    erlang_version: erlangVersion,
    erlang_full_version: `Erlang/OTP ${erlangVersion}, as Warren simulates it`,
    cluster_name: clusterName(node),
    ...(management.hasClusterTags && { cluster_tags: {}, node_tags: {} }),
    ...(management.namesDefaultQueueType && { default_queue_type: 'classic' }),
    disable_stats: !hasStats,
    enable_queue_totals: query.enable_queue_totals === 'true',
    is_op_policy_updating_enabled: true,
    ...(hasStats && {
      message_stats: messageStats(visit, 'channel', vhosts).message_stats ?? {},
      churn_rates: churnRates(visit),
      queue_totals: lengthFigures(
        visit,
        vhosts.flatMap(({ queues }) => [...queues.values()]),
      ),
      statistics_db_event_queue: 0,
    }),
    object_totals: objectTotals(visit),
    ...(isMonitor(user) && {
      node: node.name,
      listeners: host?.listeners.map((listener) => ({ ...listener, ip_address: '127.0.0.1', tls: false })),
    }),
  };
}

function nodes(visit: Visit): NodeInfo[] {
  const { world, node } = visit;
  const { version, erlangVersion } = PROFILES[world.profile];
  const about = {
    rabbitmq_version: version,
    erlang_version: erlangVersion,
    rates_mode: 'basic',
    net_ticktime: 60,
    mem_used: visit.host?.memoryBytes,
    disk_free_limit: 50_000_000,
    enabled_plugins: ['rabbitmq_management', 'rabbitmq_shovel', 'rabbitmq_federation', ...world.plugins],
    exchange_types: exchangeTypes(visit),
  };
  return nodeInfos(world, node).map((info) => ({ ...info, ...(info.running && about) }));
}

export const BROKER_ROUTES: readonly Route[] = [
  { path: 'overview', GET: (visit) => one(visit, overview(visit)) },
  { path: 'version', GET: ({ world }) => json(PROFILES[world.profile].version) },
  { path: 'whoami', GET: ({ user: { name, tags } }) => json({ name, tags, is_internal_user: true }) },
  { path: 'auth', GET: () => json({ oauth_enabled: false }) },
  {
    path: 'cluster-name',
    guard: administratorsToChange,
    GET: ({ node }) => json({ name: clusterName(node) }),
    PUT(visit) {
      must(putGlobalParameter(visit.world, 'cluster_name', textFrom(bodyOf(visit, 'name').name)));
      return DONE;
    },
  },
  { path: 'nodes', guard: monitors, GET: (visit) => list(visit, nodes(visit)) },
  {
    path: 'nodes/:node',
    guard: monitors,
    GET: (visit) => one(visit, found(nodes(visit).find(({ name }) => name === param(visit, 'node')))),
  },
  {
    path: 'rebalance/queues',
    guard: administrators,
    POST({ desk }) {
      desk.apply({ type: 'rebalance' });
      return DONE;
    },
  },
];
