import type { FieldTable } from '../amqp/table';
import { GUEST } from '../broker/access/user';
import { keepClients } from '../clients/roster';
import { permissionInfos, topicPermissionInfos, userInfo } from '../control/info/access';
import { managementNode } from '../control/info/nodes';
import { parameterInfos, policyInfo } from '../control/info/parameters';
import { shownVhosts } from '../control/live';
import { removeVhost } from '../edits/vhosts';
import type { Definitions } from '../lab/definitions';
import { type Lab, vhostsOf } from '../lab/lab';
import { SECTIONS, type Section, type Sections, entriesIn, entryKey } from '../lab/sections';
import type { World } from '../world';
import { withVhostsFrom } from './brokers';
import { changesBetween } from './changes';
import type { Run } from './state';

// The canvas shows an exchange or a queue whoever has declared it. The rest the window shows only from the lab, so
// what a management call does to that is done to the lab too.

interface Amendment {
  section: Section;
  /** By their keys. */
  put: Map<string, FieldTable>;
  removed: FieldTable[];
}

function liveSections(world: World): Sections {
  const { users, globalParameters } = managementNode(world).metadata;
  const vhosts = shownVhosts(world);
  return {
    vhosts: vhosts.map(({ name, description, tags, defaultQueueType }) => ({
      name,
      metadata: { description, tags, default_queue_type: defaultQueueType },
    })),
    users: Array.from(users.values(), (user) => ({ ...userInfo(user) })),
    permissions: vhosts.flatMap(permissionInfos).map((info) => ({ ...info })),
    topic_permissions: vhosts.flatMap(topicPermissionInfos).map((info) => ({ ...info })),
    policies: vhosts.flatMap((vhost) =>
      Array.from(vhost.policies.values(), (each) => ({ ...policyInfo(vhost, each) })),
    ),
    parameters: vhosts.flatMap(parameterInfos).map((info) => ({ ...info })),
    global_parameters: Array.from(globalParameters, ([name, value]) => ({ name, value })),
  };
}

const isGuests = (entry: FieldTable): boolean => (entry.user ?? entry.name) === GUEST.name;

function amendmentsBetween(before: Sections, after: Sections): Amendment[] {
  const all = SECTIONS.map((section) => {
    const changes = changesBetween(before[section], after[section], (entry) => entryKey(section, entry));
    const put = [...changes.items].filter(([key]) => changes.changed.has(key));
    return { section, put: new Map(put), removed: changes.removed };
  });
  // A lab that has no guest of its own lets guest do everything. Once that is no longer so, it has to say what is.
  const ofAccounts = all.filter(({ section }) => section === 'users' || section === 'permissions');
  const isKept = (entry: FieldTable): boolean => after.vhosts.some(({ name }) => name === entry.vhost);
  const isGuestChanged = ofAccounts.some(
    ({ section, put, removed }) =>
      removed.filter(isGuests).some(isKept) || (section === 'users' && [...put.values()].some(isGuests)),
  );
  for (const { section, put } of isGuestChanged ? ofAccounts : []) {
    for (const entry of after[section].filter(isGuests)) put.set(entryKey(section, entry), entry);
  }
  return all.filter(({ put, removed }) => put.size + removed.length > 0);
}

/** An entry that changes keeps its place. */
function amended(definitions: Definitions, amendments: readonly Amendment[]): Definitions {
  const sections = amendments.map(({ section, put, removed }) => {
    const gone = new Set(removed.map((entry) => entryKey(section, entry)));
    const old = entriesIn(definitions, section).map((entry) => [entryKey(section, entry), entry] as const);
    const kept = old.filter(([key]) => !gone.has(key)).map(([key, entry]) => put.get(key) ?? entry);
    const known = new Set(old.map(([key]) => key));
    return [section, [...kept, ...[...put].filter(([key]) => !known.has(key)).map(([, entry]) => entry)]] as const;
  });
  return { ...definitions, ...Object.fromEntries(sections) };
}

function amendedLab(lab: Lab, amendments: readonly Amendment[], goneVhosts: readonly string[]): Lab {
  // A vhost that the lab only implies would be lost from sight when another is listed.
  const listed = new Map(lab.definitions.vhosts.map((vhost) => [vhost.name, vhost]));
  const vhosts = vhostsOf(lab).map((name) => listed.get(name) ?? { name });
  const emptied = goneVhosts.reduce(removeVhost, { ...lab, definitions: { ...lab.definitions, vhosts } });
  // That also cuts the shovels which lead there from other vhosts, and the broker has left those as they were.
  const { parameters } = lab.definitions;
  const kept = parameters === undefined ? emptied.definitions : { ...emptied.definitions, parameters };
  return { ...emptied, definitions: amended(kept, amendments) };
}

/** Makes a management call, and takes what it has changed into the lab. */
export function amendingLab<Result>(run: Run, act: () => Result): Result {
  const { world, declared } = run;
  const { metadata } = managementNode(world);
  const before = liveSections(world);
  const result = act();
  // A call that starts or stops a node can let the lab's own edits through, or put another side of a partition in view.
  if (run.declared !== declared || managementNode(world).metadata !== metadata) return result;
  const amendments = amendmentsBetween(before, liveSections(world));
  if (amendments.length === 0) return result;
  const standing = new Set(shownVhosts(world).map(({ name }) => name));
  const goneVhosts = declared.vhosts
    .map(({ name }) => name)
    .filter((name) => before.vhosts.some((vhost) => vhost.name === name) && !standing.has(name));
  run.lab = amendedLab(run.lab, amendments, goneVhosts);
  // The broker has all this already, and is not to be sent it again.
  run.declared = amended(withVhostsFrom(declared, new Set(goneVhosts)), amendments);
  metadata.sent = Object.freeze({ definitions: run.declared, refusals: run.refusals });
  if (goneVhosts.length > 0) keepClients(world, run.lab);
  return result;
}
