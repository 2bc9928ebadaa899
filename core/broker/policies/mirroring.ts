import { type FieldTable, type FieldValue, isList } from '../../amqp/table';
import { jsonTerm } from '../terms';

const CHOICES = {
  'ha-sync-mode': ['manual', 'automatic'],
  'ha-promote-on-shutdown': ['always', 'when-synced'],
  'ha-promote-on-failure': ['always', 'when-synced'],
};

const MIRRORING_KEYS = ['ha-mode', 'ha-params', 'ha-sync-batch-size', ...Object.keys(CHOICES)];

export const isMirroringKey = (key: string): boolean => MIRRORING_KEYS.includes(key);

const isCount = (value: FieldValue | undefined): boolean => Number.isInteger(value) && Number(value) > 0;

const given = (value: FieldValue | undefined): string => (value === undefined ? 'none' : jsonTerm(value));

function nodesFault(names: FieldValue | undefined): string | undefined {
  if (!isList(names)) return `ha-mode="nodes" takes a list, ${given(names)} given`;
  if (names.length === 0) return 'ha-mode="nodes" list must be non-empty';
  const others = names.filter((name) => typeof name !== 'string');
  return others.length > 0
    ? `ha-mode="nodes" takes a list of strings, ${jsonTerm(others)} was not a string`
    : undefined;
}

function modeFault({ 'ha-mode': mode, 'ha-params': params }: FieldTable): string | undefined {
  switch (mode) {
    case undefined:
      return 'ha-mode must be specified to specify ha-params, ha-sync-mode or ha-promote-on-shutdown';
    case 'all':
      return params === undefined ? undefined : 'ha-mode="all" does not take parameters';
    case 'exactly':
      return isCount(params) ? undefined : `ha-mode="exactly" takes an integer, ${given(params)} given`;
    case 'nodes':
      return nodesFault(params);
    default:
      return `${jsonTerm(mode)} is not a valid ha-mode value`;
  }
}

function optionFault(key: string, value: FieldValue): string | undefined {
  if (key === 'ha-sync-batch-size' && !isCount(value)) {
    return `${key} takes an integer greater than 0, ${jsonTerm(value)} given`;
  }
  const choices = new Map<string, FieldValue[]>(Object.entries(CHOICES)).get(key);
  if (!choices || choices.includes(value)) return undefined;
  return `${key} must be ${choices.map((choice) => JSON.stringify(choice)).join(' or ')}, got ${jsonTerm(value)}`;
}

/** The `ha-*` keys of a policy are checked together. */
export function mirroringFault(definition: FieldTable): string | undefined {
  const entries = Object.entries(definition).filter(([key]) => isMirroringKey(key));
  if (entries.length === 0) return undefined;
  return modeFault(definition) ?? entries.map(([key, value]) => optionFault(key, value)).find(Boolean);
}
