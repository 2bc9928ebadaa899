<script lang="ts">
  import { Handle, type Node, type NodeProps, Position } from '@xyflow/svelte';
  import { SHAPES } from '../../../core/present/geometry/boxes';
  import type { GraphNode } from '../../../core/present/graph';
  import { wordGhost } from '../../../core/present/graph/faces';
  import { isInPicture, pictured } from '../../state/pictured';
  import { t } from '../../state/settings.svelte';
  import { isEditable } from '../editing';
  import { scene } from '../scene.svelte';
  import AwayTag from './AwayTag.svelte';
  import ConsumerFace from './ConsumerFace.svelte';
  import ExchangeFace from './ExchangeFace.svelte';
  import NoteFace from './NoteFace.svelte';
  import ProducerFace from './ProducerFace.svelte';
  import QueueFace from './QueueFace.svelte';
  import RealFace from './RealFace.svelte';
  import RelayFace from './RelayFace.svelte';

  const { data, selected }: Pick<NodeProps<Node<{ node: GraphNode }>>, 'data' | 'selected'> = $props();
  const run = pictured();
  const isOnCanvas = !isInPicture();

  const node = $derived(data.node);
  const { portY, portInset } = $derived(SHAPES[node.kind]);
  const error = $derived((run.clients.get(node.key) ?? run.realClients.get(node.key))?.error?.replyText);

  function edit(event: MouseEvent): void {
    const isControl = event.target instanceof Element && event.target.closest('button');
    if (!isControl && isEditable(node.key)) scene.editing = node.key;
  }
</script>

<div
  role="presentation"
  class={[
    'item',
    {
      selected,
      ghost: node.ghost,
      dimmed: scene.isDimmed(node.key),
      spotlit: scene.isSpotlit(node.key),
      travelled: scene.travelled.has(node.key),
      failing: error,
    },
  ]}
  title={node.ghost ? wordGhost(t, node.ghost).long : error}
  ondblclick={edit}
>
  {#if node.kind === 'producer'}
    <ProducerFace {node} />
  {:else if node.kind === 'exchange'}
    <ExchangeFace {node} />
  {:else if node.kind === 'queue'}
    <QueueFace {node} {selected} />
  {:else if node.kind === 'consumer'}
    <ConsumerFace {node} {selected} />
  {:else if node.kind === 'real'}
    <RealFace {node} />
  {:else if node.kind === 'note'}
    <NoteFace {node} />
  {:else}
    <RelayFace {node} />
  {/if}
  {#if node.away}<AwayTag {...node.away} reachable={node.ghost?.why !== 'outside'} tabbable={selected} />{/if}
  {#if node.kind !== 'note' && isOnCanvas}
    <Handle
      type="target"
      position={Position.Left}
      isConnectable={false}
      aria-hidden="true"
      style="top: {portY}px; left: {portInset}px"
    />
    <Handle
      type="source"
      position={Position.Right}
      isConnectableEnd={false}
      isConnectableStart={node.kind !== 'real'}
      aria-hidden="true"
      title={t('canvas.hint.handle')}
      class={{ idle: node.kind === 'real' }}
      style="top: {portY}px; right: {portInset}px"
    />
  {/if}
</div>

<style>
  /* Each face draws its own outline, with these. */
  .item {
    --outline: color-mix(in srgb, var(--line), var(--line-strong) 30%);
    --outline-style: solid;
    --halo: transparent;

    height: 100%;
    line-height: 1.25;
    transition: opacity 0.2s;
  }

  .travelled {
    --outline: var(--info);
  }

  .spotlit {
    --halo: color-mix(in srgb, var(--accent) 22%, transparent);
  }

  .ghost {
    --outline: var(--line-strong);
    --outline-style: dashed;

    color: var(--muted);
  }

  .failing {
    --outline: var(--bad);
  }

  .selected,
  :global(.linking) .item:hover {
    --outline: var(--accent);
    --halo: color-mix(in srgb, var(--accent) 35%, transparent);
  }

  .dimmed:not(:hover) {
    opacity: 0.45;
  }

  .item :global {
    .card {
      height: 100%;
      border: 1px var(--outline-style) var(--outline);
      border-radius: 10px;
      background: var(--surface);
      box-shadow: 0 0 0 3px var(--halo);
    }

    .detail {
      overflow: hidden;
      color: var(--muted);
      font-size: 11px;
      font-variant-numeric: tabular-nums;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    .trouble {
      color: var(--bad);
      font-weight: 600;
    }

    .svelte-flow__handle {
      width: 24px;
      height: 24px;
      background: none;
    }

    .idle {
      visibility: hidden;
    }

    .source::after {
      position: absolute;
      inset: 7px;
      border: 1.5px solid var(--line-strong);
      border-radius: 50%;
      background: var(--surface);
      content: '';
      scale: 0.8;
    }
  }

  .item:is(:hover, .selected) :global(.source::after) {
    border-color: var(--accent);
    background: var(--accent);
    scale: 1.2;
  }

  :global(.far) .item:not(.ghost) :global(.card) {
    box-shadow:
      0 0 0 1px var(--outline),
      0 0 0 6px var(--halo);
  }

  :global(.far) .item :global(.detail) {
    font-size: 14px;
  }

  :global(.far) .item :global(.trouble) {
    font-size: 12.5px;
  }
</style>
