import type { Action } from '../state/action';
import { t } from '../state/settings.svelte';
import { TABS, drawer } from './drawer.svelte';

export const drawerActions = (): Action[] =>
  TABS.map((tab) => ({
    id: `view.${tab}`,
    label: t(`drawer.${tab}.show`),
    menu: 'view',
    group: 'drawer',
    checked: drawer.tab === tab,
    run: () => (drawer.tab = tab),
  }));
