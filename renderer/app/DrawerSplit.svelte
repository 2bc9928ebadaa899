<script lang="ts">
  import { Pane, PaneGroup, PaneResizer } from 'paneforge';
  import { type Snippet, untrack } from 'svelte';
  import Drawer from '../drawer/Drawer.svelte';
  import { drawer } from '../drawer/drawer.svelte';
  import { TABS, TAB_NAMES } from '../drawer/tabs';
  import { settings, t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';

  const { inert, children }: { inert: boolean; children: Snippet } = $props();

  /** The drawer's share of the height. Dragged below `least`, it closes. */
  const PERCENT = { closed: 5, least: 10, usual: 23, tall: 42, most: 65 };

  const kept = $derived({ tab: settings.chosen.drawerTab ?? 'events', isOpen: settings.chosen.drawerOpen ?? true });
  untrack(() => {
    drawer.tab = TAB_NAMES.find((name) => name === kept.tab) ?? drawer.tab;
    drawer.isOpen = kept.isOpen && !settings.presenting;
  });

  const isTall = $derived(TABS[drawer.tab].tall === true);
  const percent = $derived.by(() => {
    const { drawerPercent = PERCENT.usual, tallDrawerPercent } = settings.chosen;
    if (!drawer.isOpen) return PERCENT.closed;
    return isTall ? (tallDrawerPercent ?? Math.max(drawerPercent, PERCENT.tall)) : drawerPercent;
  });
  const firstPercent = untrack(() => Math.min(percent, PERCENT.most));
  let isDragging = $state(false);
  let pane: Pane | undefined = $state();

  function resize(size: number): void {
    untrack(() => pane?.resize(size));
  }

  function keepSize(): void {
    const size = Math.round(pane?.getSize() ?? percent);
    if (size === percent) return;
    drawer.isOpen = size >= PERCENT.least;
    if (drawer.isOpen) settings.change(isTall ? { tallDrawerPercent: size } : { drawerPercent: size });
    else resize(PERCENT.closed);
  }

  $effect(() => resize(percent));

  // A presenter's canvas needs the height more than the list of events does.
  $effect(() => {
    drawer.isOpen = !settings.presenting && untrack(() => kept.isOpen);
  });

  // What a lesson's step or presenting does to the drawer is not the user's choice.
  $effect(() => {
    if (settings.presenting || (drawer.isLent && workspace.mode === 'learn')) return;
    const { tab, isOpen } = drawer;
    if (tab !== kept.tab || isOpen !== kept.isOpen) settings.change({ drawerTab: tab, drawerOpen: isOpen });
  });
</script>

<PaneGroup direction="vertical" style="flex: 1; min-width: 0" {inert}>
  <Pane defaultSize={100 - firstPercent} minSize={100 - PERCENT.most}>{@render children()}</Pane>
  <PaneResizer
    aria-label={t('app.resizeDrawer')}
    onkeyup={keepSize}
    onDraggingChange={(dragging) => {
      isDragging = dragging;
      if (!isDragging) keepSize();
    }}
  >
    {#snippet child({ props })}<div {...props} class="resizer"></div>{/snippet}
  </PaneResizer>
  <Pane bind:this={pane} defaultSize={firstPercent} minSize={PERCENT.closed}>
    <div class={['drawer', { closed: !drawer.isOpen && !isDragging }]}><Drawer /></div>
  </Pane>
</PaneGroup>

<style>
  .resizer {
    height: 5px;
    border-top: 1px solid var(--line);
  }

  .resizer:hover {
    border-color: var(--accent);
  }

  .drawer {
    height: 100%;
  }

  .closed :global([role='tabpanel']) {
    visibility: hidden;
  }
</style>
