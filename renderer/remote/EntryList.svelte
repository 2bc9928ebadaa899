<script lang="ts">
  import type { PlanEntry } from '../../core';
  import { wordDetails, wordEntry } from '../../core/present/remote';
  import { t } from '../state/settings.svelte';

  interface Props {
    title: string;
    tone: 'good' | 'warn' | 'info' | 'bad';
    entries: readonly PlanEntry[];
    open?: boolean;
  }

  const { title, tone, entries, open = true }: Props = $props();

  const PAGE = 200;

  let shown = $state(PAGE);
</script>

<details {open} style:--tone="var(--{tone})">
  <summary>{title} <span class="chip">{entries.length}</span></summary>
  <ul>
    {#each entries.slice(0, shown) as entry, index (index)}
      <li>
        {wordEntry(t, entry)}
        {#each wordDetails(t, entry) as line, at (at)}<p class="mono muted">{line}</p>{/each}
      </li>
    {/each}
  </ul>
  {#if entries.length > shown}
    <button class="link" onclick={() => (shown += PAGE)}>
      {t('remote.plan.more', { count: entries.length - shown })}
    </button>
  {/if}
</details>

<style>
  details {
    padding-left: 10px;
    border-left: 3px solid var(--tone);
  }

  summary {
    font-weight: 600;
    cursor: pointer;
  }

  ul {
    display: grid;
    gap: 2px;
    margin: 4px 0 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }

  p {
    padding-left: 14px;
  }
</style>
