<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { nodeKey } from '../../../core';
  import { conditionOf } from '../../../core/present/cluster/faces';
  import { quickFaults, wholeClusterOffers } from '../../cluster/actions';
  import OfferButton from '../../cluster/OfferButton.svelte';
  import { run } from '../../state/run.svelte';
  import { t } from '../../state/settings.svelte';
  import Fold from '../Fold.svelte';
  import ItemLink from '../ItemLink.svelte';
  import Status from './Status.svelte';

  const { addNode, script } = $derived(wholeClusterOffers());
</script>

<Fold title={t('cluster.node.list')}>
  {#each run.nodes as node (node.name)}
    <div>
      <ItemLink key={nodeKey(node.name)}><code>{node.name}</code></ItemLink>
      <Status {...conditionOf(t, node, run.nodes)}>
        {#each quickFaults(node).slice(0, 2) as offer, index (index)}<OfferButton {offer} />{/each}
      </Status>
    </div>
  {/each}
  <div class="buttons">
    <OfferButton offer={addNode}><Plus size={13} /></OfferButton>
    <OfferButton offer={{ ...script, short: script.label }} />
  </div>
</Fold>

<style>
  .buttons {
    display: flex;
    gap: 4px;
  }
</style>
