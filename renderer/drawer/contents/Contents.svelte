<script lang="ts">
  import { queueKey } from '../../../core';
  import { formatCount } from '../../../core/present/units';
  import { run } from '../../state/run.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { focus } from '../focus.svelte';
  import QueuePicker from '../QueuePicker.svelte';
  import Toolbar from '../Toolbar.svelte';
  import Rows from './Rows.svelte';

  const queue = $derived(focus.queueOrFirst);
  const key = $derived(queue && queueKey(workspace.vhost, queue.name));
  const view = $derived(key && run.queues.get(key));
</script>

{#if queue}
  <Toolbar>
    {#snippet tools()}
      <QueuePicker />
      {#if view}
        <p class="muted">
          {t(`views.contents.summary.${queue.type}`, {
            ready: formatCount(view.readyCount),
            unacked: formatCount(view.unackedCount),
          })}
        </p>
      {/if}
    {/snippet}
    {#if !view}
      <p class="empty muted">{t('views.contents.down')}</p>
    {:else}
      {#key key}<Rows vhost={workspace.vhost} {queue} total={view.readyCount + view.unackedCount} />{/key}
    {/if}
  </Toolbar>
{:else}
  <p class="empty muted">{t('views.contents.noQueue')}</p>
{/if}
