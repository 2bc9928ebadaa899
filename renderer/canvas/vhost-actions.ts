import { hostOfVhost, removeVhost } from '../../core';
import type { Action } from '../state/action';
import { selection } from '../state/selection.svelte';
import { t } from '../state/settings.svelte';
import { workspace } from '../state/workspace.svelte';
import { dialog } from './dialogs.svelte';

export function vhostActions(): Action[] {
  const { vhost, vhosts, document, mode } = workspace;
  if (mode !== 'lab') return [];
  const labelOf = (name: string): string => {
    const broker = hostOfVhost(workspace.lab.separateVhosts, name);
    return broker === undefined ? t('canvas.vhost.show', { name }) : t('relays.broker.show', { name, broker });
  };
  const switches = vhosts.map((name) => ({
    id: `vhost.show.${name}`,
    label: labelOf(name),
    group: 'show',
    checked: name === vhost,
    run: () => workspace.showVhost(name),
  }));
  const remove = (): void => {
    document.edit((lab) => removeVhost(lab, vhost));
    selection.clear();
  };
  return [
    ...switches,
    { id: 'vhost.add', label: t('canvas.vhost.add'), run: () => (dialog.asking = { for: 'vhost' }) },
    { id: 'broker.add', label: t('relays.broker.add'), run: () => (dialog.asking = { for: 'broker' }) },
    {
      id: 'vhost.rename',
      label: t('canvas.vhost.rename'),
      run: () => (dialog.asking = { for: 'vhost', renaming: vhost }),
    },
    { id: 'vhost.remove', label: t('canvas.vhost.remove'), disabled: vhosts.length === 1, run: remove },
  ];
}
