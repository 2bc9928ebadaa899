<script lang="ts">
  import type { Consumer } from '../../core';
  import { run } from '../state/run.svelte';
  import { t } from '../state/settings.svelte';

  const BUTTONS = {
    manual: [
      ['ack', 'ack'],
      ['requeue', 'requeue'],
      ['reject', 'reject'],
    ],
    auto: [
      ['ack', 'finish'],
      ['reject', 'fail'],
    ],
  } as const;

  const { consumer, deliveryTag }: { consumer: Consumer; deliveryTag: number } = $props();
</script>

<span>
  {#each BUTTONS[consumer.ack] as [settlement, words] (words)}
    <button
      class="button small"
      title={t(`inspector.settle.${words}.help`)}
      onclick={() => run.input({ type: 'settle', client: consumer.name, deliveryTag, settlement })}
    >
      {t(`inspector.settle.${words}.label`)}
    </button>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: 3px;
  }

  .button.small {
    padding-inline: 6px;
  }
</style>
