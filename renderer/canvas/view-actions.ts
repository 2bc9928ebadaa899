import { narrows } from '../../core/present/graph/lens';
import type { Action } from '../state/action';
import { settings, t } from '../state/settings.svelte';
import { workspace } from '../state/workspace.svelte';
import { tidy } from './arranging';
import { camera } from './camera.svelte';
import { dialog } from './dialogs.svelte';
import { lens } from './lens.svelte';
import { scene } from './scene.svelte';

const ZOOM_STEP = 1.25;

type ViewActionName =
  'find' | 'filter' | 'focus' | 'showAll' | 'outline' | 'zoomOut' | 'zoomIn' | 'fit' | 'layout' | 'minimap' | 'legend';

/** On what is selected, or else on what the user picks. Done again, it ends the focus. */
function toggleFocus(): void {
  const focus = scene.selected.map(({ placeKey }) => placeKey);
  const current = lens.wanted.focus;
  if (current.length > 0 && (focus.length === 0 || focus.join() === current.join())) void lens.change({ focus: [] });
  else if (focus.length > 0) lens.focusOn(focus);
  else dialog.asking = { for: 'focus' };
}

export function viewActions(): Record<ViewActionName, Action> {
  const isCovered = workspace.covered && workspace.mode === 'learn';
  const disabled = scene.graph.nodes.size === 0 || workspace.view !== 'topology' || isCovered;
  const action = (name: ViewActionName, shortcut: string, run: () => void, state?: Partial<Action>): Action => ({
    id: `view.${name}`,
    label: t(`canvas.action.${name}`),
    menu: 'view',
    group: 'canvas',
    disabled,
    shortcut,
    run,
    ...state,
  });
  return {
    find: action('find', 'CmdOrCtrl+F', () => (dialog.asking = { for: 'find' })),
    filter: action('filter', '/', () => lens.filterCalls++),
    focus: action('focus', 'Shift+F', toggleFocus, { checked: lens.wanted.focus.length > 0 }),
    showAll: action('showAll', 'Shift+A', () => lens.remove(), { disabled: !narrows(lens.wanted) }),
    outline: action('outline', 'O', () => (dialog.asking = { for: 'outline' })),
    zoomOut: action('zoomOut', '-', () => camera.zoomBy(1 / ZOOM_STEP)),
    zoomIn: action('zoomIn', '=', () => camera.zoomBy(ZOOM_STEP)),
    fit: action('fit', 'F', () => camera.fit()),
    layout: action('layout', 'Shift+L', () => void tidy()),
    minimap: action('minimap', 'Shift+M', () => settings.change({ minimap: !settings.minimap }), {
      checked: settings.minimap,
    }),
    legend: action('legend', 'H', () => (dialog.asking = { for: 'legend' }), { disabled: false }),
  };
}
