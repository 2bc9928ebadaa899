<script lang="ts">
  import { type ItemKey, refOf } from '../../core';
  import { run } from '../state/run.svelte';
  import { t } from '../state/settings.svelte';
  import BrokerError from './BrokerError.svelte';
  import Callout from './Callout.svelte';

  const { key }: { key: ItemKey } = $props();

  const absence = $derived(run.topology.absent[key]);
</script>

{#if absence?.why === 'refused'}
  <BrokerError title={t('inspector.broker.refused')} text={absence.reason} />
{:else if absence?.why === 'deleted'}
  <Callout title={t(refOf(key) ? 'inspector.broker.deleted' : 'inspector.broker.endDeleted')}>
    <p>{t(`insight.deleted.${absence.cause}`)}</p>
    <p>{t('inspector.broker.comesBack')}</p>
  </Callout>
{:else if absence?.why === 'unbound'}
  <Callout>{t('canvas.ghost.unbound.long')}</Callout>
{:else if run.topology.holdup}
  <Callout>{t(`inspector.broker.${run.topology.holdup}`)}</Callout>
{/if}

<style>
  p::first-letter {
    text-transform: uppercase;
  }
</style>
