<script lang="ts">
  import { Background, SvelteFlow } from '@xyflow/svelte';
  import '@xyflow/svelte/base.css';
  import type { Position } from '../../../core';
  import { selection } from '../../state/selection.svelte';
  import { t } from '../../state/settings.svelte';
  import { MAX_ZOOM, MIN_ZOOM, camera } from '../camera.svelte';
  import { faces } from '../faces.svelte';
  import Flights from '../flights/Flights.svelte';
  import Item from '../items/Item.svelte';
  import Link from '../items/Link.svelte';
  import Sketch from '../sketch/Sketch.svelte';
  import { takeFrame, takeLink, takePositions, takeSelection } from './changes';
  import { flowEdges, flowNodes } from './elements';

  let isLinking = $state(false);
  let frameStart: Position = { x: 0, y: 0 };
  let nodes = $derived(flowNodes());

  const edges = $derived(flowEdges());
  const isFar = $derived(camera.detail !== 'near');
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
  class={{ far: isFar, distant: camera.detail === 'distant', linking: isLinking }}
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
  onconnectend={(event, { fromNode }) => {
    isLinking = false;
    if (fromNode) takeLink(fromNode.id, event);
  }}
  onselectionstart={(event) => (frameStart = camera.pointOf(event))}
  onselectionend={(event) => takeFrame(frameStart, camera.pointOf(event))}
  onpaneclick={() => selection.clear()}
>
  {#if faces.isSketched}<Sketch />{:else}<Background gap={isFar ? 44 : 22} size={isFar ? 3 : 1.6} />{/if}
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

    /* The sketch marks it, and the ring would cross its name. */
    .distant .svelte-flow__node.selected:focus-visible {
      outline: none;
    }
  }
</style>
