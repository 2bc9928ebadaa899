<script lang="ts">
  import type { ItemKey, LiveQueue } from '../../../core';
  import { formatTicking } from '../../../core/present/units';
  import { showTab } from '../../drawer/drawer.svelte';
  import { focus } from '../../drawer/focus.svelte';
  import { run } from '../../state/run.svelte';
  import { t } from '../../state/settings.svelte';
  import Counts from '../Counts.svelte';
  import MessageList from '../MessageList.svelte';

  const { key, vhost, queue }: { key: ItemKey; vhost: string; queue: LiveQueue } = $props();

  const view = $derived(run.queues.get(key));
  const isStream = $derived(queue.type === 'stream');

  function showAll(): void {
    focus.choose(queue.name);
    showTab('contents');
  }
</script>

{#if view}
  <div>
    <Counts
      counts={[
        [t(isStream ? 'inspector.queue.inLog' : 'inspector.queue.ready'), view.readyCount],
        [t('inspector.queue.unacked'), view.unackedCount],
        [t('inspector.queue.consumers'), view.consumerCount],
      ]}
    />
    {#if !isStream}
      <button
        class="button small"
        title={t('inspector.queue.purgeHelp')}
        disabled={view.readyCount === 0}
        onclick={() => run.input({ type: 'purge', vhost, queue: queue.name })}
      >
        {t('inspector.queue.purge')}
      </button>
    {/if}
  </div>
  <MessageList
    label={t('inspector.queue.messages')}
    messages={[...view.unacked, ...view.ready]}
    total={view.readyCount + view.unackedCount}
    empty={t('inspector.queue.empty')}
    isHollow={(message) => view.unacked.includes(message)}
  >
    {#snippet aside(message)}
      {#if view.unacked.includes(message)}
        <span class="muted">{t('inspector.queue.unacked')}</span>
      {:else if message.expiresAtMs !== undefined}
        <span class="muted">
          {t('inspector.list.expiresIn', { time: formatTicking(message.expiresAtMs - run.nowMs) })}
        </span>
      {/if}
    {/snippet}
  </MessageList>
  <button class="all link" onclick={showAll}>{t('views.contents.all')}</button>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }

  .all {
    align-self: start;
    margin-top: -6px;
    font-size: 12px;
  }

  span {
    font-variant-numeric: tabular-nums;
  }
</style>
