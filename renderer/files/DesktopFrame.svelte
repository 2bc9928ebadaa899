<script lang="ts">
  import type { Frame, HostEvent } from '../../core/present/bridge';
  import { allActions } from '../app/actions';
  import { call, onHostEvent, tell } from '../host/calls';
  import { MENUS } from '../state/action';
  import { settings, t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { openPath } from './opening';
  import { mayLeaveLab } from './saving';
  import { attempt } from './trouble';

  const TEXT_FIELDS = 'input:not([type=checkbox], [type=radio], [type=range]), textarea';

  let focused: Element | null = $state.raw(null);

  function describeFrame(): Frame {
    const actions = allActions();
    return {
      language: settings.language,
      theme: settings.theme,
      edited: workspace.userDocument.dirty,
      inText: focused?.matches(TEXT_FIELDS) ?? false,
      menus: MENUS.map((id) => ({ id, label: t(`app.menu.${id}`), items: actions.filter(({ menu }) => menu === id) })),
    };
  }

  // As JSON, so that the menus are rebuilt only when they differ: rebuilding closes one that is open.
  const frameJson = $derived(JSON.stringify(describeFrame()));

  async function close(): Promise<void> {
    if (await mayLeaveLab()) await call('closeWindow', null);
  }

  function runAction(id: string): void {
    const action = allActions().find((candidate) => candidate.id === id);
    if (!action?.disabled) action?.run();
  }

  function handle(event: HostEvent): void {
    if (event.type === 'open') attempt(openPath(event.path));
    else if (event.type === 'close') attempt(close());
    else if (event.type === 'action') runAction(event.id);
  }

  $effect(() => onHostEvent(handle));
  $effect(() => tell('showFrame', JSON.parse(frameJson) as Frame));
</script>

<svelte:document bind:activeElement={focused} />
