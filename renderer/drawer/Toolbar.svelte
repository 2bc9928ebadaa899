<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A view's controls, over its body, which takes the rest of the panel. */
  const { tools, children }: { tools: Snippet; children: Snippet } = $props();
</script>

<div class="view">
  <div class="tools">{@render tools()}</div>
  <div class="body">{@render children()}</div>
</div>

<style>
  .view {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .tools {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 3px 14px 5px;
    font-size: 12px;
    white-space: nowrap;
  }

  .tools :global(select) {
    max-width: 220px;
    min-height: 24px;
    padding: 0 6px;
    border-radius: 6px;
  }

  .tools :global(label) {
    display: flex;
    gap: 2px;
    align-items: center;
  }

  .tools :global(p) {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .body {
    position: relative;
    border-top: 1px solid var(--line);
  }
</style>
