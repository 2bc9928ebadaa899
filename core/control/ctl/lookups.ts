import type { Queue } from '../../broker/queues/queue';
import type { Vhost } from '../../broker/vhost';
import type { ClusterNode } from '../../cluster/state';
import type { World } from '../../world';
import { managementNode } from '../info/nodes';
import type { Command, Job } from './command';
import { misuse, noObject, noVhost, unreachable } from './failures';

// What many commands look for, and fail without.

/** A node that `stop_app` has stopped still answers the tools. One that was killed or is frozen does not. */
export function reach(world: World, target: string, needs: Command['needs']): ClusterNode {
  const node = world.cluster.nodes.get(target);
  if (needs === 'nothing') return node ?? managementNode(world);
  if (node?.state !== 'running' && node?.state !== 'stopped') {
    const nodes = [...world.cluster.nodes.values()];
    const running = nodes.filter(({ state }) => state === 'running').map(({ name }) => name);
    const values = { node: target, nodes: nodes.map(({ name }) => name).join(', ') };
    throw unreachable(target, running, { about: node ? 'nodeIsOut' : 'noSuchNode', values });
  }
  const app = "this command requires the 'rabbit' app to be";
  if (needs === undefined && node.state === 'stopped') {
    throw misuse(`${app} running on the target node. Start it with 'rabbitmqctl start_app'.`);
  }
  if (needs === 'stopped' && node.state === 'running') {
    throw misuse(`${app} stopped on the target node. Stop it with 'rabbitmqctl stop_app'.`);
  }
  return node;
}

export const findVhost = ({ node, vhost }: Job): Vhost | undefined => node.metadata.vhosts.get(vhost);

export function vhostOf(job: Job, name = job.vhost): Vhost {
  const vhost = job.node.metadata.vhosts.get(name);
  if (!vhost) throw noVhost(name);
  return vhost;
}

export function queueOf(job: Job, name: string, missing = noObject): Queue {
  const queue = findVhost(job)?.queues.get(name);
  if (!queue) throw missing();
  return queue;
}
