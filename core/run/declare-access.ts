import { z } from 'zod';
import { isTable } from '../amqp/table';
import { DEFAULT_HASHING, SALT_BYTES, hashPassword } from '../broker/access/passwords';
import { FULL_PERMISSIONS, GUEST, tagList } from '../broker/access/user';
import { MAIN_BROKER } from '../cluster/state';
import * as access from '../control/access';
import { describeVhost } from '../control/admin';
import {
  deleteGlobalParameter,
  deleteOperatorPolicy,
  putGlobalParameter,
  putOperatorPolicy,
  putVhostLimits,
} from '../control/parameters';
import {
  type OperatorPolicyDefinition,
  type PermissionDefinition,
  type TopicPermissionDefinition,
  type UserDefinition,
  type VhostLimitsDefinition,
  asPolicy,
  globalParametersOf,
  operatorPoliciesOf,
  permissionsOf,
  topicPermissionsOf,
  usersOf,
  vhostLimitsOf,
} from '../lab/access';
import type { Definitions } from '../lab/definitions';
import { limitsKey, operatorPolicyKey, permissionKey, userKey } from '../lab/keys';
import type { World } from '../world';
import { changesBetween } from './changes';
import { type Declaring, type Replaceable, SPARE_VHOST, policyOf, replaceAll } from './declaring';

/** A password that a lab has in the clear needs no secret salt, and drawing one would shift the run's chance. */
const PLAIN_SALT = new Uint8Array(SALT_BYTES);

/** Exports from before 3.6 name no algorithm, as there was only one. */
const defaultHashingIn = ({ rabbit_version: version }: Definitions): string =>
  typeof version === 'string' && /^([0-2]|3\.[0-5])\./.test(version) ? 'rabbit_password_hashing_md5' : DEFAULT_HASHING;

function changeOf(user: UserDefinition, defaultHashing: string): access.UserChange {
  const { name, password, password_hash: hash, hashing_algorithm: algorithm, tags, limits } = user;
  const isPlain = typeof password === 'string' && !hash;
  return {
    name,
    passwordHash: isPlain ? hashPassword(password, PLAIN_SALT) : (hash ?? ''),
    hashingAlgorithm: isPlain ? DEFAULT_HASHING : (algorithm ?? defaultHashing),
    tags: tagList(tags ?? []),
    limits: isTable(limits) ? limits : {},
  };
}

const usersIn = (definitions: Definitions): access.UserChange[] => [
  GUEST,
  ...usersOf(definitions).map((user) => changeOf(user, defaultHashingIn(definitions))),
];

const forGuest = (vhost: string): PermissionDefinition => ({ user: GUEST.name, vhost, ...FULL_PERMISSIONS });

/** guest may do everything everywhere. A lab that has a guest of its own decides for its own vhosts. */
function permissionsIn(definitions: Definitions): PermissionDefinition[] {
  const hasGuest = usersOf(definitions).some(({ name }) => name === GUEST.name);
  const open = definitions.vhosts.filter((vhost) => !hasGuest || vhost === SPARE_VHOST);
  return [...open.map(({ name }) => forGuest(name)), ...permissionsOf(definitions)];
}

const separateBrokers = ({ cluster }: World): string[] =>
  [...cluster.nodes.values()].map(({ broker }) => broker).filter((broker) => broker !== MAIN_BROKER);

/** A lab has one list of users, for all its brokers. */
const USERS: Replaceable<access.UserChange> = {
  keyOf: ({ name }) => userKey(name),
  subjectOf: ({ name }) => ({ kind: 'user', vhost: '/', name }),
  put(world, user) {
    for (const broker of separateBrokers(world)) access.putUser(world, user, broker);
    return access.putUser(world, user);
  },
  remove(world, { name }) {
    for (const broker of [...separateBrokers(world), MAIN_BROKER]) access.deleteUser(world, name, broker);
  },
};

const PERMISSIONS: Replaceable<PermissionDefinition> = {
  keyOf: ({ user, vhost }) => permissionKey(user, vhost),
  subjectOf: ({ user, vhost }) => ({ kind: 'permissions', vhost, name: user }),
  put: (world, given) => access.putPermissions(world, given.vhost, given.user, given),
  remove: (world, { vhost, user }) => access.deletePermissions(world, vhost, user),
};

const TOPIC_PERMISSIONS: Replaceable<TopicPermissionDefinition> = {
  keyOf: ({ user, vhost, exchange }) => permissionKey(user, vhost, exchange),
  subjectOf: ({ user, vhost }) => ({ kind: 'permissions', vhost, name: user }),
  put: (world, given) => access.putTopicPermissions(world, given.vhost, given.user, given),
  remove: (world, { vhost, user, exchange }) => access.deleteTopicPermissions(world, vhost, user, exchange),
};

const OPERATOR_POLICIES: Replaceable<OperatorPolicyDefinition> = {
  keyOf: ({ vhost, name }) => operatorPolicyKey(vhost, name),
  subjectOf: ({ vhost, name }) => ({ kind: 'parameter', vhost, name }),
  put: (world, policy) => putOperatorPolicy(world, policy.vhost, policyOf(asPolicy(policy))),
  remove: (world, { vhost, name }) => deleteOperatorPolicy(world, vhost, name),
};

const LIMITS: Replaceable<VhostLimitsDefinition> = {
  keyOf: ({ vhost }) => limitsKey(vhost),
  subjectOf: ({ vhost, name }) => ({ kind: 'parameter', vhost, name }),
  put: (world, { vhost, value }) => putVhostLimits(world, vhost, value),
  remove: (world, { vhost }) => putVhostLimits(world, vhost, {}),
};

const aboutSchema = z
  .object({
    description: z.string().optional(),
    tags: z
      .union([z.string(), z.array(z.string())])
      .transform(tagList)
      .optional(),
  })
  .catch({});

/** What the broker only keeps, for the management API to give back. */
function declareLabels({ world, before, after }: Declaring): void {
  const vhosts = changesBetween(before.vhosts, after.vhosts, ({ name }) => name);
  for (const [name, vhost] of vhosts.items) {
    if (vhosts.changed.has(name)) describeVhost(world, name, aboutSchema.parse({ ...vhost.metadata, ...vhost }));
  }
  const globals = changesBetween(globalParametersOf(before), globalParametersOf(after), ({ name }) => name);
  for (const { name } of globals.removed) deleteGlobalParameter(world, name);
  for (const [name, { value }] of globals.items) {
    if (globals.changed.has(name)) putGlobalParameter(world, name, value);
  }
}

/** A separate broker that has just been set up has missed the users so far. */
function catchUpOnUsers(world: World, users: readonly access.UserChange[]): void {
  for (const { broker, metadata } of world.cluster.nodes.values()) {
    if (broker === MAIN_BROKER) continue;
    for (const user of users.filter(({ name }) => !metadata.users.has(name))) access.putUser(world, user, broker);
  }
}

/** `made` names the vhosts that are new, in which guest starts with all permissions. */
export function declareAccess(declaring: Declaring, made: ReadonlySet<string>): void {
  const { world, before, after } = declaring;
  declareLabels(declaring);
  replaceAll(declaring, USERS, usersIn(before), usersIn(after));
  catchUpOnUsers(world, usersIn(after));
  replaceAll(declaring, PERMISSIONS, [...permissionsIn(before), ...[...made].map(forGuest)], permissionsIn(after));
  replaceAll(declaring, TOPIC_PERMISSIONS, topicPermissionsOf(before), topicPermissionsOf(after));
  replaceAll(declaring, OPERATOR_POLICIES, operatorPoliciesOf(before), operatorPoliciesOf(after));
  replaceAll(declaring, LIMITS, vhostLimitsOf(before), vhostLimitsOf(after));
}
