import { type Absence, type Client, type ItemKey, clientKey, hostOfVhost, queueKey } from '../../core';
import type { Size } from '../../core/present/geometry/boxes';
import { type ClusterLayout, type Visitor, layOutCluster } from '../../core/present/cluster/layout';
import { type Transit, transitsIn } from '../../core/present/cluster/transits';
import { type Wire, clientWires, innerWires, peerWires, wireKey } from '../../core/present/cluster/wires';
import { realClientsIn } from '../../core/present/graph/real-clients';
import { sideOf } from '../../core/present/real-clients';
import { AFTERGLOW_MS } from '../../core/present/frame-clock';
import { liveVhostOf } from '../state/live-vhost';
import { run } from '../state/run.svelte';
import { selection } from '../state/selection.svelte';
import { workspace } from '../state/workspace.svelte';

export interface Row {
  key: ItemKey;
  vhost: string;
  name: string;
}

export type StagedClient = Client | { name: string; kind: Client['kind']; nodes: string[]; isReal: true };

const nodeOfClient = (key: ItemKey): string | undefined => (run.clients.get(key) ?? run.realClients.get(key))?.node;

/** What the cluster view shows of the current vhost, and where. */
class Stage {
  room: Size = $state.raw({ width: 0, height: 0 });
  asking: 'cut' | 'script' | undefined = $state();

  readonly rows: Row[] = $derived.by(() => {
    const { vhost } = workspace;
    const queues = liveVhostOf(vhost)?.queues ?? [];
    return queues.map(({ name }) => ({ key: queueKey(vhost, name), vhost, name }));
  });
  /** The broker that has this vhost. Empty for the lab's own cluster. */
  readonly broker: string = $derived(hostOfVhost(workspace.lab.separateVhosts, workspace.vhost) ?? '');
  /** The first queue that the lab has and the broker lacks. */
  readonly absentQueue: { name: string; absence: Absence } | undefined = $derived(
    workspace.lab.definitions.queues.flatMap(({ vhost, name }) => {
      const absence = vhost === workspace.vhost && run.topology.absent[queueKey(vhost, name)];
      return absence ? { name, absence } : [];
    })[0],
  );
  readonly clients: StagedClient[] = $derived([
    ...workspace.lab.clients.filter(({ vhost }) => vhost === workspace.vhost),
    ...realClientsIn(run.realCast.drawn, workspace.vhost).map((real) => ({
      name: real.name,
      kind: sideOf(real),
      nodes: [],
      isReal: true as const,
    })),
  ]);
  /** As text, so that nothing is laid out again when only a client's counts change. */
  readonly #hosts: string = $derived(
    this.clients
      .map(({ name, nodes }) => {
        const wanted = [nodeOfClient(clientKey(name)), ...nodes];
        return wanted.find((host) => run.nodes.some((node) => node.name === host)) ?? run.nodes[0]?.name;
      })
      .join(' '),
  );
  readonly visitors: Visitor[] = $derived.by(() => {
    const hosts = this.#hosts.split(' ');
    return this.clients.map(({ name, kind }, index) => ({ key: clientKey(name), kind, node: hosts[index] ?? '' }));
  });
  readonly layout: ClusterLayout = $derived(
    layOutCluster({ nodes: run.nodes, queueCount: this.rows.length, clients: this.visitors }, this.room),
  );
  readonly peerWires: Wire[] = $derived(peerWires(this.layout, run.nodes));
  readonly clientWires: ReturnType<typeof clientWires> = $derived(clientWires(this.layout, this.visitors));
  readonly connected: ReadonlySet<string> = $derived(
    new Set(run.nodes.flatMap((node) => node.clients.map(({ name }) => wireKey(clientKey(name), node.name)))),
  );
  /** Those that something can travel along. */
  readonly wires: ReadonlyMap<string, Wire> = $derived(
    new Map(
      [
        ...this.peerWires,
        ...innerWires(this.layout),
        ...this.clientWires.filter(({ from, to }) => this.connected.has(wireKey(from, to))),
      ].map((wire) => [wireKey(wire.from, wire.to), wire]),
    ),
  );
  /** While queues are selected, the traffic of the others is left out. */
  readonly transits: Transit[] = $derived.by(() => {
    const chosen = this.rows.map(({ key }) => key).filter((key) => selection.keys.includes(key));
    const shown = new Set(chosen.length > 0 ? chosen : this.rows.map(({ key }) => key));
    const whereabouts = {
      nodeOfClient,
      leaderOf: (key: ItemKey) => run.placements.get(key)?.leader,
    };
    return transitsIn(run.events, whereabouts, run.nowMs - AFTERGLOW_MS).filter(
      ({ queue }) => queue === undefined || shown.has(queue),
    );
  });

  /** Selected, or pointed at by a lesson. */
  marksOf(key: ItemKey): { selected: boolean; spotlit: boolean } {
    return { selected: selection.keys.includes(key), spotlit: workspace.spotlight.includes(key) };
  }
}

export const stage = new Stage();
