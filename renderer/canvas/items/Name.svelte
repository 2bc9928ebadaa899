<script lang="ts">
  import { renameItem } from '../../../core';
  import { columnsOf } from '../../../core/present/geometry/boxes';
  import type { GraphNode } from '../../../core/present/graph';
  import { nameOf } from '../../../core/present/graph/faces';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { scene } from '../scene.svelte';
  import InlineField from './InlineField.svelte';

  interface Props {
    node: GraphNode;
    /** A long name is set smaller, to fit in this width. */
    roomPx: number;
    /** How many lines it may take from afar, where the small print has gone. */
    farLines?: number;
  }

  const { node, roomPx, farLines = 1 }: Props = $props();

  const LETTER_WIDTH_EM = 0.56;

  const name = $derived(nameOf(t, node));
</script>

{#if scene.editing === node.key}
  <div class="editing">
    <InlineField
      label={t('canvas.name')}
      value={node.name}
      edit={(text) => renameItem(workspace.lab, node.key, text.trim())}
    />
  </div>
{:else}
  <div
    class="name"
    title={node.ghost ? undefined : name}
    style:--lines={farLines}
    style:--fitting="{roomPx / columnsOf(name) / LETTER_WIDTH_EM}px"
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
    display: -webkit-box;
    font-size: clamp(13px, var(--fitting) * var(--lines), 21px - 2px * var(--lines));
    line-height: 1.15;
    overflow-wrap: anywhere;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }
</style>
