<script lang="ts">
  import type { QueueView } from '../../core';
  import Cell from '../canvas/items/Cell.svelte';
  import { t } from '../state/settings.svelte';

  const { contents, roomPx, tabbable }: { contents: QueueView; roomPx: number; tabbable: boolean } = $props();

  const CELL_PX = 13;
  /** What "+123" takes. */
  const COUNT_CELLS = 2;

  const { ready, unacked, readyCount, unackedCount } = $derived(contents);
  const total = $derived(readyCount + unackedCount);
  const fitting = $derived(Math.floor(roomPx / CELL_PX));
  const room = $derived(total > fitting ? Math.max(0, fitting - COUNT_CELLS) : fitting);
  const shownUnacked = $derived(unacked.slice(0, room));
  const shownReady = $derived(ready.slice(0, room - shownUnacked.length));
  const hiddenCount = $derived(total - shownUnacked.length - shownReady.length);
</script>

{#each shownUnacked as message, index (index)}<Cell {message} state="unacked" {tabbable} />{/each}
{#each shownReady as message, index (index)}<Cell {message} state="ready" {tabbable} />{/each}
{#if hiddenCount > 0}<span>+{hiddenCount}</span>{:else if total === 0}<span class="empty">
    {t('cluster.replica.empty')}
  </span>{/if}

<style>
  span {
    color: var(--muted);
    font-size: 10.5px;
    font-weight: 600;
  }

  .empty {
    font-weight: 400;
  }
</style>
