<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import type { LogEntryView } from '../../core';
  import Dialog from '../parts/Dialog.svelte';
  import { t } from '../state/settings.svelte';
  import Log from './Log.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const SAMPLES: [name: 'committed' | 'uncommitted' | 'other', entry: LogEntryView][] = [
    ['committed', { index: 1, term: 1, command: 'enqueue', messageId: 5 }],
    ['uncommitted', { index: 2, term: 1, command: 'enqueue', messageId: 6 }],
    ['other', { index: 1, term: 1, command: 'settle' }],
  ];
</script>

<Dialog title={t('canvas.action.legend')} widthPx={520} {onclose}>
  <div class="legend">
    {#each SAMPLES as [name, entry] (name)}
      <div inert>
        <Log
          replica={{ node: '', running: true, role: 'follower', log: [entry], commitIndex: 1 }}
          roomPx={30}
          size="large"
        />
      </div>
      <p>{t(`cluster.legend.${name}`)}</p>
    {/each}
    <Star size={13} color="var(--accent-strong)" fill="var(--accent-strong)" />
    <p>{t('cluster.legend.leader')}</p>
    <b class="muted">t2</b>
    <p>{t('cluster.legend.term')}</p>
  </div>
  <p>{t('cluster.legend.signals')}</p>
  <p class="muted">{t('cluster.legend.click')}</p>
  {#snippet buttons()}<button class="button" onclick={onclose}>{t('app.dismiss')}</button>{/snippet}
</Dialog>

<style>
  .legend {
    display: grid;
    grid-template-columns: 28px 1fr;
    gap: 9px 10px;
    place-items: center;
  }

  .legend p {
    justify-self: start;
  }
</style>
