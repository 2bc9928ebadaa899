<script lang="ts">
  import { Background, type Edge, MiniMap, type Node, type OnConnectEnd, Position, SvelteFlow } from '@xyflow/svelte';
  import '@xyflow/svelte/base.css';
  import type { Lab } from '../../core';
  import { edgeText, nameOf, titleOf } from '../../core/present/graph/faces';
  import { inReadingOrder } from '../../core/present/graph/outline';
  import { notices } from '../state/notices.svelte';
  import { selection } from '../state/selection.svelte';
  import { settings, t } from '../state/settings.svelte';
  import { MAX_ZOOM, MIN_ZOOM, camera } from './camera.svelte';
  import { link, move, settle } from './editing';
  import Flights from './flights/Flights.svelte';
  import Item from './items/Item.svelte';
  import Link from './items/Link.svelte';
  import { scene } from './scene.svelte';

  /** Below this zoom, names grow and small print goes. */
  const FAR_ZOOM = 0.78;
  /** With more items, those out of sight are left out of the page, and so out of the Tab key's reach. */
  const MAX_ALWAYS_DRAWN = 150;

  let isLinking = $state(false);

  const isFar = $derived(camera.viewport.zoom < FAR_ZOOM);
  const chosen = $derived(new Set(selection.keys));

  let nodes: Node[] = $derived(
    [...scene.graph.nodes.values()].sort(inReadingOrder).flatMap((node) => {
      const box = scene.boxes.get(node.key);
      if (!box) return [];
      const { x, y, width, height, portY, portInset } = box;
      // Told in advance, so that edges need not wait for anything to be measured.
      const handles = [
        { type: 'target' as const, position: Position.Left, x: portInset, y: portY },
        { type: 'source' as const, position: Position.Right, x: width - portInset, y: portY },
      ];
      const labelled = { ariaLabel: titleOf(t, node), domAttributes: { 'data-key': node.key } };
      const placed = { position: { x, y }, width, height, measured: { width, height }, handles };
      return { id: node.key, type: 'item', data: { node }, selected: chosen.has(node.key), ...placed, ...labelled };
    }),
  );

  let edges: Edge[] = $derived(
    scene.graph.edges.map((edge) => {
      const [from = '', to = ''] = [edge.from, edge.to]
        .flatMap((key) => scene.graph.nodes.get(key) ?? [])
        .map((node) => nameOf(t, node));
      const ariaLabel = [t('canvas.edge.label', { from, to }), edgeText(t, edge)].filter(Boolean).join(': ');
      const labelled = { ariaLabel, domAttributes: { 'data-key': edge.key } };
      return {
        id: edge.key,
        type: 'link',
        source: edge.from,
        target: edge.to,
        data: { edge },
        selected: chosen.has(edge.key),
        ...labelled,
      };
    }),
  );

  function takeSelection(changed: readonly (Node | Edge)[]): void {
    const flipped = changed.filter(({ id, selected = false }) => selected !== chosen.has(id));
    if (flipped.length === 0) return;
    const isDrawn = (key: string): boolean => [nodes, edges].some((list) => list.some(({ id }) => id === key));
    const kept = selection.keys.filter((key) => isDrawn(key) && !flipped.some(({ id }) => id === key));
    selection.select([...kept, ...flipped.filter(({ selected }) => selected).map(({ id }) => id)]);
  }

  function takePositions(changed: readonly Node[]): void {
    const { graph, boxes } = scene;
    const isDragging = changed.some(({ dragging }) => dragging);
    const places: Lab['positions'] = { ...scene.dragged };
    const wasDragged = Object.keys(places).length > 0;
    for (const { id, position } of changed) {
      const [box, node] = [boxes.get(id), graph.nodes.get(id)];
      if (!node || (box?.x === position.x && box.y === position.y)) continue;
      places[node.placeKey] = position;
    }
    if (Object.keys(places).length === 0) return;
    scene.dragged = isDragging ? places : {};
    if (isDragging) return;
    if (wasDragged) settle(places);
    else move(places, 'arrow keys');
  }

  /** A link may be let go anywhere on an item, and not only on its handle. */
  const endLink: OnConnectEnd = (event, { fromNode }) => {
    isLinking = false;
    const { clientX = 0, clientY = 0 } = ('changedTouches' in event ? event.changedTouches[0] : event) ?? {};
    const to = document.elementFromPoint(clientX, clientY)?.closest('.svelte-flow__node')?.getAttribute('data-key');
    if (!fromNode || to === fromNode.id) return;
    if (to) link(fromNode.id, to);
    else notices.show(t('canvas.hint.dropOnItem'));
  };
</script>

<SvelteFlow
  bind:nodes={
    () => nodes,
    (changed) => {
      nodes = changed;
      takePositions(changed);
      takeSelection(changed);
    }
  }
  bind:edges={() => edges, takeSelection}
  bind:viewport={camera.viewport}
  class={{ far: isFar, linking: isLinking }}
  nodeTypes={{ item: Item }}
  edgeTypes={{ link: Link }}
  minZoom={MIN_ZOOM}
  maxZoom={MAX_ZOOM}
  deleteKey={[]}
  panActivationKey={[]}
  multiSelectionKey={['Meta', 'Control', 'Shift']}
  selectNodesOnDrag={false}
  zoomOnDoubleClick={false}
  clickConnect={false}
  elevateEdgesOnSelect={false}
  onlyRenderVisibleElements={nodes.length > MAX_ALWAYS_DRAWN}
  nodeDragThreshold={3}
  paneDragThreshold={5}
  proOptions={{ hideAttribution: true }}
  ariaLabelConfig={{
    'node.a11yDescription.default': t('canvas.hint.itemKeys'),
    'node.a11yDescription.keyboardDisabled': t('canvas.hint.itemKeys'),
    'node.a11yDescription.ariaLiveMessage': ({ x, y }) => `${x}, ${y}`,
    'edge.a11yDescription.default': t('canvas.hint.edgeKeys'),
  }}
  onconnectstart={() => (isLinking = true)}
  onconnectend={endLink}
  onpaneclick={() => selection.clear()}
>
  <Background gap={isFar ? 44 : 22} size={isFar ? 3 : 1.6} />
  <Flights />
  {#if settings.minimap}
    <MiniMap pannable zoomable width={170} height={110} nodeBorderRadius={12} ariaLabel={t('canvas.action.minimap')} />
  {/if}
</SvelteFlow>

<style>
  :global {
    .svelte-flow {
      --xy-background-color: var(--ground);
      --xy-background-pattern-color: color-mix(in srgb, var(--line-strong), var(--ground) 45%);
      --xy-connectionline-stroke: var(--accent);
      --xy-connectionline-stroke-width: 2;
      --xy-selection-background-color: color-mix(in srgb, var(--accent) 8%, transparent);
      --xy-selection-border: 1px dashed var(--accent);
      --xy-minimap-background-color: var(--surface);
      --xy-minimap-mask-background-color: color-mix(in srgb, var(--line) 55%, transparent);
      --xy-minimap-node-background-color: var(--line-strong);
    }

    .svelte-flow__node:focus-visible {
      border-radius: 12px;
      outline: 2px dashed var(--accent);
      outline-offset: 4px;
    }

    /* An edge shows its focus along its line. */
    .svelte-flow__edge:focus-visible {
      outline: none;
    }

    /* The frame around a dragged-out selection would cover its items. It stays only to take the arrow keys. */
    div.svelte-flow div.svelte-flow__selection-wrapper {
      opacity: 0;
      pointer-events: none;
    }

    .svelte-flow__minimap {
      margin: 0 10px 46px;
      overflow: hidden;
      border: 1px solid var(--line);
      border-radius: var(--radius);
    }
  }
</style>
