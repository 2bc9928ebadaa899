import type { EventGroup } from '../../core/present/event-kinds';

export const TABS = ['events', 'ledger'] as const;

interface DrawerState {
  tab: (typeof TABS)[number];
  group: EventGroup;
  search: string;
  selectionOnly: boolean;
}

export const drawer: DrawerState = $state({ tab: 'events', group: 'all', search: '', selectionOnly: false });

export function clearFilters(): void {
  Object.assign(drawer, { group: 'all', search: '', selectionOnly: false });
}
