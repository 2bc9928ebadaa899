<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Opens it. Only the user closes it again. */
    open?: boolean;
    /** Shows that there is something inside, without opening it. */
    marked?: boolean;
    /** Inside another group. */
    minor?: boolean;
    children: Snippet;
  }

  const { title, open = true, marked = false, minor = false, children }: Props = $props();

  let isOpen = $state(false);
  const wanted = $derived(open);

  $effect.pre(() => {
    if (wanted) isOpen = true;
  });
</script>

<details class={{ minor }} bind:open={isOpen}>
  <summary class={minor ? 'muted' : 'heading'}>
    <ChevronRight size={13} />{title}{#if marked}<span class="mark"></span>{/if}
  </summary>
  {#if isOpen}<div>{@render children()}</div>{/if}
</details>

<style>
  details:not(.minor) {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }

  summary {
    display: flex;
    gap: 3px;
    align-items: center;
    margin-left: -3px;
    cursor: pointer;
  }

  summary:hover {
    color: var(--text);
  }

  .minor summary {
    font-size: 12px;
  }

  [open] > summary > :global(svg) {
    rotate: 90deg;
  }

  .mark {
    width: 6px;
    height: 6px;
    margin-left: 3px;
    border-radius: 50%;
    background: var(--accent);
  }

  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 11px;
    padding: 8px 0 2px;
  }
</style>
