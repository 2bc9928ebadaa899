import { z } from 'zod';
import { type Lab, labSchema } from '../lab/lab';
import { conform } from './conform';
import { type JsonObject, isObject, printJson } from './json';
import { type FileProblem, Unreadable } from './problem';
import { hideProtoKeys, showProtoKeys } from './proto-keys';
import { withoutRepeats } from './repeats';

const FORMAT = 'warren-lab';

/** Raise it when a lab gains a field or changes shape, upgrade the older shape in `restoreLab`, and add a fixture. */
const VERSION = 1;

const headerSchema = z.object({ version: z.int().min(1) });

export const isLabFile = (json: JsonObject): boolean => json.format === FORMAT;

export const writeLab = (lab: Lab): string =>
  printJson({ format: FORMAT, version: VERSION, ...lab, definitions: showProtoKeys(lab.definitions) });

/** Turns a lab file of any released version into today's lab. */
export function restoreLab(json: JsonObject, warnings: FileProblem[]): Lab {
  const { version } = conform(headerSchema, json);
  if (version > VERSION) throw new Unreadable({ cause: 'newer-version', version, supported: VERSION });

  const fields = Object.fromEntries(Object.entries(json).filter(([key]) => key !== 'format' && key !== 'version'));
  if (isObject(fields.definitions)) fields.definitions = hideProtoKeys(fields.definitions);
  const lab = conform(labSchema, fields);

  refuseRepeat(lab.clients, 'name', (name, index) => ({ cause: 'duplicate-client', name, path: ['clients', index] }));
  refuseRepeat(lab.notes, 'id', (name, index) => ({ cause: 'duplicate-note', name, path: ['notes', index] }));
  return { ...lab, definitions: withoutRepeats(lab.definitions, ['definitions'], warnings) };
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
