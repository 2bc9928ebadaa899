import type { ProfileName } from './broker/profiles';
import { type RelayTask, type Relays, createRelays } from './broker/relays/state';
import { type Churn, type Counter, createChurn } from './broker/stats';
import type { BrokerTask } from './broker/tasks';
import { DEFAULT_EPOCH_MS } from './broker/wall-clock';
import type { ClientState, ClientTimer } from './clients/state';
import { type Cluster, createCluster } from './cluster/state';
import type { ClusterTask } from './cluster/tasks';
import { type Gateway, createGateway } from './gateway/state';
import { type Trace, createTrace } from './insight/trace';
import { FIRST_NODE, type LabNode, type PartitionHandling } from './lab/cluster';
import type { Plugin } from './lab/plugins';
import { createAgenda } from './sim/agenda';
import { type Chance, createChance } from './sim/chance';
import type { Clock } from './sim/clock';
import { type Recent, createRecent } from './sim/recent';
import type { ClientArrival, NodeArrival } from './sim/socket';

export type NodeTask = NodeArrival | BrokerTask | ClusterTask;
export type ClientTask = ClientArrival | ClientTimer;
/** It is time for the lab's script to be looked at. */
interface ScriptTask {
  to: 'script';
}
type Task = NodeTask | ClientTask | RelayTask | ScriptTask;

/** Everything that exists in a run, as plain data: no closures, promises or timers. */
export interface World extends Clock<Task> {
  readonly profile: ProfileName;
  partitionHandling: PartitionHandling;
  plugins: readonly Plugin[];
  readonly seed: number;
  /** The broker's. Each simulated client has its own. */
  chance: Chance;
  /** The last id given out of each kind. */
  ids: { message: number; copy: number; socket: number; origin: number; letter: number };
  cluster: Cluster;
  clients: Map<string, ClientState>;
  relays: Relays;
  gateway: Gateway;
  /** What the wall clock is taken to have read at time 0. */
  epochMs: number;
  /** The database of the consumers that deduplicate: the origin of each message id that they have processed, or 0. */
  processedIds: Recent<string, number>;
  /** How often each message has made a consumer fail or crash, as its headers ask. */
  mishaps: Recent<string, number>;
  churn: Counter<Churn>;
  trace: Trace;
}

export interface WorldOptions {
  profile: ProfileName;
  paceMs: number;
  seed: number;
  nodes?: readonly LabNode[];
  partitionHandling?: PartitionHandling;
  plugins?: readonly Plugin[];
}

/** A running cluster, of one node unless more are named, with no vhosts. */
export function createWorld({
  profile,
  paceMs,
  seed,
  nodes,
  partitionHandling = 'ignore',
  plugins = [],
}: WorldOptions): World {
  return {
    nowMs: 0,
    paceMs,
    agenda: createAgenda(),
    causeId: 0,
    profile,
    partitionHandling,
    seed,
    plugins,
    chance: createChance(seed),
    ids: { message: 0, copy: 0, socket: 0, origin: 0, letter: 0 },
    cluster: createCluster(nodes?.map(({ name }) => name) ?? [FIRST_NODE]),
    clients: new Map(),
    relays: createRelays(),
    gateway: createGateway(),
    epochMs: DEFAULT_EPOCH_MS,
    processedIds: createRecent(),
    mishaps: createRecent(),
    churn: createChurn(),
    trace: createTrace(),
  };
}
