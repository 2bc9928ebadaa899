<script lang="ts">
  import { addSeparateVhost, addVhost } from '../../../core';
  import { type ShownRelay, missingEnds } from '../../../core/present/relay-ends';
  import { notices } from '../../state/notices.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';

  const { relay }: { relay: ShownRelay } = $props();

  function simulate(vhost: string, broker: string | undefined): void {
    const { lab, document } = workspace;
    const result = broker === undefined ? addVhost(lab, vhost) : addSeparateVhost(lab, vhost, broker);
    if ('problem' in result) notices.show(t(`canvas.problem.${result.problem}`), 'error');
    else document.edit(() => result.lab);
  }
</script>

{#each missingEnds(workspace.lab, relay) as { uri, vhost, broker }, index (index)}
  <button class="button" onclick={() => simulate(vhost, broker)}>{t('relays.simulate', { uri })}</button>
{/each}

<style>
  button {
    height: auto;
    overflow-wrap: anywhere;
    white-space: normal;
  }
</style>
