<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Info from '@lucide/svelte/icons/info';
  import type { Snippet } from 'svelte';

  /** With a title it is a problem, and without one a remark. */
  const { title, children }: { title?: string; children: Snippet } = $props();
</script>

<div class={['callout', { problem: title }]} role={title ? 'alert' : 'note'}>
  {#if title}<CircleAlert size={14} />{:else}<Info size={14} />{/if}
  <div>
    {#if title}<strong>{title}</strong>{/if}
    {@render children()}
  </div>
</div>

<style>
  .callout {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 7px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--ground);
    color: var(--muted);
    font-size: 12px;
    overflow-wrap: anywhere;
  }

  .problem {
    background: var(--bad-soft);
    color: var(--text);
  }

  .callout > :global(svg) {
    margin-top: 2px;
  }

  .problem div {
    display: grid;
    gap: 5px;
  }
</style>
