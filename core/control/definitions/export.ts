import { isReservedExchange } from '../../broker/names';
import { PROFILES } from '../../broker/profiles';
import type { Vhost } from '../../broker/vhost';
import type { ClusterNode } from '../../cluster/state';
import type { JsonObject } from '../../formats/json';
import type { World } from '../../world';
import { permissionInfos, topicPermissionInfos, userInfo } from '../info/access';
import { bindingInfo } from '../info/exchanges';
import { clusterName, globalParameterInfos, parameterInfos, policyInfo } from '../info/parameters';
import { shownArguments } from '../info/queues';
import { vhostInfo } from '../info/vhosts';
import { plainTable } from '../json-values';

// The definitions of the running broker, as RabbitMQ exports them. `printJson` writes them out.

const SECTIONS = ['parameters', 'policies', 'queues', 'exchanges', 'bindings'] as const;

type Sections = Record<(typeof SECTIONS)[number], { vhost: string }[]>;

/** It leaves out what every vhost has, and what belongs to one connection. */
function sectionsOf(world: World, vhost: Vhost): Sections {
  const exchanges = [...vhost.exchanges.values()];
  return {
    parameters: parameterInfos(vhost),
    policies: Array.from(vhost.policies.values(), (policy) => policyInfo(vhost, policy)),
    queues: [...vhost.queues.values()]
      .filter(({ owner }) => !owner)
      .map((queue) => ({
        name: queue.name,
        vhost: vhost.name,
        durable: queue.durable,
        auto_delete: queue.autoDelete,
        arguments: plainTable(shownArguments(world, vhost, queue)),
      })),
    exchanges: exchanges
      .filter(({ name }) => !isReservedExchange(name))
      .map(({ name, type, durable, autoDelete, internal, arguments: table }) => ({
        name,
        vhost: vhost.name,
        type,
        durable,
        auto_delete: autoDelete,
        internal,
        arguments: plainTable(table),
      })),
    bindings: exchanges
      .flatMap(({ outgoing }) => [...outgoing.values()])
      .filter(
        ({ destinationType, destination }) => destinationType !== 'queue' || !vhost.queues.get(destination)?.owner,
      )
      .map((binding) => ({ ...bindingInfo(vhost, binding), arguments: plainTable(binding.arguments) })),
  };
}

const product = (version: string): JsonObject => ({
  rabbitmq_version: version,
  product_name: 'RabbitMQ',
  product_version: version,
});

function vhostEntry(world: World, node: ClusterNode, vhost: Vhost): JsonObject {
  const { name, description, tags, metadata } = vhostInfo(world, node, vhost);
  const repeated = PROFILES[world.profile].management.describesExports ? undefined : metadata.default_queue_type;
  return { name, description, tags, default_queue_type: repeated, metadata };
}

export function exportDefinitions(world: World, node: ClusterNode): JsonObject {
  const { version, management } = PROFILES[world.profile];
  const vhosts = [...node.metadata.vhosts.values()];
  const sections = vhosts.map((vhost) => sectionsOf(world, vhost));
  return {
    rabbit_version: version,
    ...product(version),
    ...(management.describesExports && {
      rabbitmq_definition_format: 'cluster',
      original_cluster_name: clusterName(node),
      explanation: `Definitions of cluster '${clusterName(node)}'`,
    }),
    users: Array.from(node.metadata.users.values(), userInfo),
    vhosts: vhosts.map((vhost) => vhostEntry(world, node, vhost)),
    permissions: vhosts.flatMap(permissionInfos),
    topic_permissions: vhosts.flatMap(topicPermissionInfos),
    global_parameters: globalParameterInfos(world, node),
    ...Object.fromEntries(SECTIONS.map((section) => [section, sections.flatMap((each) => each[section])])),
  };
}

export function exportVhostDefinitions(world: World, node: ClusterNode, vhost: Vhost): JsonObject {
  const { version, management } = PROFILES[world.profile];
  const { name, description, limits } = vhost;
  const sections = sectionsOf(world, vhost);
  return {
    rabbit_version: version,
    ...(management.describesExports && {
      ...product(version),
      rabbitmq_definition_format: 'single_virtual_host',
      original_vhost_name: name,
      explanation: `Definitions of virtual host '${name}'`,
      metadata: vhostInfo(world, node, vhost).metadata,
      description,
      limits: Object.keys(limits).length > 0 ? limits : [],
    }),
    ...Object.fromEntries(SECTIONS.map((section) => [section, sections[section].map(({ vhost, ...rest }) => rest)])),
  };
}
