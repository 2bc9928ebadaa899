import type { ProfileName } from './broker/profiles';
import type { BrokerTask } from './broker/tasks';
import type { ClientState, ClientTimer } from './clients/state';
import { type Cluster, createCluster } from './cluster/state';
import { type Trace, createTrace } from './insight/trace';
import { createAgenda } from './sim/agenda';
import { type Chance, createChance } from './sim/chance';
import type { Clock } from './sim/clock';
import { type Recent, createRecent } from './sim/recent';
import type { ClientArrival, NodeArrival } from './sim/socket';

export type NodeTask = NodeArrival | BrokerTask;
export type ClientTask = ClientArrival | ClientTimer;
export type Task = NodeTask | ClientTask;

/** Everything that exists in a run, as plain data: no closures, promises or timers. */
export interface World extends Clock<Task> {
  readonly profile: ProfileName;
  chance: Chance;
  /** The last id given out of each kind. */
  ids: { message: number; copy: number; socket: number; origin: number; letter: number };
  cluster: Cluster;
  clients: Map<string, ClientState>;
  /** The database of the consumers that deduplicate: the origin of each message id that they have processed, or 0. */
  processedIds: Recent<string, number>;
  trace: Trace;
}

export interface WorldOptions {
  profile: ProfileName;
  paceMs: number;
  seed: number;
}

/** One running node with no vhosts. */
export function createWorld({ profile, paceMs, seed }: WorldOptions): World {
  return {
    nowMs: 0,
    paceMs,
    agenda: createAgenda(),
    causeId: 0,
    profile,
    chance: createChance(seed),
    ids: { message: 0, copy: 0, socket: 0, origin: 0, letter: 0 },
    cluster: createCluster(),
    clients: new Map(),
    processedIds: createRecent(),
    trace: createTrace(),
  };
}
