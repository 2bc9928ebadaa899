import type { EventGroup } from '../../core/present/event-filter';
import type { TabName } from './tabs';

interface DrawerState {
  tab: TabName;
  /** Closed, it shows only its tabs. */
  isOpen: boolean;
  /** A step of a lesson has chosen the tab. When that step is left, the drawer is put back. */
  isLent: boolean;
  group: EventGroup;
  search: string;
  selectionOnly: boolean;
}

export const drawer: DrawerState = $state({
  tab: 'events',
  isOpen: true,
  isLent: false,
  group: 'all',
  search: '',
  selectionOnly: false,
});

export function showTab(tab: TabName): void {
  Object.assign(drawer, { tab, isOpen: true });
}

export function clearFilters(): void {
  Object.assign(drawer, { group: 'all', search: '', selectionOnly: false });
}
