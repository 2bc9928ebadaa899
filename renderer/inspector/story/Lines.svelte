<script lang="ts">
  import type { Line } from '../../../core/present/message';
  import Fold from '../Fold.svelte';

  const { title, lines }: { title: string; lines: readonly Line[] } = $props();
</script>

{#if lines.length > 0}
  <Fold {title}>
    <dl class="mono">
      {#each lines as { name, value, depth }, index (index)}
        <div style:padding-left="{depth * 10}px">
          <dt class="muted">{name}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
  </Fold>
{/if}

<style>
  dl,
  dd {
    margin: 0;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    overflow-wrap: anywhere;
  }
</style>
