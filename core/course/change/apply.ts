import { putAccount, putVhostLimits, removeAccess } from '../../edits/access';
import { change as edit } from '../../edits/outcome';
import { removeVhost } from '../../edits/vhosts';
import { accountOf } from '../../lab/access';
import { userKey } from '../../lab/keys';
import { type Lab, createLab } from '../../lab/lab';
import { applyContents } from './contents';
import type { Change, UserChange, VhostChange } from '../schema/change';

export const labFrom = (change: Change): Lab => applyChange(createLab(), change);

/** Out of its lesson nothing scripts a producer, so it is set to publish by itself, slowly enough to follow. */
export const labToPlayWith = (lab: Lab): Lab => ({
  ...lab,
  clients: lab.clients.map((client) =>
    client.kind === 'producer' && client.shape === 'manual'
      ? { ...client, shape: 'steady', ratePerSecond: 0.5 }
      : client,
  ),
});

export function applyChange(lab: Lab, change: Change): Lab {
  const { profile, paceMs, seed, partitionHandling, faults, plugins } = change;
  const settings = given({ profile, paceMs, seed, partitionHandling, faults, plugins });
  let changed = applyContents({ ...lab, ...settings, nodes: nodesAfter(lab, change) }, change);
  for (const [name, vhost] of change.vhosts)
    changed = vhost ? withVhost(changed, name, vhost) : removeVhost(changed, name);
  for (const [name, user] of change.users) changed = user ? withUser(changed, name, user) : withoutUser(changed, name);
  return changed;
}

/** Without the fields that were left out, so that spreading it keeps what was there. */
const given = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;

function nodesAfter(lab: Lab, { nodes = lab.nodes, backlogLimits }: Change): Lab['nodes'] {
  return nodes.map(({ name }) => {
    const kept = lab.nodes.find((node) => node.name === name)?.backlogLimit;
    const backlogLimit = backlogLimits.has(name) ? backlogLimits.get(name) : kept;
    return backlogLimit ? { name, backlogLimit } : { name };
  });
}

function withVhost(lab: Lab, name: string, vhost: VhostChange): Lab {
  const { broker, defaultQueueType, limits } = vhost;
  const listed = edit(lab, (draft) => {
    const { vhosts } = draft.definitions;
    if (!vhosts.some((each) => each.name === name)) vhosts.push({ name });
    const entry = vhosts.find((each) => each.name === name);
    if (entry && defaultQueueType) entry.metadata = { ...entry.metadata, default_queue_type: defaultQueueType };
    if (broker !== undefined) draft.separateVhosts = draft.separateVhosts.filter((each) => each.vhost !== name);
    if (broker) draft.separateVhosts.push({ vhost: name, host: broker });
  });
  return applyContents(limits ? putVhostLimits(listed, name, limits) : listed, vhost, name);
}

function withUser(lab: Lab, name: string, { permissions, topicPermissions, ...fields }: UserChange): Lab {
  const old = accountOf(lab.definitions, name);
  return putAccount(lab, {
    user: { name, password_hash: '', tags: [], ...old?.user, ...fields },
    permissions: [
      ...(old?.permissions.filter(({ vhost }) => !permissions.has(vhost)) ?? []),
      ...[...permissions].flatMap(([vhost, patterns]) => (patterns ? [{ user: name, vhost, ...patterns }] : [])),
    ],
    topicPermissions: topicPermissions?.map((each) => ({ user: name, ...each })) ?? old?.topicPermissions ?? [],
  });
}

const withoutUser = (lab: Lab, name: string): Lab =>
  edit(lab, (draft) => removeAccess(draft, new Set([userKey(name)])));
