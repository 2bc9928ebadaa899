<script lang="ts">
  import { type PlacementView, nodeKey } from '../../../core';
  import { isLeading, shownReplicas, wordOutage, wordProgress, wordRole } from '../../../core/present/cluster/faces';
  import { shortName } from '../../../core/present/graph/faces';
  import { memberOffers, syncOffers } from '../../cluster/actions';
  import OfferButton from '../../cluster/OfferButton.svelte';
  import type { Row } from '../../cluster/stage.svelte';
  import { run } from '../../state/run.svelte';
  import { t } from '../../state/settings.svelte';
  import Fold from '../Fold.svelte';
  import ItemLink from '../ItemLink.svelte';

  const { row, placement }: { row: Row; placement: PlacementView } = $props();

  const outage = $derived(wordOutage(t, placement));
</script>

<Fold title={t('cluster.queue.placement')}>
  <div class="list">
    {#if outage}<strong>{outage}</strong>{/if}
    {#each run.nodes as node (node.name)}
      {const replica = $derived(shownReplicas(placement).find((each) => each.node === node.name))}
      {const offers = $derived(memberOffers(row, node))}
      {#if replica ?? offers.length > 0}
        <div class="member">
          <ItemLink key={nodeKey(node.name)}>{shortName(node.name)}</ItemLink>
          <span class={{ leads: replica && isLeading(replica) }} title={replica && wordProgress(t, replica)}>
            {replica ? wordRole(t, replica) : t('cluster.replica.none')}
            {#if replica?.synchronised !== undefined}· {wordProgress(t, replica)}{/if}
          </span>
          {#each offers as offer, index (index)}<OfferButton {offer} />{/each}
        </div>
      {/if}
    {/each}
    {#each syncOffers(row) as offer (offer.id)}<OfferButton offer={{ ...offer, short: offer.label }} />{/each}
  </div>
</Fold>

<style>
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  .member {
    display: flex;
    gap: 4px;
    align-items: center;
    min-height: 24px;
  }

  span {
    flex: 1;
    margin-left: 2px;
    color: var(--muted);
    font-size: 12px;
  }

  .leads {
    color: var(--accent-strong);
    font-weight: 600;
  }

  strong {
    color: var(--bad);
  }
</style>
