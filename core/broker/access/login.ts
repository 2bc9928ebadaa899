import { type AmqpError, type Refusal, accessRefused, amqpError } from '../../amqp/errors';
import { connectionsOn, nodeOf, nodesSharing } from '../../cluster/state';
import type { World } from '../../world';
import type { Connection } from '../connections/connection';
import type { Vhost } from '../vhost';
import { reachedLimit } from './limits';
import { fitsHash } from './passwords';
import type { User } from './user';

export const loginRefused = (mechanism: string): AmqpError =>
  accessRefused(`Login was refused using authentication mechanism ${mechanism}. For details see the broker logfile.`);

/** The user of that name on this node, if that is the password. */
export function authenticate(world: World, node: string, username: string, password: string): User | undefined {
  const user = nodeOf(world.cluster, node).metadata.users.get(username);
  return user && fitsHash(password, user.passwordHash, user.hashingAlgorithm) ? user : undefined;
}

/** The open connections of every node that has this node's definitions. */
export const connectionsAround = ({ cluster }: World, node: string): Connection[] =>
  nodesSharing(cluster, nodeOf(cluster, node).metadata)
    .flatMap(connectionsOn)
    .filter(({ state }) => state === 'open');

const notAllowed = (detail: string): AmqpError => amqpError('NOT_ALLOWED', detail);

/** Whether one more connection may open this vhost. One with no user is refused in the name of guest. */
export function checkOpening(world: World, node: string, vhostName: string, username: string | undefined): Refusal {
  const { vhosts, users } = nodeOf(world.cluster, node).metadata;
  const user = username === undefined ? undefined : users.get(username);
  if (username !== undefined && !user) return loginRefused('PLAIN');
  const vhost = vhosts.get(vhostName);
  if (!vhost) return notAllowed(`vhost ${vhostName} not found`);

  const connectionLimit = ({ limits }: Vhost | User, counts: (other: Connection) => boolean): number | undefined =>
    reachedLimit(limits, 'max-connections', () => connectionsAround(world, node).filter(counts).length);
  const refused = `access to vhost '${vhostName}' refused for user '${username ?? 'guest'}'`;
  const vhostLimit = connectionLimit(vhost, (other) => other.vhost === vhostName);
  if (vhostLimit !== undefined) return notAllowed(`${refused}: connection limit (${vhostLimit}) is reached`);
  if (!user) return undefined;
  const userLimit = connectionLimit(user, (other) => other.user?.name === username);
  if (userLimit !== undefined) {
    return notAllowed(`connection refused for user '${username}': user connection limit (${userLimit}) is reached`);
  }
  return vhost.permissions.has(user.name) ? undefined : notAllowed(refused);
}

export function checkChannelLimit(world: World, { socket: { node }, user }: Connection): Refusal {
  const limits = user && nodeOf(world.cluster, node).metadata.users.get(user.name)?.limits;
  if (!limits) return undefined;
  const limit = reachedLimit(limits, 'max-channels', () =>
    connectionsAround(world, node)
      .filter((other) => other.user?.name === user.name)
      .reduce((sum, { channels }) => sum + channels.size, 0),
  );
  // RabbitMQ puts the name of the node where that of the user belongs.
  const detail = `number of channels opened for user '${node}' has reached the maximum allowed user limit of (${limit})`;
  return limit === undefined ? undefined : notAllowed(detail);
}
