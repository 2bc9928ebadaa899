<script lang="ts">
  import { renameItem } from '../../../core';
  import { columnsOf } from '../../../core/present/geometry/boxes';
  import type { GraphNode } from '../../../core/present/graph';
  import { nameOf } from '../../../core/present/graph/faces';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { ownerKey } from '../relays';
  import { scene } from '../scene.svelte';
  import InlineField from './InlineField.svelte';

  interface Props {
    node: GraphNode;
    /** A long name is set smaller, to fit in this width. */
    roomPx: number;
    /** Whether it may take two lines from afar, in place of the small print. */
    mayWrap?: boolean;
  }

  const { node, roomPx, mayWrap = false }: Props = $props();

  const LETTER_WIDTH_EM = 0.59;
  const WRAPS_BELOW_PX = 15;

  const name = $derived(nameOf(t, node));
  const fittingPx = $derived(roomPx / columnsOf(name) / LETTER_WIDTH_EM);
</script>

{#if scene.editing === node.key}
  <div class="editing">
    <InlineField
      label={t('canvas.name')}
      value={node.name}
      edit={(text) => renameItem(workspace.lab, ownerKey(node.key), text.trim())}
    />
  </div>
{:else}
  <div
    class={['name', { wraps: mayWrap && fittingPx < WRAPS_BELOW_PX }]}
    title={node.ghost ? undefined : name}
    style:--fitting="{fittingPx}px"
  >
    {name}
  </div>
{/if}

<style>
  div {
    font-weight: 620;
  }

  .editing {
    position: relative;
    z-index: 1;
  }

  .name {
    max-width: 100%;
    overflow: hidden;
    font-size: clamp(11px, var(--fitting), 13.5px);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  :global(.far) .name {
    font-size: clamp(13px, var(--fitting), 19px);
    line-height: 1.15;
  }

  :global(.far) .wraps {
    display: -webkit-box;
    font-size: clamp(13px, 2 * var(--fitting), 17px);
    overflow-wrap: anywhere;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  :global(.far) .wraps ~ :global(.detail) {
    display: none;
  }
</style>
