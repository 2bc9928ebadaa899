import { isServerNamed } from '../../broker/names';
import { itemKeysOf, ownQueueKey } from '../../edits/find';
import { linkOf } from '../../edits/links';
import type { Topology } from '../../engine/views';
import type { RealCast } from '../../gateway/views';
import { type ItemKey, bindingKey, clientKey, queueKey, refOf } from '../../lab/keys';
import type { Lab } from '../../lab/lab';
import { link, mainPaths, sidePaths } from './edges';
import { type Sources, impliedNode, listedNodes, liveVhostIn } from './nodes';
import { realClientsIn, realEdges, realNode } from './real-clients';
import { relayGraph } from './relays';
import type { Graph, GraphEdge } from './types';

export type * from './types';

/** What the broker has, and the lab that it had been given by then. The lab on the canvas may be an edit ahead. */
export interface Running {
  topology: Topology;
  lab: Lab;
  real?: RealCast;
}

function sourcesOf(lab: Lab, vhost: string, running: Running): Sources {
  const { absent } = running.topology;
  const live = liveVhostIn(running.topology, vhost);
  const bindings = new Set([...lab.definitions.bindings, ...running.lab.definitions.bindings]);
  const known = new Set([...itemKeysOf(lab), ...itemKeysOf(running.lab), ...Array.from(bindings, bindingKey)]);
  // A client's own queue is its latest. One declared by hand, or left on a node that is down, is drawn as foreign.
  const latest = new Map(live.queues.filter(({ name }) => isServerNamed(name)).map(({ name, owner }) => [owner, name]));
  for (const [owner, name] of latest) {
    if (owner !== undefined && known.has(clientKey(owner))) known.add(queueKey(vhost, name));
  }
  return { lab, vhost, live, absent, undrawn: new Set(running.real?.undrawn), isForeign: (key) => !known.has(key) };
}

/** One vhost of the lab, together with what the running broker adds to it or lacks. */
export function graphOf(
  lab: Lab,
  vhost: string,
  running: Running = { topology: { vhosts: [], absent: {} }, lab },
): Graph {
  const sources = sourcesOf(lab, vhost, running);
  const relays = relayGraph(sources, running.topology);
  const real = realClientsIn(running.real?.drawn ?? [], vhost);
  const nodes = new Map(
    [...real.map(realNode), ...listedNodes(sources), ...relays.nodes].map((node) => [node.key, node]),
  );
  const scope = { ...sources, nodes };
  const edges = new Map<ItemKey, GraphEdge>();
  const add = (edge: GraphEdge): void => {
    edges.set(edge.key, edge);
    const foreign = (nodes.get(edge.from) ?? nodes.get(edge.to))?.foreign && 'declared';
    for (const end of [edge.from, edge.to]) {
      if (!nodes.has(end)) nodes.set(end, { ...impliedNode(sources, end), ...(foreign && { foreign }) });
    }
  };
  [...mainPaths(scope), ...relays.edges, ...real.flatMap((client) => realEdges(scope, client))].forEach(add);
  for (const { queue, client } of running.topology.handLinks ?? []) {
    const node = nodes.get(client);
    if (!node || !nodes.has(queue)) continue;
    add(link('consume', queue, client));
    if (node.kind === 'consumer') nodes.set(client, { ...node, readsByHand: true });
  }
  // This also visits the nodes that it adds: a policy can give `amq.topic` an alternate exchange.
  for (const node of nodes.values()) sidePaths(scope, node).forEach(add);
  return { nodes, edges: [...edges.values()] };
}

/** The item whose settings make an edge that is not a binding. */
export function ownerOf(edgeKey: ItemKey): ItemKey | undefined {
  const link = linkOf(edgeKey);
  if (!link) return undefined;
  if (link.kind === 'relay') return [link.from, link.to].find((end) => refOf(end)?.kind === 'client');
  return link.kind === 'consume' || link.kind === 'subscription' || link.kind === 'implicit' ? link.to : link.from;
}

/** These items with the queues that they declare, and the edges among them all. */
export function withEdgesAmong({ nodes, edges }: Graph, keys: readonly ItemKey[]): Set<ItemKey> {
  const chosen = new Set(keys);
  const owned = new Set(keys.map(ownQueueKey));
  for (const { key, placeKey } of nodes.values()) if (owned.has(placeKey)) chosen.add(key);
  for (const { key, from, to } of edges) if (chosen.has(from) && chosen.has(to)) chosen.add(key);
  return chosen;
}
