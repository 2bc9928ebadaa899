<script lang="ts">
  import type { GraphNode } from '../../../core/present/graph';
  import { titleOf } from '../../../core/present/graph/faces';
  import { wordHidden } from '../../../core/present/graph/lens';
  import { outlineOf } from '../../../core/present/graph/outline';
  import LongList from '../../inspector/LongList.svelte';
  import Dialog from '../../parts/Dialog.svelte';
  import { t } from '../../state/settings.svelte';
  import { scene } from '../scene.svelte';

  const { onpick, onclose }: { onpick: (node: GraphNode) => void; onclose: () => void } = $props();
</script>

<Dialog title={t('canvas.action.outline')} widthPx={560} {onclose}>
  {#if scene.narrowed}<p class="muted">{wordHidden(t, scene.graph, scene.shown)}</p>{/if}
  <LongList items={outlineOf(t, scene.shown)}>
    {#snippet children({ node, paths })}
      <div>
        <button onclick={() => onpick(node)}>{titleOf(t, node)}</button>
        {#if paths.length > 0}
          <ul class="muted">
            {#each paths as path, index (index)}<li>{path}</li>{/each}
          </ul>
        {/if}
      </div>
    {/snippet}
  </LongList>
</Dialog>

<style>
  button {
    font-weight: 600;
    text-align: left;
  }

  button:hover {
    text-decoration: underline;
  }

  ul {
    padding-left: 22px;
    list-style: disc;
  }
</style>
