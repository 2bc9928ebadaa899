import type { FieldTable, FieldValue } from '../amqp/table';
import { DEFAULT_HASHING } from '../broker/access/passwords';
import { defaultHashingOf } from '../control/definitions/entries/users';
import { isJsonObject } from '../control/json-values';
import { SECTION_NAMES, type SectionName, identityOf, withSortedKeys } from '../export/order';
import type { Definitions } from '../lab/definitions';
import { type Lab, vhostsOf } from '../lab/lab';
import { pluginsOf } from '../lab/plugins';
import { entriesIn } from '../lab/sections';
import { nodeNamesOf } from '../lab/targets';
import { type PlanEntry, planImport } from '../remote/plan';
import { isSame } from '../sim/same';
import { freshName } from './names';

/** Whose version stays, where the lab and the file have different things of one name. */
export type Winner = 'lab' | 'file';

export interface Merge {
  lab: Lab;
  added: PlanEntry[];
  /** Each is `overwritten` or `left`, by who wins. */
  conflicts: PlanEntry[];
  sameCount: number;
  /** By name. */
  clients: { added: string[]; conflicts: string[] };
  noteCount: number;
}

const byIdentity = (definitions: Definitions, section: SectionName): Map<string, FieldValue> =>
  new Map(entriesIn(definitions, section).map((entry) => [identityOf(section, entry), entry]));

/** A hash that names no algorithm has that of its file's version, and the version stays behind. */
function withNamedHashing(incoming: Definitions, own: Definitions): Definitions {
  const [theirs = DEFAULT_HASHING, ours = DEFAULT_HASHING] = [incoming, own].map((each) =>
    defaultHashingOf(each as FieldTable),
  );
  if (theirs === ours) return incoming;
  const users = entriesIn(incoming, 'users').map((user) =>
    isJsonObject(user) && 'password_hash' in user ? { hashing_algorithm: theirs, ...user } : user,
  );
  return { ...incoming, users };
}

function mergeDefinitions(
  own: Definitions,
  incoming: Definitions,
  winner: Winner,
): Pick<Merge, 'added' | 'conflicts' | 'sameCount'> & { definitions: Definitions } {
  const plan = planImport(incoming, own);
  const merge = { definitions: { ...own }, added: [] as PlanEntry[], conflicts: [] as PlanEntry[], sameCount: 0 };
  for (const section of SECTION_NAMES) {
    const [ours, theirs] = [byIdentity(own, section), byIdentity(incoming, section)];
    let isChanged = false;
    for (const { skip: _skip, ...entry } of plan.filter((each) => each.section === section)) {
      const [held, wanted = null] = [ours.get(entry.identity), theirs.get(entry.identity)];
      if (held !== undefined && (entry.effect === 'same' || isSame(withSortedKeys(held), withSortedKeys(wanted)))) {
        merge.sameCount++;
        continue;
      }
      // What a broker would skip is added too, and Problems says what is wrong with it.
      if (held === undefined) merge.added.push({ ...entry, effect: 'added' });
      else merge.conflicts.push({ ...entry, effect: winner === 'file' ? 'overwritten' : 'left' });
      if (held !== undefined && winner === 'lab') continue;
      ours.set(entry.identity, wanted);
      isChanged = true;
    }
    if (isChanged) Object.assign(merge.definitions, { [section]: [...ours.values()] });
  }
  return merge;
}

function mergeClients(lab: Lab, incoming: Lab, winner: Winner): Merge['clients'] & { all: Lab['clients'] } {
  const nodes = nodeNamesOf(lab);
  const clients = new Map(lab.clients.map((client) => [client.name, client]));
  const [added, conflicts]: [string[], string[]] = [[], []];
  for (const given of incoming.clients) {
    const client = { ...given, nodes: given.nodes.filter((node) => nodes.includes(node)) };
    const own = clients.get(client.name);
    if (!isSame(own, client)) (own ? conflicts : added).push(client.name);
    if (!own || winner === 'file') clients.set(client.name, client);
  }
  return { all: [...clients.values()], added, conflicts };
}

function mergeNotes({ notes: own }: Lab, incoming: Lab): Lab['notes'] {
  const notes = [...own];
  for (const note of incoming.notes) {
    if (own.some(({ vhost, text }) => vhost === note.vhost && text === note.text)) continue;
    notes.push({ ...note, id: freshName(note.id, (id) => notes.some((other) => other.id === id)) });
  }
  return notes;
}

/** Nothing is deleted, and the lab keeps its own cluster, script and settings. The canvas places what is new. */
export function mergeLabs(lab: Lab, incoming: Lab, winner: Winner): Merge {
  const { definitions, ...changes } = mergeDefinitions(
    lab.definitions,
    withNamedHashing(incoming.definitions, lab.definitions),
    winner,
  );
  const { all, ...clients } = mergeClients(lab, incoming, winner);
  const notes = mergeNotes(lab, incoming);
  const plugins = [...new Set([...pluginsOf(lab), ...(incoming.plugins ?? [])])];
  const ownVhosts = vhostsOf(lab);
  const separateVhosts = [
    ...lab.separateVhosts,
    ...incoming.separateVhosts.filter(({ vhost }) => !ownVhosts.includes(vhost)),
  ];
  return {
    ...changes,
    clients,
    noteCount: notes.length - lab.notes.length,
    lab: {
      ...lab,
      definitions,
      clients: all,
      notes,
      separateVhosts,
      ...(!isSame(plugins, pluginsOf(lab)) && { plugins }),
    },
  };
}
