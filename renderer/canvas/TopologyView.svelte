<script lang="ts">
  import { ContextMenu } from 'bits-ui';
  import type { Position } from '../../core';
  import MenuItems from '../parts/MenuItems.svelte';
  import Notes from '../real-clients/Notes.svelte';
  import { selection } from '../state/selection.svelte';
  import { settings } from '../state/settings.svelte';
  import { addActions, clipboardActions, itemActions } from './actions';
  import { camera } from './camera.svelte';
  import Flow from './flow/Flow.svelte';
  import { lens } from './lens.svelte';
  import Invitation from './overlays/Invitation.svelte';
  import LensBar from './overlays/LensBar.svelte';
  import Minimap from './overlays/Minimap.svelte';
  import Toolbar from './overlays/Toolbar.svelte';
  import { keyAt, paintedHandlers } from './pointing';
  import { viewActions } from './view-actions';

  let menuAt: Position | undefined = $state();

  const hasLens = $derived(lens.filterCalls > 0 || lens.wanted.focus.length > 0);
  const menuActions = $derived.by(() => {
    const { focus, showAll, fit, layout } = viewActions();
    const actions =
      selection.keys.length > 0
        ? [...itemActions(), focus, ...clipboardActions()]
        : [...addActions(menuAt), ...clipboardActions(menuAt), showAll, fit, layout];
    return actions.filter(({ disabled }) => !disabled);
  });

  function aimMenu(event: MouseEvent): void {
    const key = keyAt(event);
    menuAt = camera.pointOf(event);
    if (!key || !selection.keys.includes(key)) selection.select(key ? [key] : []);
  }
</script>

<ContextMenu.Root>
  <ContextMenu.Trigger style="height: 100%; outline: none" oncontextmenucapture={aimMenu} {...paintedHandlers}>
    <Flow />
  </ContextMenu.Trigger>
  <ContextMenu.Portal to="main">
    <ContextMenu.Content class="popup menu" collisionPadding={8} onCloseAutoFocus={(event) => event.preventDefault()}>
      <MenuItems actions={menuActions} />
    </ContextMenu.Content>
  </ContextMenu.Portal>
</ContextMenu.Root>
<Invitation />
<Toolbar />
{#if settings.minimap}<Minimap />{/if}
{#if hasLens}<LensBar />{/if}
<div class={['notes', { lowered: hasLens }]}><Notes /></div>

<style>
  .notes {
    position: absolute;
    inset: 0 0 auto;
  }

  .lowered {
    top: 36px;
  }
</style>
