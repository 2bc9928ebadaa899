<script lang="ts">
  import type { Story } from '../../../core';
  import { liveVhostOf } from '../../state/live-vhost';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import Fold from '../Fold.svelte';
  import Answer from './Answer.svelte';
  import Why from './Why.svelte';

  const { messageId, story }: { messageId: number; story: Story } = $props();

  let chosen: string | undefined = $state();

  const { vhost } = $derived(workspace);
  // The lab's too, as the queue may be one that the broker has lost.
  const queues = $derived.by(() => {
    const live = liveVhostOf(vhost)?.queues ?? [];
    const drawn = workspace.lab.definitions.queues.filter((queue) => queue.vhost === vhost);
    return [...new Set([...live, ...drawn].map(({ name }) => name))];
  });
  const reached = $derived(new Set(story.events.flatMap((event) => (event.type === 'enqueued' ? event.queue : []))));
  const queue = $derived(chosen ?? queues.find((name) => !reached.has(name)) ?? queues[0]);
</script>

<Fold title={t('why.title')} open={!story.complete}>
  <div>
    {#if queue !== undefined}
      <Fold title={t('why.question.not-reached')} open={false} minor>
        <select aria-label={t('why.whichQueue')} bind:value={() => queue, (name) => (chosen = name)}>
          {#each queues as name (name)}<option value={name}>{name}</option>{/each}
        </select>
        <Answer wonder={{ why: 'not-reached', messageId, vhost, queue }} />
      </Fold>
    {/if}
    <Why wonder={{ why: 'waiting', messageId }} />
    <Why wonder={{ why: 'twice', messageId }} />
    <Why wonder={{ why: 'out-of-order', messageId }} />
  </div>
</Fold>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
</style>
