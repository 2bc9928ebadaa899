import { hostSchema } from '../lab/brokers';
import { refOf } from '../lab/keys';
import { type Lab, vhostsOf } from '../lab/lab';
import { vhostOfItem } from './find';
import { nameProblem } from './names';
import { type EditProblem, change } from './outcome';
import { renameRelays } from './parameters';
import { removeOrphanFaults, removeWhere } from './remove';
import { rekeyed } from './rename';
import { cutShovels } from './shovels';
import { followUris } from './uris';

export type VhostResult = { lab: Lab } | { problem: EditProblem };

/** Every list whose entries may belong to a vhost. Permissions and parameters count: RabbitMQ refuses orphans. */
const listsOf = (lab: Lab): unknown[][] =>
  [...Object.values(lab.definitions), lab.clients, lab.notes, lab.separateVhosts].filter((list) => Array.isArray(list));

const isIn = (entry: unknown, vhost: string): entry is { vhost: string } =>
  typeof entry === 'object' && entry !== null && 'vhost' in entry && entry.vhost === vhost;

/** A vhost that was only implied is listed, so that it stays even while it is empty. */
function listVhosts(draft: Lab, names: string[]): void {
  const { vhosts } = draft.definitions;
  for (const name of names) if (!vhosts.some((vhost) => vhost.name === name)) vhosts.push({ name });
}

export function addVhost(lab: Lab, name: string): VhostResult {
  const problem = nameProblem(name, vhostsOf(lab).includes(name));
  return problem ? { problem } : { lab: change(lab, (draft) => listVhosts(draft, [...vhostsOf(lab), name])) };
}

export function renameVhost(lab: Lab, from: string, to: string): VhostResult {
  if (from === to) return { lab };
  const problem = nameProblem(to, vhostsOf(lab).includes(to));
  return problem ? { problem } : { lab: moveVhost(lab, from, to) };
}

export function moveVhost(lab: Lab, from: string, to: string): Lab {
  const moved = change(lab, (draft) => {
    listVhosts(draft, [from]);
    for (const vhost of draft.definitions.vhosts) if (vhost.name === from) vhost.name = to;
    for (const entry of listsOf(draft).flat()) if (isIn(entry, from)) entry.vhost = to;
    draft.positions = rekeyed(lab.positions, (ref) => (isIn(ref, from) ? { ...ref, vhost: to } : ref));
    renameRelays(draft, (client) => (client.endsWith(`@${from}`) ? client.slice(0, -from.length) + to : client));
  });
  return followUris(lab, moved, (vhost) => (vhost === from ? to : vhost));
}

/** Gives a vhost to the separate broker of that name, or with none back to the lab's own cluster. */
export function setBroker(lab: Lab, vhost: string, host: string | undefined): VhostResult {
  if (host !== undefined && !hostSchema.safeParse(host).success) return { problem: 'bad-host' };
  const moved = change(lab, (draft) => {
    listVhosts(draft, [vhost]);
    removeWhere(draft.separateVhosts, (each) => each.vhost === vhost);
    if (host !== undefined) draft.separateVhosts.push({ vhost, host });
  });
  return { lab: followUris(lab, moved) };
}

/** Adds a vhost on that broker. A URI that has named them all along is left as it is, and now leads there. */
export function addSeparateVhost(lab: Lab, vhost: string, host: string): VhostResult {
  if (!hostSchema.safeParse(host).success) return { problem: 'bad-host' };
  const added = addVhost(lab, vhost);
  return 'lab' in added ? { lab: { ...added.lab, separateVhosts: [...lab.separateVhosts, { vhost, host }] } } : added;
}

/** Removes a vhost with all that is in it. */
export const removeVhost = (lab: Lab, name: string): Lab =>
  change(lab, (draft) => {
    // RabbitMQ refuses to import a shovel that names a vhost which it lacks.
    cutShovels(lab, draft, (_kind, from, to) => [from, to].some((key) => isIn(refOf(key), name)));
    removeWhere(draft.definitions.vhosts, (vhost) => vhost.name === name);
    for (const list of listsOf(draft)) removeWhere(list, (entry) => isIn(entry, name));
    for (const key of Object.keys(lab.positions)) if (vhostOfItem(lab, key) === name) delete draft.positions[key];
    removeOrphanFaults(lab, draft);
  });
