<script lang="ts">
  import type { NodeView } from '../../../core';
  import { conditionOf } from '../../../core/present/cluster/faces';
  import { nodeSection } from '../../../core/present/fields/node';
  import { isRemovable, nodeFaults } from '../../cluster/actions';
  import OfferButton from '../../cluster/OfferButton.svelte';
  import { run } from '../../state/run.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { saveLab } from '../editing';
  import Form from '../fields/Form.svelte';
  import Fold from '../Fold.svelte';
  import Header from '../Header.svelte';
  import Status from './Status.svelte';

  const { node }: { node: NodeView } = $props();

  const { lab } = $derived(workspace);
  const index = $derived(lab.nodes.findIndex(({ name }) => name === node.name));
</script>

<Header kind={t('cluster.node.kind')} deletable={isRemovable(node.name)}>{node.name}</Header>
<Status {...conditionOf(t, node, run.nodes)} />
<Fold title={t('cluster.node.faults')}>
  <div class="faults">
    {#each nodeFaults(node) as offer, position (position)}
      <OfferButton {offer} />
      <p class="muted">{offer.help}</p>
    {/each}
  </div>
</Fold>
{#if index >= 0}<Form sections={[nodeSection(lab, index)]} item={lab} save={saveLab} />{/if}

<style>
  .faults {
    display: grid;
    grid-template-columns: 96px 1fr;
    gap: 7px 9px;
    align-items: center;
    font-size: 12px;
    line-height: 1.3;
  }

  .faults :global(.button.small) {
    padding-inline: 2px;
    white-space: normal;
  }
</style>
