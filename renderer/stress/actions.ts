import { showTab } from '../drawer/drawer.svelte';
import type { Action } from '../state/action';
import { excursion } from '../state/excursion.svelte';
import { t } from '../state/settings.svelte';
import { workspace } from '../state/workspace.svelte';
import { stress } from './stress.svelte';

export const stressAction = (): Action => ({
  id: 'run.stress',
  label: t(stress.progress ? 'stress.cancel' : 'stress.start'),
  menu: 'run',
  group: 'stress',
  run() {
    showTab('stress');
    if (stress.progress) stress.cancel();
    else void stress.start();
  },
});

export const stressActions = (): Action[] => [
  stressAction(),
  {
    id: 'run.back-to-lab',
    label: t('advice.excursion.leave'),
    menu: 'run',
    group: 'stress',
    disabled: excursion.title === undefined,
    run: () => workspace.endExcursion(),
  },
];
