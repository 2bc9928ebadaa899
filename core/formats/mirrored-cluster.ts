import { isList } from '../amqp/table';
import { NODE_NAMES } from '../lab/cluster';
import type { Definitions, PolicyDefinition } from '../lab/definitions';
import type { Lab } from '../lab/lab';

const USUAL_NODE_COUNT = 3;

function nodesNeeded({ definition: { 'ha-params': params } }: PolicyDefinition): number {
  if (isList(params)) return Math.max(params.length, NODE_NAMES.findLastIndex((name) => params.includes(name)) + 1);
  return typeof params === 'number' ? params : 0;
}

/** Definitions say nothing of their cluster, but only 3.x mirrors queues, and only with several nodes. */
export function clusterFor(definitions: Definitions): Partial<Pick<Lab, 'profile' | 'nodes'>> {
  const mirroring = definitions.policies.filter(({ definition }) => 'ha-mode' in definition);
  const version = definitions.rabbit_version ?? definitions.rabbitmq_version;
  if (mirroring.length === 0 || (typeof version === 'string' && parseInt(version) > 3)) return {};
  const count = mirroring.reduce((most, policy) => Math.max(most, nodesNeeded(policy)), USUAL_NODE_COUNT);
  return { profile: '3.13', nodes: NODE_NAMES.slice(0, count).map((name) => ({ name })) };
}
