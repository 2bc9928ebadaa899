<script lang="ts">
  import { MAX_LINK_DELAY_MS } from '../../../core';
  import { wordLink } from '../../../core/present/cluster/faces';
  import { linkFaults } from '../../cluster/actions';
  import OfferButton from '../../cluster/OfferButton.svelte';
  import Seconds from '../../cluster/Seconds.svelte';
  import { run } from '../../state/run.svelte';
  import { t } from '../../state/settings.svelte';
  import Fold from '../Fold.svelte';

  const { client }: { client: string } = $props();

  const link = $derived(run.clientLinks.find((each) => each.client === client));
</script>

<Fold title={t('cluster.link.title')} open={link !== undefined}>
  <div>
    <span class={{ faulty: link }}>{link ? wordLink(t, link) : t('cluster.link.sound')}</span>
    {#each linkFaults(client) as offer, index (index)}<OfferButton {offer} />{/each}
  </div>
  {#if link && !link.cut}
    <div>
      <span aria-hidden="true">{t('cluster.script.delay')}</span>
      <Seconds
        label={t('cluster.script.delay')}
        ms={link.delayMs}
        maxMs={MAX_LINK_DELAY_MS}
        onchange={(delayMs) => run.input({ type: 'client-link', client, delayMs })}
      />
    </div>
  {/if}
</Fold>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
  }

  span {
    flex: 1;
  }

  .faulty {
    color: var(--bad);
    font-weight: 600;
  }
</style>
