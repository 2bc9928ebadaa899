import { ITEM_KINDS, type ItemKind, PATTERN_IDS, type Position, type Producer } from '../../core';
import type { Action } from '../state/action';
import { notices } from '../state/notices.svelte';
import { run } from '../state/run.svelte';
import { selection } from '../state/selection.svelte';
import { t } from '../state/settings.svelte';
import { workspace } from '../state/workspace.svelte';
import { enliven, insertPattern } from './arranging';
import { clipboard } from './clipboard.svelte';
import { dialog } from './dialogs.svelte';
import { add, copySelected, insert, isEditable, removeSelected } from './editing';
import { lens } from './lens.svelte';
import { relayActions } from './relays';
import { scene } from './scene.svelte';
import { vhostActions } from './vhost-actions';
import { viewActions } from './view-actions';

export const ADD_SHORTCUTS: Record<ItemKind, string> = {
  producer: 'P',
  exchange: 'X',
  queue: 'Q',
  consumer: 'C',
  shovel: 'S',
  upstream: 'U',
  note: 'N',
};

export const addActions = (at?: Position): Action[] =>
  ITEM_KINDS.map((kind) => ({
    id: `add.${kind}`,
    label: t(`canvas.add.${kind}`),
    menu: 'edit',
    group: 'add',
    shortcut: ADD_SHORTCUTS[kind],
    run: () => add(kind, at),
  }));

const patternActions = (): Action[] =>
  PATTERN_IDS.map((id) => ({
    id: `pattern.${id}`,
    label: t('canvas.action.pattern', { name: t(`patterns.${id}.name`) }),
    run: () => void insertPattern(id),
  }));

export function itemActions(): Action[] {
  const [key, ...otherKeys] = selection.keys;
  const only = otherKeys.length === 0 ? scene.selected[0] : undefined;
  const producers = scene.selected.filter((node) => node.kind === 'producer');
  const common = { menu: 'edit', group: 'item' } as const;
  return [
    {
      ...common,
      id: 'edit.link',
      label: t('canvas.action.link'),
      shortcut: 'L',
      disabled: !only || only.kind === 'note' || only.kind === 'real',
      run: () => (dialog.asking = only && { for: 'link', from: only }),
    },
    {
      ...common,
      id: 'edit.rename',
      label: t('canvas.action.rename'),
      shortcut: 'F2',
      disabled: key === undefined || otherKeys.length > 0 || !isEditable(key) || workspace.view !== 'topology',
      run: () => (scene.editing = key),
    },
    {
      id: 'run.publish',
      label: t('canvas.action.publish'),
      menu: 'run',
      group: 'item',
      shortcut: 'M',
      disabled: producers.length === 0,
      run: () => producers.forEach(({ client }) => publish(client)),
    },
    ...relayActions(),
  ];
}

/** A click should be seen to do something, so it starts the clock too. */
export function publish({ name, targets }: Producer): void {
  if (targets.length === 0) {
    notices.show(t('canvas.hint.linkFirst'));
    return;
  }
  run.input({ type: 'publish', client: name });
  if (!run.playing) run.send({ type: 'play' });
}

export function clipboardActions(at?: Position): Action[] {
  const { group } = clipboard;
  const common = { menu: 'edit', group: 'clipboard', disabled: scene.selected.length === 0 } as const;
  const copy = (): void => void (clipboard.group = copySelected() ?? group);
  const cut = (): void => {
    copy();
    removeSelected();
  };
  const paste = (copied: typeof group): void => {
    if (copied) insert(copied, at);
  };
  return [
    { ...common, id: 'edit.cut', label: t('canvas.action.cut'), shortcut: 'CmdOrCtrl+X', run: cut },
    { ...common, id: 'edit.copy', label: t('canvas.action.copy'), shortcut: 'CmdOrCtrl+C', run: copy },
    {
      ...common,
      id: 'edit.paste',
      label: t('canvas.action.paste'),
      shortcut: 'CmdOrCtrl+V',
      disabled: !group,
      run: () => paste(group),
    },
    {
      ...common,
      id: 'edit.duplicate',
      label: t('canvas.action.duplicate'),
      shortcut: 'CmdOrCtrl+D',
      run: () => paste(copySelected()),
    },
    {
      ...common,
      id: 'edit.delete',
      label: t('canvas.action.delete'),
      shortcut: 'Delete',
      disabled: selection.keys.length === 0,
      run: removeSelected,
    },
  ];
}

function selectActions(): Action[] {
  const hasSelection = selection.keys.length > 0 || selection.messageId !== undefined;
  const common = { menu: 'edit', group: 'select', disabled: scene.boxes.size === 0 } as const;
  return [
    {
      ...common,
      id: 'select.all',
      label: t('canvas.action.selectAll'),
      shortcut: 'CmdOrCtrl+A',
      run: () => selection.select([...scene.boxes.keys()]),
    },
    {
      ...common,
      id: 'select.none',
      label: t('canvas.action.selectNone'),
      shortcut: 'Escape',
      disabled: !hasSelection && !scene.narrowed,
      // With nothing left to let go of, Escape is the way out of a focus or a filter.
      run: () => (hasSelection ? selection.clear() : void lens.remove()),
    },
  ];
}

export function lifeAction(): Action {
  const kinds = new Set([...scene.graph.nodes.values()].filter(({ away }) => !away).map(({ kind }) => kind));
  const isLifeless = kinds.has('queue') && !kinds.has('producer') && !kinds.has('consumer') && !kinds.has('real');
  return {
    id: 'run.bring-to-life',
    label: t('canvas.life.action'),
    menu: 'run',
    group: 'item',
    disabled: !isLifeless || !scene.isPlaced || workspace.mode !== 'lab',
    run: () => void enliven(),
  };
}

export const canvasActions = (): Action[] => [
  ...clipboardActions(),
  ...selectActions(),
  ...itemActions(),
  lifeAction(),
  ...addActions(),
  ...Object.values(viewActions()),
  ...patternActions(),
  ...vhostActions(),
];
