import { amqpError } from '../amqp/errors';
import type { FieldTable } from '../amqp/table';
import { USER_LIMITS, readLimits } from '../broker/access/limits';
import { connectionsAround } from '../broker/access/login';
import { DEFAULT_HASHING, drawSalt, hashPassword, isBase64 } from '../broker/access/passwords';
import { patternComplaint } from '../broker/access/patterns';
import type { Permissions, TopicPermissions, User } from '../broker/access/user';
import { failConnection } from '../broker/connections/closing';
import { complaintTerm } from '../broker/policies/pcre';
import { binaryTerm } from '../broker/terms';
import type { Vhost } from '../broker/vhost';
import { MAIN_BROKER, nodeOf } from '../cluster/state';
import type { AccessSubject } from '../insight/events';
import { record } from '../insight/trace';
import { forEachCaused } from '../sim/clock';
import type { World } from '../world';
import { type Outcome, inVhost, onBroker } from './admin';

// Users, and what they may do. Each function returns the text of the refusal, if there is one. Removing what is not
// there does nothing.

/** Records a change, and gives the outcome of a call that has made one. */
export function recordAccess(
  world: World,
  subject: AccessSubject,
  isSet: boolean,
  name: string,
  vhost?: string,
): Outcome {
  record(world, { type: 'access', subject, isSet, name, inVhost: vhost });
  return undefined;
}

/** A field that is left out stays as it is. A new user has no password, tags or limits but those given. */
export interface UserChange {
  readonly name: string;
  /** In the clear. It is salted from the world's chance. */
  readonly password?: string;
  /** Empty takes the password away. */
  readonly passwordHash?: string;
  readonly hashingAlgorithm?: string;
  readonly tags?: readonly string[];
  /** All of them. */
  readonly limits?: FieldTable;
}

function passwordOf(world: World, change: UserChange, current?: User): Pick<User, 'passwordHash' | 'hashingAlgorithm'> {
  const { password, passwordHash, hashingAlgorithm = DEFAULT_HASHING } = change;
  if (password !== undefined) {
    return { passwordHash: hashPassword(password, drawSalt(world.chance)), hashingAlgorithm: DEFAULT_HASHING };
  }
  return passwordHash === undefined && current ? current : { passwordHash: passwordHash ?? '', hashingAlgorithm };
}

export const putUser = (world: World, change: UserChange, broker = MAIN_BROKER): Outcome =>
  onBroker(world, broker, ({ users }) => {
    const { name } = change;
    const current = users.get(name);
    const limits = readLimits(change.limits ?? current?.limits ?? {}, USER_LIMITS, 'user-limits');
    if (typeof limits === 'string') return limits;
    if (!isBase64(change.passwordHash ?? '')) return `{not_base64,${binaryTerm(change.passwordHash ?? '')}}`;
    const { passwordHash, hashingAlgorithm } = passwordOf(world, change, current);
    const tags = change.tags ?? current?.tags ?? [];
    users.set(name, Object.freeze({ name, passwordHash, hashingAlgorithm, tags, limits }));
    return recordAccess(world, 'user', true, name);
  });

export const deleteUser = (world: World, name: string, broker = MAIN_BROKER): Outcome =>
  onBroker(world, broker, ({ users, vhosts }, node) => {
    if (!users.delete(name)) return undefined;
    for (const vhost of vhosts.values()) {
      vhost.permissions.delete(name);
      vhost.topicPermissions.delete(name);
    }
    recordAccess(world, 'user', false, name);
    const error = amqpError('CONNECTION_FORCED', `user '${name}' is deleted`);
    const own = connectionsAround(world, node).filter(({ user }) => user?.name === name);
    forEachCaused(world, own, (connection) => failConnection(world, connection, error));
    return undefined;
  });

function granting(
  world: World,
  name: string,
  user: string,
  patterns: string[],
  act: (vhost: Vhost) => Outcome,
): Outcome {
  const complaint = patternComplaint(patterns);
  if (complaint) {
    return `{invalid_regexp,${JSON.stringify(complaint.pattern)},${complaintTerm(complaint)}}`;
  }
  return inVhost(world, name, (vhost, node) =>
    nodeOf(world.cluster, node).metadata.users.has(user) ? act(vhost) : `{no_such_user,${binaryTerm(user)}}`,
  );
}

export function putPermissions(world: World, vhostName: string, user: string, given: Permissions): Outcome {
  const { configure, write, read } = given;
  return granting(world, vhostName, user, [configure, write, read], ({ permissions }) => {
    permissions.set(user, Object.freeze({ configure, write, read }));
    return recordAccess(world, 'permissions', true, user, vhostName);
  });
}

/** The user's connections stay open, and are refused whatever they try next. */
export const deletePermissions = (world: World, vhostName: string, user: string): Outcome =>
  inVhost(world, vhostName, ({ permissions }) =>
    permissions.delete(user) ? recordAccess(world, 'permissions', false, user, vhostName) : undefined,
  );

export function putTopicPermissions(world: World, vhostName: string, user: string, given: TopicPermissions): Outcome {
  const { exchange, write, read } = given;
  return granting(world, vhostName, user, [write, read], ({ topicPermissions }) => {
    const others = topicPermissions.get(user)?.filter((each) => each.exchange !== exchange) ?? [];
    topicPermissions.set(user, Object.freeze([...others, { exchange, write, read }]));
    return recordAccess(world, 'topic-permissions', true, user, vhostName);
  });
}

/** Those for one exchange, or else for all. */
export const deleteTopicPermissions = (world: World, vhostName: string, user: string, exchange?: string): Outcome =>
  inVhost(world, vhostName, ({ topicPermissions }) => {
    const current = topicPermissions.get(user) ?? [];
    const kept = current.filter((each) => exchange !== undefined && each.exchange !== exchange);
    if (kept.length === current.length) return undefined;
    if (kept.length > 0) topicPermissions.set(user, Object.freeze(kept));
    else topicPermissions.delete(user);
    return recordAccess(world, 'topic-permissions', false, user, vhostName);
  });
