<script lang="ts">
  import Cable from '@lucide/svelte/icons/cable';
  import Question from '@lucide/svelte/icons/circle-question-mark';
  import ListClock from '@lucide/svelte/icons/list-clock';
  import Plus from '@lucide/svelte/icons/plus';
  import Scale from '@lucide/svelte/icons/scale';
  import Scissors from '@lucide/svelte/icons/scissors';
  import { viewActions } from '../canvas/view-actions';
  import { t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { wholeClusterOffers } from './actions';
  import OfferButton from './OfferButton.svelte';
  import { stage } from './stage.svelte';

  const WORDY_FROM_PX = 720;

  const { addNode, cut, heal, rebalance, script } = $derived(wholeClusterOffers());
  const terse = $derived(stage.room.width < WORDY_FROM_PX);
  const scriptedCount = $derived(workspace.lab.faults.length);
  const look = 'button small quiet';
</script>

<div role="group" aria-label={t('cluster.view.cluster')}>
  {#if !heal.disabled}<OfferButton offer={heal} class="button small primary"><Cable size={14} /></OfferButton>{/if}
  <OfferButton offer={addNode} class={look} {terse}><Plus size={14} /></OfferButton>
  <OfferButton offer={cut} class={look} {terse}><Scissors size={14} /></OfferButton>
  <OfferButton offer={rebalance} class={look} {terse}><Scale size={14} /></OfferButton>
  <OfferButton offer={script} class={look} {terse}>
    <ListClock size={14} />{#if scriptedCount > 0}<b>{scriptedCount}</b>{/if}
  </OfferButton>
  <OfferButton offer={{ ...viewActions().legend, short: '' }} class={look} terse><Question size={14} /></OfferButton>
</div>

<style>
  div {
    position: absolute;
    z-index: 5;
    top: 10px;
    right: 12px;
    display: flex;
    gap: 1px;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) + 1px);
    background: var(--surface);
  }

  b {
    order: 1;
    padding: 0 5px;
    border-radius: 8px;
    background: var(--accent-soft);
    color: var(--accent-strong);
    font-size: 11px;
  }
</style>
