<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { formatCount } from '../../core/present/units';
  import { t } from '../state/settings.svelte';

  const PAGE = 50;

  interface Props {
    items: readonly Item[];
    empty?: string;
    children: Snippet<[Item]>;
  }

  const { items, empty, children }: Props = $props();

  let limit = $state(PAGE);
</script>

<ul>
  {#each items.slice(0, limit) as item, index (index)}
    <li>{@render children(item)}</li>
  {:else}
    <li class="muted">{empty}</li>
  {/each}
  {#if items.length > limit}
    <li>
      <button class="link" onclick={() => (limit += PAGE)}>
        {t('inspector.list.unlisted', { number: formatCount(items.length - limit) })}
      </button>
    </li>
  {/if}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 1px 6px;
    align-items: baseline;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
</style>
