import type { FieldValue } from '../amqp/table';
import { GUEST, type User } from '../broker/access/user';
import type { Channel } from '../broker/channels/channel';
import type { Connection } from '../broker/connections/connection';
import type { DelayedCopy } from '../broker/delays/store';
import type { Links } from '../broker/links';
import type { Outbox, UntakenCopy } from '../broker/queues/outbox';
import type { Queue, QueueProcess, QueueRef } from '../broker/queues/queue';
import type { RoutedLetter } from '../broker/queues/queue-type';
import type { Account } from '../broker/queues/replicated/account';
import type { Vhost } from '../broker/vhost';
import type { NodeView } from '../control/views';
import type { Alarm, LabNode } from '../lab/cluster';
import type { Definitions } from '../lab/definitions';
import type { ItemKey } from '../lab/keys';
import { assert } from '../sim/assert';
import { type Link, createLink } from '../sim/link';
import type { Socket } from '../sim/socket';
import type { NodeTask } from '../world';

/** The broker that the lab's nodes form. */
export const MAIN_BROKER = '';

/** Where a process runs: a channel, or a queue's. No pid is used twice. */
export interface Address {
  readonly node: string;
  readonly pid: number;
}

/** What a node loses when it goes down. */
export interface Memory {
  /** The processes with a lower number belong to an earlier life of the node. */
  readonly firstPid: number;
  readonly startedAtMs: number;
  /** The nodes that it believes it is connected to, each with the number of that line. */
  readonly peers: Map<string, number>;
  /** By the id of the socket. */
  readonly connections: Map<number, Connection>;
  readonly channels: Map<number, Channel>;
  /** These two go by the id of the queue. */
  readonly queues: Map<number, QueueProcess>;
  readonly outboxes: Map<number, Outbox>;
  /** By their direct reply-to address. */
  readonly replyChannels: Map<string, Channel>;
  /** The way of dead letters: first to their exchange, then to each queue. */
  readonly deadLetterLink: Link;
  readonly deadLetterLinks: Links;
  /** The messages in its queues. They are counted only under a backlog limit. */
  backlog: number;
  /** The alarms in force, here or on a peer. */
  blockedBy: readonly Alarm[];
}

/** The definitions. Nodes that agree on them share one copy, which stands for what each has on disk. */
export interface Metadata {
  readonly vhosts: Map<string, Vhost>;
  readonly users: Map<string, User>;
  readonly globalParameters: Map<string, FieldValue>;
  /** For the lab alone: what it last sent to this copy, and what of that was refused. */
  sent?: { readonly definitions: Definitions; readonly refusals: ReadonlyMap<ItemKey, string> };
}

interface Freeze {
  readonly id: number;
  /** What has reached the node since, in order. */
  readonly held: { readonly task: NodeTask; readonly causeId: number }[];
  /** Its peers have given it up. */
  timedOut: boolean;
}

export interface ClusterNode {
  readonly name: string;
  /** The nodes of one broker form a cluster. */
  readonly broker: string;
  state: NodeView['state'];
  /** Nodes on different sides cannot reach each other. */
  side: number;
  metadata: Metadata;
  readonly disk: {
    /** What each durable queue has written, in a form that only its type knows. */
    readonly queues: Map<number, unknown>;
    /** By the id of the copy. */
    readonly delayed: Map<number, DelayedCopy>;
    lost: boolean;
  };
  memory: Memory | undefined;
  freeze: Freeze | undefined;
  /** It has stopped itself, under `pause_minority`. */
  paused: boolean;
  backlogLimit: LabNode['backlogLimit'];
  /** The alarms that are raised by hand, and all that are raised. */
  readonly forcedAlarms: Set<Alarm>;
  alarms: readonly Alarm[];
}

export interface Cluster {
  readonly nodes: Map<string, ClusterNode>;
  /** The number of the line between each pair of nodes that is connected. A new line has a new number. */
  readonly lines: Map<string, number>;
  /** The links that are slow or cut, by the name of the client. */
  readonly clientLinks: Map<string, { readonly cut: boolean; readonly delayMs: number }>;
  /** For the trace alone, which has to place a publish that arrives at a dead node. */
  readonly socketVhosts: Map<number, string>;
  /** For the trace alone: the copies that replicated queues have yet to take, and those that nobody will send again. */
  readonly untaken: Map<number, UntakenCopy>;
  readonly orphans: Set<number>;
  /** By the id of each replicated queue. */
  readonly accounts: Map<number, Account>;
  /** By the id of the copy that died. A letter is routed once, whoever leads the queue that keeps it. */
  readonly routedLetters: Map<number, RoutedLetter>;
  lastPid: number;
}

export const createMemory = (firstPid: number, startedAtMs: number): Memory => ({
  firstPid,
  startedAtMs,
  peers: new Map(),
  connections: new Map(),
  channels: new Map(),
  queues: new Map(),
  outboxes: new Map(),
  replyChannels: new Map(),
  deadLetterLink: createLink(),
  deadLetterLinks: new Map(),
  backlog: 0,
  blockedBy: [],
});

export const nextPid = (cluster: Cluster): number => ++cluster.lastPid;

export const nodesOf = (cluster: Cluster, broker: string): ClusterNode[] =>
  [...cluster.nodes.values()].filter((node) => node.broker === broker);

/** Adds a running node that has the definitions of `seed` and is on its side, but is connected to nobody yet. */
export function createNode(
  cluster: Cluster,
  name: string,
  broker: string,
  seed = nodesOf(cluster, broker)[0],
  nowMs = 0,
): ClusterNode {
  const node: ClusterNode = {
    name,
    broker,
    state: 'running',
    side: seed?.side ?? 0,
    metadata: seed?.metadata ?? {
      vhosts: new Map(),
      users: new Map([[GUEST.name, GUEST]]),
      globalParameters: new Map(),
    },
    disk: { queues: new Map(), delayed: new Map(), lost: false },
    memory: createMemory(nextPid(cluster), nowMs),
    freeze: undefined,
    paused: false,
    backlogLimit: undefined,
    forcedAlarms: new Set(),
    alarms: [],
  };
  cluster.nodes.set(name, node);
  return node;
}

export const lineKey = (a: string, b: string): string => (a < b ? `${a}\0${b}` : `${b}\0${a}`);

/** Nodes that are running and connected, with no vhosts. */
export function createCluster(names: readonly string[]): Cluster {
  const cluster: Cluster = {
    nodes: new Map(),
    lines: new Map(),
    clientLinks: new Map(),
    socketVhosts: new Map(),
    untaken: new Map(),
    orphans: new Set(),
    accounts: new Map(),
    routedLetters: new Map(),
    lastPid: 0,
  };
  for (const name of names) {
    const { memory } = createNode(cluster, name, MAIN_BROKER);
    for (const peer of names.filter((other) => other !== name)) {
      cluster.lines.set(lineKey(name, peer), 0);
      memory?.peers.set(peer, 0);
    }
  }
  return cluster;
}

/** The address of a new process. It is frozen, so it keeps its identity in a copy of the world. */
export const createRef = <Place extends { node: string }>(
  cluster: Cluster,
  place: Place,
): Readonly<Place & { pid: number }> => Object.freeze({ ...place, pid: nextPid(cluster) });

/** Not by name: the sides of a partition can each have a queue of that name, and of another type. */
export const diskKey = ({ id }: QueueRef): number => id;

export function nodeOf(cluster: Cluster, name: string): ClusterNode {
  const node = cluster.nodes.get(name);
  assert(node, 'there is no such node');
  return node;
}

export const memoryOf = (cluster: Cluster, node: string): Memory | undefined => cluster.nodes.get(node)?.memory;

export function runningMemory(cluster: Cluster, node: string): Memory {
  const memory = memoryOf(cluster, node);
  assert(memory, 'a node that is down cannot act');
  return memory;
}

/** Whether the node of this process has been down since it started. */
export const hasGoneDown = (cluster: Cluster, { node, pid }: Address): boolean =>
  pid < (memoryOf(cluster, node)?.firstPid ?? Infinity);

export const connectionsOn = ({ memory }: ClusterNode): Connection[] => [...(memory?.connections.values() ?? [])];

export const connectionOf = (cluster: Cluster, socket: Socket): Connection | undefined =>
  memoryOf(cluster, socket.node)?.connections.get(socket.id);

/** For the vhost of an open channel or a running queue, which is there for as long as they are. */
export function vhostOf(cluster: Cluster, node: string, name: string): Vhost {
  const vhost = nodeOf(cluster, node).metadata.vhosts.get(name);
  assert(vhost, 'a channel or a queue has outlived its vhost');
  return vhost;
}

/** What this node knows of the queue, unless it has been deleted. */
export function queueOf(cluster: Cluster, node: string, { id, vhost, name }: QueueRef): Queue | undefined {
  const queue = cluster.nodes.get(node)?.metadata.vhosts.get(vhost)?.queues.get(name);
  return queue?.ref.id === id ? queue : undefined;
}

export const queuesIn = ({ vhosts }: Metadata): Queue[] =>
  [...vhosts.values()].flatMap((vhost) => [...vhost.queues.values()]);

/** The nodes that have this very copy of the definitions. */
export const nodesSharing = (cluster: Cluster, metadata: Metadata): ClusterNode[] =>
  [...cluster.nodes.values()].filter((node) => node.metadata === metadata);
