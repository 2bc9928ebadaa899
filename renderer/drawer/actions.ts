import type { Action } from '../state/action';
import { t } from '../state/settings.svelte';
import { drawer, showTab } from './drawer.svelte';
import { TABS, TAB_NAMES } from './tabs';

const tabActions = (): Action[] =>
  TAB_NAMES.map((tab) => ({
    id: `view.${tab}`,
    label: t(TABS[tab].show),
    menu: 'view',
    group: 'drawer',
    checked: drawer.tab === tab,
    run: () => showTab(tab),
  }));

export const drawerActions = (): Action[] => [
  {
    id: 'view.drawer',
    label: t('app.showDrawer'),
    menu: 'view',
    group: 'drawer',
    shortcut: 'CmdOrCtrl+J',
    whileTyping: true,
    checked: drawer.isOpen,
    run: () => (drawer.isOpen = !drawer.isOpen),
  },
  ...tabActions(),
];
