<script lang="ts">
  import type { Snippet } from 'svelte';
  import { type ItemKey, refOf } from '../../core';
  import { wordName } from '../../core/present/phrase';
  import { selection } from '../state/selection.svelte';
  import { t } from '../state/settings.svelte';

  /** Without children it shows the item's name. */
  const { key, children }: { key: ItemKey; children?: Snippet } = $props();
</script>

<button class="link" onclick={() => selection.select([key])}>
  {#if children}{@render children()}{:else}{wordName(t, refOf(key)?.name ?? '')}{/if}
</button>

<style>
  button {
    color: inherit;
    overflow-wrap: anywhere;
    text-align: left;
    text-decoration-color: var(--line-strong);
  }
</style>
