import { z } from 'zod';
import { type Recording, recordingSchema } from '../history/recording';
import { type Lab, labSchema } from '../lab/lab';
import { nodeNamesOf, targetsMissingFrom } from '../lab/targets';
import { conform } from './conform';
import { type JsonObject, isObject, printJson } from './json';
import { type FileProblem, type JsonPath, Unreadable } from './problem';
import { hideProtoKeys, showProtoKeys } from './proto-keys';
import { withoutRepeats } from './repeats';

const FORMAT = 'warren-lab';

/** Raise it when a lab gains a field or changes shape, upgrade the older shape in `restoreLab`, and add a fixture. */
const VERSION = 2;

const BESIDE_LAB = new Set(['format', 'version', 'run']);

const headerSchema = z.object({ version: z.int().min(1) });

export const isLabFile = (json: JsonObject): boolean => json.format === FORMAT;

export const writeLab = (lab: Lab, run?: Recording): string =>
  printJson({ format: FORMAT, version: VERSION, ...lab, definitions: showProtoKeys(lab.definitions), run });

/** The run that was saved with a lab, or why it cannot be read. The lab opens either way. */
export type SavedRun = { recording: Recording } | { problem: FileProblem };

export function restoreRun({ run }: JsonObject): SavedRun | undefined {
  if (run === undefined || run === null) return undefined;
  try {
    return { recording: conform(z.object({ run: recordingSchema }), { run }).run };
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.problem };
    throw error;
  }
}

/** Turns a lab file of any released version into today's lab. */
export function restoreLab(json: JsonObject, warnings: FileProblem[]): Lab {
  const { version } = conform(headerSchema, json);
  if (version > VERSION) throw new Unreadable({ cause: 'newer-version', version, supported: VERSION });

  const fields = Object.fromEntries(Object.entries(json).filter(([key]) => !BESIDE_LAB.has(key)));
  if (isObject(fields.definitions)) fields.definitions = hideProtoKeys(fields.definitions);
  const lab = conform(labSchema, fields);

  refuseRepeat(lab.clients, 'name', (name, index) => ({ cause: 'duplicate-client', name, path: ['clients', index] }));
  refuseRepeat(lab.notes, 'id', (name, index) => ({ cause: 'duplicate-note', name, path: ['notes', index] }));
  warnOfUnknownNames(lab, warnings);
  return { ...lab, definitions: withoutRepeats(lab.definitions, ['definitions'], warnings) };
}

function warnOfUnknownNames(lab: Lab, warnings: FileProblem[]): void {
  const warn = (names: string[], path: JsonPath): void => {
    for (const name of names) warnings.push({ cause: 'unknown-name', name, path });
  };
  const [nodeNames, missingTargets] = [nodeNamesOf(lab), targetsMissingFrom(lab)];
  lab.faults.forEach(({ fault }, index) => warn(missingTargets(fault), ['faults', index, 'fault']));
  lab.clients.forEach(({ nodes }, index) => {
    warn(
      nodes.filter((name) => !nodeNames.includes(name)),
      ['clients', index, 'nodes'],
    );
  });
}

function refuseRepeat<Field extends string>(
  items: Record<Field, string>[],
  field: Field,
  problem: (name: string, index: number) => FileProblem,
): void {
  const seen = new Set<string>();
  items.forEach(({ [field]: name }, index) => {
    if (seen.has(name)) throw new Unreadable(problem(name, index));
    seen.add(name);
  });
}
