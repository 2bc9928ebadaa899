<script lang="ts">
  import { clientKey } from '../../core';
  import { run } from '../state/run.svelte';
  import { selection } from '../state/selection.svelte';
  import { t } from '../state/settings.svelte';
  import ClientCard from './ClientCard.svelte';
  import ClusterBar from './ClusterBar.svelte';
  import Gap from './Gap.svelte';
  import NodeCard from './NodeCard.svelte';
  import Rows from './Rows.svelte';
  import { stage } from './stage.svelte';
  import Transits from './Transits.svelte';
  import Vacancy from './Vacancy.svelte';
  import Waiting from './Waiting.svelte';
  import Wires from './Wires.svelte';

  const { layout } = $derived(stage);

  function clearOnGround({ target, currentTarget }: MouseEvent): void {
    if (target === currentTarget) selection.clear();
  }
</script>

<ClusterBar />
<div class="view">
  <div class="room" bind:contentRect={null, ({ width, height }: DOMRectReadOnly) => (stage.room = { width, height })}>
    {#if stage.room.width > 0}
      <div
        class="stage"
        role="presentation"
        style:width="{layout.width}px"
        style:height="{layout.height}px"
        onclick={clearOnGround}
      >
        <Wires />
        {#each layout.gaps as box, index (index)}<Gap {box} />{/each}
        {#each run.nodes as node (node.name)}
          {const box = $derived(layout.nodes.get(node.name))}
          {#if box}<NodeCard {node} {box} />{/if}
        {/each}
        {#if layout.vacancy}<Vacancy box={layout.vacancy} />{/if}
        {#if stage.rows.length > 0}<Rows />{/if}
        {#each stage.clients as client (client.name)}
          {const box = $derived(layout.clients.get(clientKey(client.name)))}
          {#if box}<ClientCard {client} {box} />{/if}
        {/each}
        {#if layout.unshownCount > 0}<p class="muted">{t('cluster.unshown', { count: layout.unshownCount })}</p>{/if}
        <Transits />
      </div>
    {/if}
  </div>
  <Waiting />
</div>

<style>
  .view {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .room {
    overflow: auto;
    background: radial-gradient(color-mix(in srgb, var(--line-strong), var(--ground) 45%) 0.8px, transparent 1px) 0 0 /
      22px 22px;
  }

  .stage {
    --outline: color-mix(in srgb, var(--line), var(--line-strong) 30%);
    /* A cut changes the order of the nodes, and the eye has to follow them. */
    --shift: left 0.3s;

    position: relative;
    overflow: clip;
    line-height: 1.25;
  }

  .stage :global(.spotlit:not(.replica)) {
    box-shadow: 0 0 0 5px color-mix(in srgb, var(--accent) 22%, transparent);
  }

  .stage :global(.selected) {
    border-color: var(--accent);
    box-shadow: 0 0 0 3px color-mix(in srgb, var(--accent) 28%, transparent);
  }

  .stage :global(.clipped) {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p {
    position: absolute;
    right: 14px;
    bottom: 2px;
    font-size: 11px;
  }
</style>
