import { type FieldTable, type FieldValue, fieldOf } from '../amqp/table';
import { DEFAULT_EXCHANGE } from '../broker/exchanges/exchange';
import { RESERVED_PREFIX } from '../broker/names';
import { isJsonObject } from '../control/json-values';
import { IDENTITIES, SECTION_NAMES, type SectionName, identityOf, withSortedKeys } from '../export/order';
import { MASK, isSecretKey, maskPasswords } from '../export/secrets';
import { printJson } from '../formats/json';
import type { Definitions } from '../lab/definitions';
import { entriesIn } from '../lab/sections';
import { SETTINGS, defaultQueueTypeOf, isLasting, tableOf } from './settings';

/** Each value is JSON with its passwords masked, or nothing where that side lacks the field. */
export interface Difference {
  field: string;
  held?: string;
  wanted?: string;
}

/** What an import does with one entry. RabbitMQ says nothing of those that it leaves. */
export interface PlanEntry {
  effect: 'added' | 'overwritten' | 'left' | 'same';
  section: SectionName;
  identity: string;
  /** The fields that name it, as text. */
  names: Partial<Record<string, string>>;
  differences: Difference[];
  /** Why it is left, if it is not that the broker has another of that name. */
  skip?: 'reserved' | 'transient';
}

/** An import changes none of these once it exists. */
const UNCHANGEABLE = new Set<SectionName>(['exchanges', 'queues']);

const printed = (value: FieldValue | undefined): string | undefined =>
  value === undefined ? undefined : printJson(withSortedKeys(value)).replace(/\n */g, '');

/** Of two entries with one name, the last. */
function entriesOf(definitions: Definitions, section: SectionName): Map<string, FieldTable> {
  const tables = entriesIn(definitions, section).filter(isJsonObject);
  return new Map(tables.map((entry) => [identityOf(section, entry), entry]));
}

function differencesOf(held: FieldTable, wanted: FieldTable): Difference[] {
  return [...new Set([...Object.keys(held), ...Object.keys(wanted)])].flatMap((field) => {
    const [before, after] = [printed(fieldOf(held, field)), printed(fieldOf(wanted, field))];
    const shown = (text: string | undefined): string | undefined =>
      text && (isSecretKey(field) ? MASK : maskPasswords(text));
    return before === after ? [] : [{ field, held: shown(before), wanted: shown(after) }];
  });
}

function skipOf(section: SectionName, entry: FieldTable, settings: FieldTable): PlanEntry['skip'] {
  if (section === 'bindings') return entry.source === DEFAULT_EXCHANGE ? 'reserved' : undefined;
  if (!UNCHANGEABLE.has(section) || typeof entry.name !== 'string') return undefined;
  if (entry.name.startsWith(RESERVED_PREFIX)) return 'reserved';
  if (section === 'exchanges') return entry.name === DEFAULT_EXCHANGE ? 'reserved' : undefined;
  const type = settings['x-queue-type'];
  return (type === 'quorum' || type === 'stream') && !isLasting(entry) ? 'transient' : undefined;
}

function namesOf(section: SectionName, entry: FieldTable): PlanEntry['names'] {
  const names = IDENTITIES[section].map((field) => {
    const value = fieldOf(entry, field);
    return [field, typeof value === 'string' ? value : printed(value)];
  });
  return Object.fromEntries(names) as PlanEntry['names'];
}

/** What importing `wanted` does to a broker that exports `held`. It deletes nothing. */
export function planImport(wanted: Definitions, held: Definitions): PlanEntry[] {
  const vhosts = new Map([...entriesOf(held, 'vhosts'), ...entriesOf(wanted, 'vhosts')]);
  return SECTION_NAMES.flatMap((section) => {
    const heldEntries = entriesOf(held, section);
    return Array.from(entriesOf(wanted, section), ([identity, entry]): PlanEntry => {
      const names = namesOf(section, entry);
      const existing = heldEntries.get(identity);
      const defaultQueueType = defaultQueueTypeOf(tableOf(vhosts.get(names.vhost ?? '')));
      const settings = SETTINGS[section](entry, { held: existing, defaultQueueType });
      const about = { section, identity, names, differences: [] };
      if (!existing) {
        const skip = skipOf(section, entry, settings);
        return skip ? { ...about, effect: 'left', skip } : { ...about, effect: 'added' };
      }
      // 3.13 exports no type for a classic queue.
      const heldSettings = SETTINGS[section](existing, { held: existing, defaultQueueType: 'classic' });
      const differences = differencesOf(heldSettings, settings);
      if (differences.length === 0) return { ...about, effect: 'same' };
      return { ...about, effect: UNCHANGEABLE.has(section) ? 'left' : 'overwritten', differences };
    });
  });
}

export const isChange = ({ effect }: PlanEntry): boolean => effect === 'added' || effect === 'overwritten';

/** The changes of a plan that a later plan for the same definitions does not find made. */
export function unmadeChanges(plan: readonly PlanEntry[], later: readonly PlanEntry[]): PlanEntry[] {
  const keyOf = ({ section, identity }: PlanEntry): string => `${section}\0${identity}`;
  const made = new Set(later.filter(({ effect }) => effect === 'same').map(keyOf));
  return plan.filter((entry) => isChange(entry) && !made.has(keyOf(entry)));
}

/** The edits that no import can make. */
export interface Unimportable {
  /** Exchanges and queues that stay as they were. */
  changed: PlanEntry[];
  /** What stays, though it is gone from the lab. A binding with another key is one of these. */
  deleted: PlanEntry[];
}

/** For a broker that has `held`. `sent` is the part of `edited` that it is given. */
export const unimportable = (held: Definitions, edited: Definitions, sent: Definitions): Unimportable => ({
  changed: planImport(sent, held).filter(({ effect, skip }) => effect === 'left' && !skip),
  deleted: planImport(held, edited).filter(({ effect }) => effect === 'added'),
});
