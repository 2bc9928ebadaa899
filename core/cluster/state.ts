import type { Channel } from '../broker/channels/channel';
import type { Connection } from '../broker/connections/connection';
import type { Links } from '../broker/links';
import type { QueueProcess, QueueRef } from '../broker/queues/queue';
import type { Vhost } from '../broker/vhost';
import type { NodeView } from '../control/views';
import { assert } from '../sim/assert';
import { type Link, createLink } from '../sim/link';
import type { Socket } from '../sim/socket';

export const FIRST_NODE = 'rabbit@node1';

/** What a node loses when it goes down. */
interface Memory {
  /** The processes with a lower number belong to an earlier life of the node. */
  readonly firstPid: number;
  /** By the id of the socket. */
  readonly connections: Map<number, Connection>;
  readonly channels: Map<number, Channel>;
  readonly queues: Map<number, QueueProcess>;
  /** By their direct reply-to address. */
  readonly replyChannels: Map<string, Channel>;
  /** The way of dead letters: first to their exchange, then to each queue. */
  readonly deadLetterLink: Link;
  readonly deadLetterLinks: Links;
}

interface Disk {
  /** What each durable queue has written, in a form that only its type knows. */
  readonly queues: Map<string, unknown>;
}

interface ClusterNode {
  readonly name: string;
  state: NodeView['state'];
  readonly disk: Disk;
  memory: Memory | undefined;
}

export interface Cluster {
  readonly nodes: Map<string, ClusterNode>;
  /** The metadata store. A change is on the disk of every node before it takes effect, so one copy stands for all. */
  readonly vhosts: Map<string, Vhost>;
  /** For the trace alone, which has to place a publish that arrives at a dead node. */
  readonly socketVhosts: Map<number, string>;
  lastPid: number;
}

export const createMemory = (firstPid: number): Memory => ({
  firstPid,
  connections: new Map(),
  channels: new Map(),
  queues: new Map(),
  replyChannels: new Map(),
  deadLetterLink: createLink(),
  deadLetterLinks: new Map(),
});

export function createCluster(): Cluster {
  const node: ClusterNode = {
    name: FIRST_NODE,
    state: 'running',
    disk: { queues: new Map() },
    memory: createMemory(1),
  };
  return { nodes: new Map([[node.name, node]]), vhosts: new Map(), socketVhosts: new Map(), lastPid: 0 };
}

export const nextPid = (cluster: Cluster): number => ++cluster.lastPid;

/** The address of a new process. It is frozen, so it keeps its identity in a copy of the world. */
export const createRef = <Place extends { node: string }>(
  cluster: Cluster,
  place: Place,
): Readonly<Place & { pid: number }> => Object.freeze({ ...place, pid: nextPid(cluster) });

export const diskKey = ({ vhost, name }: QueueRef): string => JSON.stringify([vhost, name]);

export function nodeOf(cluster: Cluster, name: string): ClusterNode {
  const node = cluster.nodes.get(name);
  assert(node, `there is no node ${name}`);
  return node;
}

export const memoryOf = (cluster: Cluster, node: string): Memory | undefined => cluster.nodes.get(node)?.memory;

export function runningMemory(cluster: Cluster, node: string): Memory {
  const memory = memoryOf(cluster, node);
  assert(memory, 'a node that is down cannot act');
  return memory;
}

/** Whether the node of this process has been down since it started. */
export const hasGoneDown = (cluster: Cluster, { node, pid }: { node: string; pid: number }): boolean =>
  pid < (memoryOf(cluster, node)?.firstPid ?? Infinity);

export const connectionOf = (cluster: Cluster, socket: Socket): Connection | undefined =>
  memoryOf(cluster, socket.node)?.connections.get(socket.id);

/** For the vhost of an open channel or a running queue, which is there for as long as they are. */
export function vhostOf(cluster: Cluster, name: string): Vhost {
  const vhost = cluster.vhosts.get(name);
  assert(vhost, 'a channel or a queue has outlived its vhost');
  return vhost;
}
