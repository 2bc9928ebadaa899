<script lang="ts">
  import Server from '@lucide/svelte/icons/server';
  import Star from '@lucide/svelte/icons/star';
  import type { PlacementView } from '../../../core';
  import { isLeading, shownReplicas, wordRole } from '../../../core/present/cluster/faces';
  import { shortName } from '../../../core/present/graph/faces';
  import { t } from '../../state/settings.svelte';

  const { placement }: { placement: PlacementView } = $props();

  const replicas = $derived(shownReplicas(placement).toSorted((a, b) => a.node.localeCompare(b.node)));
  const isReplicated = $derived(replicas.length > 1);
  const label = $derived(
    t('cluster.queue.on', { nodes: replicas.map((each) => `${each.node} (${wordRole(t, each)})`).join(', ') }),
  );
</script>

<div role="img" aria-label={label} title={label}>
  <Server size={10} />
  {#each replicas as replica (replica.node)}
    {const leads = $derived(isReplicated && isLeading(replica))}
    <span class={{ leads, down: !replica.running }}>
      {#if leads}<Star size={8} fill="currentColor" />{/if}
      {isReplicated ? shortName(replica.node).replace('node', '') : shortName(replica.node)}
    </span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    right: 8px;
    bottom: -11px;
    display: flex;
    gap: 5px;
    align-items: center;
    padding: 0 5px;
    border: 1px solid var(--line);
    border-radius: 5px;
    background: var(--surface);
    color: var(--muted);
    font-size: 10px;
    font-weight: 600;
  }

  :global(.far) div {
    bottom: -16px;
    font-size: 12.5px;
  }

  span {
    display: flex;
    gap: 1px;
    align-items: center;
  }

  .leads {
    color: var(--accent-strong);
  }

  .down {
    color: var(--bad);
    text-decoration: line-through 1.5px;
  }
</style>
