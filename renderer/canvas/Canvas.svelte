<script lang="ts">
  import { ContextMenu } from 'bits-ui';
  import type { ItemKey, Position } from '../../core';
  import ClusterDialogs from '../cluster/ClusterDialogs.svelte';
  import ClusterView from '../cluster/ClusterView.svelte';
  import ViewSwitch from '../cluster/ViewSwitch.svelte';
  import MenuItems from '../parts/MenuItems.svelte';
  import Mistake from '../real-clients/Mistake.svelte';
  import Notes from '../real-clients/Notes.svelte';
  import { selection } from '../state/selection.svelte';
  import { settings, t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { addActions, clipboardActions, itemActions } from './actions';
  import { camera } from './camera.svelte';
  import { allowDrop, drop } from './dragging';
  import { faces } from './faces.svelte';
  import { messageAt } from './flights/sight';
  import Flow from './Flow.svelte';
  import { followScene } from './following.svelte';
  import { lens } from './lens.svelte';
  import Cover from './overlays/Cover.svelte';
  import Dialogs from './overlays/Dialogs.svelte';
  import Invitation from './overlays/Invitation.svelte';
  import LensBar from './overlays/LensBar.svelte';
  import Minimap from './overlays/Minimap.svelte';
  import Toolbar from './overlays/Toolbar.svelte';
  import { revealItem } from './revealing';
  import { scene } from './scene.svelte';
  import { names } from './sketch/names.svelte';
  import { viewActions } from './view-actions';

  let element: HTMLElement | null = $state(null);
  let menuAt: Position | undefined = $state();
  let pressedMessageId: number | undefined;

  const menuActions = $derived.by(() => {
    const { focus, showAll, fit, layout } = viewActions();
    const actions =
      selection.keys.length > 0
        ? [...itemActions(), focus, ...clipboardActions()]
        : [...addActions(menuAt), ...clipboardActions(menuAt), showAll, fit, layout];
    return actions.filter(({ disabled }) => !disabled);
  });

  const isCovered = $derived(workspace.covered && workspace.mode === 'learn');
  const hasLens = $derived(lens.filterCalls > 0 || lens.wanted.focus.length > 0);

  followScene();

  function pointOf({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Position {
    const { left = 0, top = 0 } = element?.getBoundingClientRect() ?? {};
    return camera.toScene({ x: clientX - left, y: clientY - top });
  }

  const keyOn = ({ target }: MouseEvent, selector: string): ItemKey | undefined =>
    (target instanceof Element ? target.closest(selector)?.getAttribute('data-key') : undefined) ?? undefined;

  /** An item that the pointer is on, though it is only sketched there. */
  function sketchedAt(event: MouseEvent): ItemKey | undefined {
    const isSketch = camera.detail === 'distant' || !faces.areAll;
    return isSketch && !keyOn(event, '.svelte-flow__node') ? names.itemAt(pointOf(event)) : undefined;
  }

  /** A message is picked by the press, as it has moved on by the release. If that was a drag, no click follows. */
  function selectPainted(event: MouseEvent): void {
    if (event.detail === 0) return;
    const key = sketchedAt(event);
    if (pressedMessageId !== undefined) selection.selectMessage(pressedMessageId);
    else if (key === undefined) return;
    else selection.select([key]);
    event.stopPropagation();
  }

  function approach(event: MouseEvent): void {
    const key = sketchedAt(event);
    if (key !== undefined) revealItem(key);
  }

  function point(event: PointerEvent): void {
    if (event.buttons === 0 && !faces.areAll) faces.pointed = keyOn(event, '.svelte-flow__node') ?? sketchedAt(event);
  }

  function aimMenu(event: MouseEvent): void {
    const key = sketchedAt(event) ?? keyOn(event, '[data-key]');
    menuAt = pointOf(event);
    if (!key || !selection.keys.includes(key)) selection.select(key ? [key] : []);
  }
</script>

<section
  aria-label={t('canvas.label')}
  aria-busy={!scene.isPlaced}
  bind:this={element}
  bind:contentRect={null, ({ width, height }: DOMRectReadOnly) => camera.resize({ width, height })}
  ondragover={allowDrop}
  ondrop={(event) => drop(event, pointOf(event))}
>
  {#if !isCovered}<ViewSwitch />{/if}
  {#if isCovered}
    <Cover />
  {:else if workspace.view === 'cluster'}
    <ClusterView />
  {:else}
    <ContextMenu.Root>
      <ContextMenu.Trigger
        style="height: 100%; outline: none"
        onpointerdowncapture={(event) => (pressedMessageId = messageAt(pointOf(event), event.target))}
        onpointermovecapture={point}
        onclickcapture={selectPainted}
        ondblclickcapture={approach}
        oncontextmenucapture={aimMenu}
      >
        <Flow {pointOf} />
      </ContextMenu.Trigger>
      <ContextMenu.Portal to="main">
        <ContextMenu.Content
          class="popup menu"
          collisionPadding={8}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          <MenuItems actions={menuActions} />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
    <Invitation />
    <Toolbar />
    {#if settings.minimap}<Minimap />{/if}
    {#if hasLens}<LensBar />{/if}
    <div class={['notes', { lowered: hasLens }]}><Notes /></div>
  {/if}
  <Mistake />
</section>
<Dialogs />
<ClusterDialogs />

<style>
  section {
    position: relative;
    container-type: size;
    overflow: clip;
    background: var(--ground);
  }

  .notes {
    position: absolute;
    inset: 0 0 auto;
  }

  .lowered {
    top: 36px;
  }
</style>
