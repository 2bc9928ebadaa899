<script lang="ts">
  import { colourOf } from '../../core/present/colours';
  import { run } from '../state/run.svelte';
  import { selection } from '../state/selection.svelte';
  import { t } from '../state/settings.svelte';

  /** Of consumers. A finished message leaves the canvas, so this is where to count who got what. */
  const { names }: { names: string[] } = $props();

  const finished = $derived(run.events.flatMap((event) => (event.type === 'worked' && event.ok ? event : [])));
</script>

<h4 class="heading">{t('learn.tally.label')}</h4>
<dl aria-live="off">
  {#each names as name (name)}
    <dt class="mono">{name}</dt>
    <dd>
      {#each finished.filter(({ client }) => client === name) as { id, message } (id)}
        <button
          class="mono"
          style:border-color={colourOf(message.routingKey)}
          title={t('learn.tally.message', { id: message.id })}
          onclick={() => selection.selectMessage(message.id)}
        >
          <!-- The default exchange's key is only the queue's name, and tells no message from another. -->
          {(message.exchange !== '' && message.routingKey) || `#${message.id}`}
        </button>
      {:else}
        <span class="muted">{t('learn.tally.none')}</span>
      {/each}
    </dd>
  {/each}
</dl>

<style>
  h4 {
    margin: 2px 0 -7px;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 5px 10px;
    align-items: baseline;
    margin: 0;
    padding: 7px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 12.5px;
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    min-height: 20px;
    margin: 0;
  }

  button {
    padding: 0 3px;
    border: 1px solid;
    border-radius: 5px;
    font-size: 11.5px;
    overflow-wrap: anywhere;
  }
</style>
