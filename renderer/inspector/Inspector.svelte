<script lang="ts" module>
  import { run } from '../state/run.svelte';
  import { announceRecreation } from './recreation';

  run.onUpdate(announceRecreation);
</script>

<script lang="ts">
  import { selection } from '../state/selection.svelte';
  import { t } from '../state/settings.svelte';
  import { identityOf } from './editing';
  import Item from './items/Item.svelte';
  import LabSettings from './items/LabSettings.svelte';
  import Several from './items/Several.svelte';
  import MessageStory from './story/MessageStory.svelte';

  let pane: HTMLElement | undefined = $state();
  let hasFocus = false;

  const key = $derived(selection.keys.length === 1 ? selection.keys[0] : undefined);
  const showing = $derived(selection.messageId ?? (key ? identityOf(key) : selection.keys.length > 0));

  function noteFocus({ target }: Event): void {
    hasFocus = pane?.contains(target as Node) ?? false;
  }

  /** A link in the pane replaces the pane, and the keyboard must not lose its place with it. */
  function keepFocus(element: HTMLElement): void {
    if (hasFocus) element.focus();
  }

  /** The canvas may select something else before the focus moves, and what was typed belongs to this item. */
  function finishTyping(event: PointerEvent): void {
    noteFocus(event);
    if (!hasFocus) pane?.querySelector<HTMLElement>(':focus')?.blur();
  }
</script>

<svelte:window onfocusin={noteFocus} onpointerdowncapture={finishTyping} />

{#key showing}
  <aside aria-label={t('inspector.label')} tabindex="-1" bind:this={pane} {@attach keepFocus}>
    {#if selection.messageId !== undefined}
      <MessageStory messageId={selection.messageId} />
    {:else if key}
      <Item {key} />
    {:else if selection.keys.length > 0}
      <Several />
    {:else}
      <LabSettings />
    {/if}
  </aside>
{/key}

<style>
  aside {
    contain: strict;
    display: flex;
    flex-direction: column;
    gap: 10px;
    height: 100%;
    padding: 14px 16px 24px;
    overflow: hidden auto;
    outline: none;
    scroll-padding-block: 64px;
  }

  aside > :global(*) {
    flex: none;
  }
</style>
