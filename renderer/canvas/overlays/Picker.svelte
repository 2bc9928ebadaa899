<script lang="ts">
  import { Command } from 'bits-ui';
  import type { GraphNode } from '../../../core/present/graph';
  import { nameOf } from '../../../core/present/graph/faces';
  import { findNodes } from '../../../core/present/graph/search';
  import Dialog from '../../parts/Dialog.svelte';
  import { t } from '../../state/settings.svelte';
  import KindIcon from '../KindIcon.svelte';
  import { scene } from '../scene.svelte';

  interface Props {
    title: string;
    /** Lower comes first, and `undefined` leaves an item out. */
    rankOf?: (node: GraphNode) => number | undefined;
    onpick: (node: GraphNode) => void;
    onclose: () => void;
  }

  const { title, rankOf = () => 0, onpick, onclose }: Props = $props();

  const MAX_LISTED = 100;

  let search = $state('');

  const found = $derived(
    findNodes(t, scene.graph, search)
      .filter((node) => rankOf(node) !== undefined)
      .sort((a, b) => (rankOf(a) ?? 0) - (rankOf(b) ?? 0))
      .slice(0, MAX_LISTED),
  );
</script>

<Dialog {title} {onclose}>
  <Command.Root shouldFilter={false} loop label={title}>
    <Command.Input bind:value={search} placeholder={t('canvas.picker.placeholder')} style="width: 100%" />
    <Command.List style="max-height: 50vh; margin-top: 8px; overflow-y: auto">
      {#each found as node (node.key)}
        <Command.Item class="menu-item" value={node.key} onSelect={() => onpick(node)}>
          <KindIcon kind={node.kind} />
          <span>{nameOf(t, node)}</span>
          <kbd>{t(`canvas.kind.${node.kind}`)}</kbd>
        </Command.Item>
      {:else}
        <p class="muted">{t('canvas.picker.none')}</p>
      {/each}
    </Command.List>
  </Command.Root>
</Dialog>

<style>
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
