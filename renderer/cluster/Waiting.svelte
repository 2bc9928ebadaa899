<script lang="ts">
  import { waitingNodes } from '../../core/present/cluster/members';
  import { run } from '../state/run.svelte';
  import { t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';

  const waiting = $derived(waitingNodes(workspace.lab.nodes, run.nodes));
</script>

<div role="status">
  {#each ['join', 'leave'] as const as change (change)}
    {#if run.topology.holdup && waiting[change].length > 0}
      <p>{t(`cluster.waiting.${change}`, { nodes: waiting[change].join(', ') })}</p>
    {/if}
  {/each}
</div>

<style>
  p {
    padding: 6px 14px;
    background: var(--warn-soft);
    font-size: 12px;
    text-align: center;
  }
</style>
