<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Lab } from '../../../core';
  import { colourOf } from '../../../core/present/colours';
  import { boxesOf } from '../../../core/present/geometry/boxes';
  import { isSidePath } from '../../../core/present/geometry/bundles';
  import { sightingsAt } from '../../../core/present/geometry/flights';
  import { extentOf, routesOf } from '../../../core/present/geometry/routes';
  import { graphOf } from '../../../core/present/graph';
  import { FAR_ZOOM } from '../../../core/present/graph/detail';
  import { titleOf } from '../../../core/present/graph/faces';
  import Item from '../../canvas/items/Item.svelte';
  import { scene } from '../../canvas/scene.svelte';
  import { type Pictured, picture } from '../../state/pictured';
  import { selection } from '../../state/selection.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';

  const { lab, run }: { lab: Lab; run: Pictured } = $props();

  const MARGIN_PX = 14;
  const MAX_MOVING = 200;

  picture(untrack(() => run));

  let width = $state(0);
  let height = $state(0);

  const graph = $derived(graphOf(lab, workspace.vhost, { topology: run.topology, lab, real: run.realCast }));
  const nodes = $derived([...graph.nodes.values()].filter(({ kind }) => kind !== 'note'));
  const places = $derived({ ...lab.positions, ...scene.positions });
  const boxes = $derived(boxesOf({ ...graph, nodes: new Map(nodes.map((node) => [node.key, node])) }, places));
  const routes = $derived(routesOf(graph.edges, boxes));
  const bounds = $derived(extentOf(boxes, routes));
  const zoom = $derived(Math.min((width - 2 * MARGIN_PX) / bounds.width, (height - 2 * MARGIN_PX) / bounds.height, 1));
  const left = $derived(width / 2 - (bounds.x + bounds.width / 2) * zoom);
  const top = $derived(height / 2 - (bounds.y + bounds.height / 2) * zoom);
  const moving = $derived(
    sightingsAt({ routes, boxes }, run.flights, run.nowMs, prefersReducedMotion.current)
      .filter(({ kind }) => kind === 'message' || kind === 'dead-letter')
      .slice(-MAX_MOVING),
  );
</script>

<div class="frame" bind:clientWidth={width} bind:clientHeight={height}>
  <div class={['scene', { far: zoom < FAR_ZOOM }]} style:transform="translate({left}px, {top}px) scale({zoom})">
    <svg aria-hidden="true">
      {#each graph.edges as edge (edge.key)}
        <path class={{ side: isSidePath(edge) }} d={routes.get(edge.from)?.get(edge.to)?.path} />
      {/each}
      {#each moving as { x, y, routingKey }, index (index)}
        <rect x={x - 8} y={y - 6} width="16" height="12" rx="3" style:fill={colourOf(routingKey)} />
      {/each}
    </svg>
    {#each nodes as node (node.key)}
      {const box = $derived(boxes.get(node.key))}
      {#if box}
        <div class="box" style="left: {box.x}px; top: {box.y}px; width: {box.width}px; height: {box.height}px">
          <div inert><Item data={{ node }} selected={selection.keys.includes(node.key)} /></div>
          <button aria-label={titleOf(t, node)} onclick={() => selection.select([node.key])}></button>
        </div>
      {/if}
    {/each}
  </div>
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    contain: strict;
  }

  .scene {
    transform-origin: 0 0;
  }

  svg,
  .box,
  .box > * {
    position: absolute;
  }

  svg {
    overflow: visible;
  }

  .box > * {
    inset: 0;
  }

  path {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 2;
  }

  .side {
    stroke-dasharray: 6 5;
  }
</style>
