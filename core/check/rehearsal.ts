import { type FieldTable, type FieldValue, fieldOf, isList } from '../amqp/table';
import type { ProfileName } from '../broker/profiles';
import type { Vhost } from '../broker/vhost';
import { putVhost } from '../control/admin';
import { Fault, Misshapen } from '../control/definitions/entries/fault';
import { type Importing, type Omission, findVhost, vhostNameOf } from '../control/definitions/entries/importing';
import { startImport } from '../control/definitions/import';
import { type Stage, entryFor, stagesOf } from '../control/definitions/stages';
import { managementNode } from '../control/info/nodes';
import { isJsonObject } from '../control/json-values';
import { SECTION_NAMES, type SectionName } from '../export/order';
import { homeVhostOf } from '../formats/definitions';
import type { JsonPath } from '../formats/problem';
import { createWorld } from '../world';
import { diagnose } from './diagnose';
import { mended } from './mend';
import { type ImportProblem, warning } from './problem';

export interface CheckOptions {
  profile?: ProfileName;
  /** The file is imported into this vhost, which is taken to exist. */
  vhost?: string;
}

/** An entry that RabbitMQ takes, if only once its errors are put right. */
export interface Taken {
  readonly section: SectionName;
  readonly path: JsonPath;
  /** As the file has it, and as it was taken. */
  readonly given: FieldTable;
  readonly entry: FieldTable;
  /** As the whole import leaves it. */
  readonly vhost: Vhost | undefined;
  readonly omission: Omission | undefined;
}

/** An import into a new broker that goes on after every error. */
export interface Rehearsal {
  readonly importing: Importing;
  readonly problems: ImportProblem[];
  readonly taken: Taken[];
}

interface Rehearsing extends Rehearsal {
  readonly home: string;
  /** Mended as the stages go. An entry that is beyond mending is left out, so that no later stage reports it again. */
  readonly sections: Map<SectionName, (FieldValue | undefined)[]>;
}

/** Each error may quote the whole entry, so an entry with thousands would take for ever. */
const MAX_ERRORS_IN_ENTRY = 50;

const startsWith = (path: JsonPath, start: JsonPath): boolean => start.every((step, index) => step === path[index]);

/** `current` is what has become of the `given` entry by mending. */
function addEntry(
  { importing, problems, taken }: Rehearsing,
  stage: Stage,
  given: FieldValue,
  current: FieldValue,
  path: JsonPath,
): FieldTable | undefined {
  const entry = entryFor(stage, current);
  if (!entry) {
    problems.push(warning('not-an-entry', path));
    return undefined;
  }
  const omission = stage.add(importing, entry);
  const vhost = findVhost(importing, vhostNameOf(importing, entry));
  if (isJsonObject(given) && !stage.objectsOnly) {
    taken.push({ section: stage.section, path, given, entry, vhost, omission });
  }
  // No policy bears on a verdict, and trying each on every name is what would take the time.
  vhost?.policies.clear();
  vhost?.operatorPolicies.clear();
  return entry;
}

/** Gives the entry as it was taken in the end, if it was. */
function tryEntry(rehearsing: Rehearsing, stage: Stage, given: FieldValue, path: JsonPath): FieldValue | undefined {
  const { importing, problems, home } = rehearsing;
  const blamed: JsonPath[] = [];
  for (let current = given; ;) {
    try {
      return addEntry(rehearsing, stage, given, current, path);
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      // Mending has made this one, as when a policy loses its only key.
      if (blamed.some((field) => startsWith(field, fault.field))) return undefined;
      const problem = diagnose(fault, current, path);
      problems.push(problem);
      if (!isJsonObject(current) || fault.field.length === 0) return undefined;
      if (problem.cause === 'no-vhost' && problem.name !== undefined && !findVhost(importing, problem.name)) {
        putVhost(importing.world, problem.name);
        continue;
      }
      if (blamed.push(fault.field) === MAX_ERRORS_IN_ENTRY) return undefined;
      current = mended(current, fault.field, ['unknown-setting', 'foreign-argument'].includes(problem.cause), home);
    }
  }
}

function playStage(rehearsing: Rehearsing, stage: Stage): void {
  const { importing, problems, sections } = rehearsing;
  const { section } = stage;
  if (!sections.has(section)) {
    const given = fieldOf(importing.file, section);
    if (given !== undefined && !isList(given))
      problems.push(diagnose(new Misshapen([section], 'array'), importing.file, []));
    sections.set(section, isList(given) ? [...given] : []);
  }
  const entries = sections.get(section) ?? [];
  entries.forEach((entry, index) => {
    if (entry !== undefined) entries[index] = tryEntry(rehearsing, stage, entry, [section, index]);
  });
}

/** An export of one vhost names it nowhere. That is one problem, and the rest are found as if it were imported there. */
function isOfOneVhost(file: FieldTable): boolean {
  const entriesOf = (section: string): FieldTable[] => [fieldOf(file, section) ?? []].flat().filter(isJsonObject);
  const drawn = ['queues', 'exchanges', 'bindings'].flatMap(entriesOf);
  const isHomeless = SECTION_NAMES.flatMap(entriesOf).every(({ vhost }) => vhost === undefined);
  return drawn.length > 0 && isHomeless && file.rabbitmq_definition_format === 'single_virtual_host';
}

export function rehearse(file: FieldTable, { profile = '4.2', vhost: target }: CheckOptions): Rehearsal {
  const home = homeVhostOf(file);
  const isMisdirected = target === undefined && isOfOneVhost(file);
  const vhost = isMisdirected ? home : target;
  const world = createWorld({ profile, paceMs: 0, seed: 1, plugins: ['rabbitmq_consistent_hash_exchange'] });
  // A node without a memory keeps each queue's record, and starts no process for it.
  managementNode(world).memory = undefined;
  for (const name of ['/', vhost ?? '/']) putVhost(world, name);
  const importing = startImport(world, file, { vhost });
  const rehearsing: Rehearsing = { importing, home, problems: [], taken: [], sections: new Map() };
  if (isMisdirected) {
    const path = ['rabbitmq_definition_format'];
    rehearsing.problems.push({ level: 'error', cause: 'single-vhost', path, name: home, answer: { status: 500 } });
  }
  for (const stage of stagesOf(importing)) playStage(rehearsing, stage);
  return rehearsing;
}
