import { tagList } from '../../../core/broker/access/user';
import * as access from '../../../core/control/access';
import { shownVhost } from '../../../core/control/live';
import { putOperatorPolicy, putVhostLimits } from '../../../core/control/parameters';
import { FIRST_NODE } from '../../../core/lab/cluster';

const userOf = (world, name) => world.cluster.nodes.get(FIRST_NODE).metadata.users.get(name);
const status = (existed, refusal) => (refusal ? 400 : existed ? 204 : 201);

/** The steps about users and limits. Each answers with the status of the management API. */
export const ACCESS_OPS = {
  'user.set': (world, _vhost, name, { password, tags = '' }) =>
    status(userOf(world, name), access.putUser(world, { name, password, tags: tagList(tags) })),
  'user.delete': (world, _vhost, name) => status(true, access.deleteUser(world, name)),
  'user-limit.set': (world, _vhost, name, limit) =>
    status(true, access.putUser(world, { name, limits: { ...userOf(world, name).limits, [limit.name]: limit.value } })),
  'permissions.set': (world, vhost, user, { permissions }) =>
    status(shownVhost(world, vhost).permissions.has(user), access.putPermissions(world, vhost, user, permissions)),
  'topic-permissions.set': (world, vhost, user, { permissions }) =>
    status(
      shownVhost(world, vhost).topicPermissions.has(user),
      access.putTopicPermissions(world, vhost, user, permissions),
    ),
  'operator-policy.set': (world, vhost, _user, { name, policy }) => {
    const { pattern, 'apply-to': applyTo = 'all', priority = 0, definition } = policy;
    const existed = shownVhost(world, vhost).operatorPolicies.has(name);
    return status(existed, putOperatorPolicy(world, vhost, { name, pattern, applyTo, priority, definition }));
  },
  'vhost-limit.set': (world, vhost, _user, { name, value }) =>
    status(true, putVhostLimits(world, vhost, { ...shownVhost(world, vhost).limits, [name]: value })),
};
