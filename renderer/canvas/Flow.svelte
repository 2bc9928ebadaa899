<script lang="ts">
  import { Background, type Edge, type Node, type OnConnectEnd, Position as Side, SvelteFlow } from '@xyflow/svelte';
  import '@xyflow/svelte/base.css';
  import type { Lab, Position } from '../../core';
  import { boundsOfPoints, touches } from '../../core/present/geometry/boxes';
  import type { GraphEdge } from '../../core/present/graph';
  import { edgeText, nameOf, titleOf } from '../../core/present/graph/faces';
  import { inReadingOrder } from '../../core/present/graph/outline';
  import { notices } from '../state/notices.svelte';
  import { selection } from '../state/selection.svelte';
  import { t } from '../state/settings.svelte';
  import { MAX_ZOOM, MIN_ZOOM, camera } from './camera.svelte';
  import { link, move, settle } from './editing';
  import { faces } from './faces.svelte';
  import Flights from './flights/Flights.svelte';
  import Item from './items/Item.svelte';
  import Link from './items/Link.svelte';
  import { scene } from './scene.svelte';
  import { names } from './sketch/names.svelte';
  import Sketch from './sketch/Sketch.svelte';

  /** Where in the scene the pointer is. */
  const { pointOf }: { pointOf: (event: Pick<MouseEvent, 'clientX' | 'clientY'>) => Position } = $props();

  let isLinking = $state(false);
  let frameStart: Position | undefined;

  const isFar = $derived(camera.detail !== 'near');
  const isDistant = $derived(camera.detail === 'distant');
  const { chosen } = $derived(scene);

  /** Or the other edges on its trunk would cover it. */
  const pickedOutLast = (a: GraphEdge, b: GraphEdge): number =>
    Number(scene.leadsToSelection(a)) - Number(scene.leadsToSelection(b));

  let nodes: Node[] = $derived(
    [...faces.graph.nodes.values()].sort(inReadingOrder).flatMap((node) => {
      const box = scene.boxes.get(node.key);
      if (!box) return [];
      const { x, y, width, height, portY, portInset } = box;
      // Told in advance, so that edges need not wait for anything to be measured.
      const handles = [
        { type: 'target' as const, position: Side.Left, x: portInset, y: portY },
        { type: 'source' as const, position: Side.Right, x: width - portInset, y: portY },
      ];
      const labelled = { ariaLabel: titleOf(t, node), domAttributes: { 'data-key': node.key } };
      const placed = { position: { x, y }, width, height, measured: { width, height }, handles };
      return { id: node.key, type: 'item', data: { node }, selected: chosen.has(node.key), ...placed, ...labelled };
    }),
  );

  let edges: Edge[] = $derived(
    faces.graph.edges.toSorted(pickedOutLast).map((edge) => {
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

  /** Svelte Flow moves only the part of a selection that is in the page. The rest goes with it. */
  function facelessMoved(shift: Position): Lab['positions'] {
    return Object.fromEntries(
      scene.selected.flatMap(({ key, placeKey }) => {
        const box = faces.graph.nodes.has(key) ? undefined : scene.boxes.get(key);
        return box ? [[placeKey, { x: box.x + shift.x, y: box.y + shift.y }] as const] : [];
      }),
    );
  }

  /** Likewise, a frame that is dragged out takes in the items that are only sketched. */
  function selectFramed(event: MouseEvent): void {
    if (faces.areAll || !frameStart) return;
    const frame = boundsOfPoints([frameStart, pointOf(event)]);
    selection.select([...scene.boxes].filter(([, box]) => touches(box, frame)).map(([key]) => key));
  }

  function takePositions(changed: readonly Node[]): void {
    const { graph, boxes } = scene;
    const isDragging = changed.some(({ dragging }) => dragging);
    const places: Lab['positions'] = { ...scene.dragged };
    const wasDragged = Object.keys(places).length > 0;
    let shift: Position | undefined;
    for (const { id, position } of changed) {
      const [box, node] = [boxes.get(id), graph.nodes.get(id)];
      if (!node || (box?.x === position.x && box.y === position.y)) continue;
      places[node.placeKey] = position;
      if (box && chosen.has(id)) shift = { x: position.x - box.x, y: position.y - box.y };
    }
    if (shift) Object.assign(places, facelessMoved(shift));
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
    const face = document.elementFromPoint(clientX, clientY)?.closest('.svelte-flow__node');
    const to = face?.getAttribute('data-key') ?? names.itemAt(pointOf({ clientX, clientY }));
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
  class={{ far: isFar, distant: isDistant, linking: isLinking }}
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
  onselectionstart={(event) => (frameStart = pointOf(event))}
  onselectionend={selectFramed}
  onpaneclick={() => selection.clear()}
>
  {#if !isDistant && faces.areAll}<Background gap={isFar ? 44 : 22} size={isFar ? 3 : 1.6} />{/if}
  {#if isDistant || !faces.areAll}<Sketch />{/if}
  <Flights />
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

    /* From afar the sketch stands in for the faces, which stay to take the pointer and the keys. */
    .distant :is(.item > *, .svelte-flow__edge, .svelte-flow__edge-labels) {
      opacity: 0;
    }

    .distant :is(.item:hover > .source, .svelte-flow__edge:focus-visible) {
      opacity: 1;
    }

    .distant .item button,
    .distant .svelte-flow__edge-label {
      pointer-events: none !important;
    }

    .distant .svelte-flow__node:focus-visible {
      outline-width: 7px;
      outline-offset: 10px;
    }
  }
</style>
