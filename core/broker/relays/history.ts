import { type FieldTable, type FieldValue, bareValue, fieldOf, isList, isTable } from '../../amqp/table';

// `x-shovelled`, `x-received-from` and `x-bound-from` each hold a list of tables, the latest first.

export const RECEIVED_FROM = 'x-received-from';

export function historyIn(table: FieldTable | undefined, name: string): FieldTable[] {
  const entries = fieldOf(table, name);
  return isList(entries) ? entries.map(bareValue).filter(isTable) : [];
}

export const withHistory = (table: FieldTable | undefined, name: string, entry: FieldTable): FieldTable => ({
  ...table,
  [name]: [entry, ...historyIn(table, name)],
});

export const hasBeenAt = (history: readonly FieldTable[], clusterName?: FieldValue, vhost?: FieldValue): boolean =>
  history.some((entry) => entry['cluster-name'] === clusterName && entry.vhost === vhost);
