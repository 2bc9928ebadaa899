import type { FieldTable } from '../../amqp/table';
import { GUEST } from '../../broker/access/user';
import type { Connection } from '../../broker/connections/connection';
import { type ClusterNode, connectionsOn, memoryOf } from '../../cluster/state';
import type { RemoteDetails } from '../../gateway/state';
import type { World } from '../../world';
import { answeringNodes } from './nodes';
import { socketPidText } from './pids';

/** What only a client with a real socket has. */
interface Transport {
  auth_mechanism: string;
  ssl: boolean;
  host: string;
  port: number;
  peer_host: string;
  peer_port: number;
  channel_max: number;
  frame_max: number;
  timeout: number;
  connected_at: number;
}

export interface ConnectionInfo extends Partial<Transport> {
  name: string;
  pid: string;
  node: string;
  user: string;
  vhost: string;
  state: 'running' | 'blocking' | 'blocked' | 'closing';
  type: 'network' | 'direct';
  protocol: string;
  channels: number;
  user_provided_name?: string;
  client_properties: FieldTable;
}

/** Real clients, simulated ones, shovels and links alike. */
export const connectionsOf = (world: World, viewer: ClusterNode): Connection[] =>
  answeringNodes(world, viewer).flatMap(connectionsOn);

function stateOf(world: World, { state, unread, socket }: Connection): ConnectionInfo['state'] {
  if (state !== 'open') return 'closing';
  if (unread) return 'blocked';
  return memoryOf(world.cluster, socket.node)?.blockedBy.length ? 'blocking' : 'running';
}

const transportOf = (remote: RemoteDetails): Transport => ({
  auth_mechanism: remote.mechanism,
  ssl: false,
  host: remote.host,
  port: remote.port,
  peer_host: remote.peerHost,
  peer_port: remote.peerPort,
  channel_max: remote.channelMax,
  frame_max: remote.frameMax,
  timeout: remote.heartbeat,
  connected_at: remote.connectedAt,
});

export function connectionInfo(world: World, connection: Connection): ConnectionInfo {
  const { socket, vhost, channels } = connection;
  const { id, node, client, relay, remote } = socket;
  const pid = socketPidText(node, id);
  const properties = remote?.clientProperties ?? { connection_name: client };
  const common = {
    pid,
    node,
    user: connection.user?.name ?? (relay ? 'none' : GUEST.name),
    vhost,
    state: stateOf(world, connection),
    channels: channels.size,
    user_provided_name: typeof properties.connection_name === 'string' ? properties.connection_name : undefined,
    client_properties: properties,
  };
  if (relay) return { ...common, name: pid, type: 'direct', protocol: 'Direct 0-9-1' };
  const network = { ...common, type: 'network', protocol: 'AMQP 0-9-1' } as const;
  if (!remote) return { ...network, name: `simulated:${id} -> ${node}`, peer_host: 'simulated', peer_port: id };
  const name = `${remote.peerHost}:${remote.peerPort} -> ${remote.host}:${remote.port}`;
  return { ...network, name, ...transportOf(remote) };
}

export const connectionInfos = (world: World, viewer: ClusterNode): ConnectionInfo[] =>
  connectionsOf(world, viewer).map((connection) => connectionInfo(world, connection));
