<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { type NodeView, nodeKey } from '../../core';
  import { conditionOf } from '../../core/present/cluster/faces';
  import { HEAD_HEIGHT } from '../../core/present/cluster/layout';
  import type { Box } from '../../core/present/geometry/boxes';
  import { shortName, wordGhost } from '../../core/present/graph/faces';
  import { keepFocus, quietButton } from '../canvas/focus';
  import Menu from '../parts/Menu.svelte';
  import { run } from '../state/run.svelte';
  import { selection } from '../state/selection.svelte';
  import { t } from '../state/settings.svelte';
  import { nodeActions, quickFaults, tryQuorumQueue } from './actions';
  import FaultIcon from './FaultIcon.svelte';
  import OfferButton from './OfferButton.svelte';
  import { styleOf } from './placing';
  import { stage } from './stage.svelte';

  const { node, box }: { node: NodeView; box: Box } = $props();

  /** The widths from which there is room for the whole name, for words on the buttons, and for icons as well. */
  const FROM_PX = { name: 150, words: 168, both: 262 };

  const key = $derived(nodeKey(node.name));
  const { tone, text } = $derived(conditionOf(t, node, run.nodes));
  const narrow = $derived(box.width < FROM_PX.name);
  const terse = $derived(box.width < FROM_PX.words);
  const isFirstOfBroker = $derived(node.name === run.nodes.find(({ broker }) => broker === node.broker)?.name);
</script>

<div
  class={['node', tone, { narrow }, stage.marksOf(key)]}
  role="group"
  aria-label={t('cluster.node.title', { name: node.name })}
  style={styleOf(box)}
  style:--tone="var(--{tone})"
>
  <header style:height="{HEAD_HEIGHT}px">
    <button class="title" title="{node.name}: {text}" onclick={() => selection.select([key])} {...quietButton}>
      <b class="clipped">{narrow ? shortName(node.name) : node.name}</b>
      <span class="state clipped">{text}</span>
    </button>
    <Menu class="more" label={t('cluster.action.more', { name: node.name })} actions={nodeActions(node)}>
      <Ellipsis size={15} />
    </Menu>
  </header>
  {#if node.broker !== stage.broker}
    <p class="muted">{t('cluster.otherVhosts')}</p>
  {:else if stage.rows.length === 0 && isFirstOfBroker && !narrow}
    <p class="muted">
      {#if stage.absentQueue}
        {t('cluster.absentQueue', {
          queue: stage.absentQueue.name,
          reason: wordGhost(t, stage.absentQueue.absence).long,
        })}
      {:else}
        {t('cluster.noQueues')}
        <button class="link" onclick={tryQuorumQueue}>{t('cluster.tryQuorum')}</button>
      {/if}
    </p>
  {/if}
  <footer {@attach keepFocus}>
    <!-- By position, so that Stop keeps the focus when it becomes Start. -->
    {#each quickFaults(node) as offer, index (index)}
      {const revives = $derived(offer.kind === 'start' || offer.kind === 'thaw')}
      <OfferButton {offer} terse={terse && offer.kind !== 'start'} class="button small {revives ? 'primary' : ''}">
        {#if terse || box.width >= FROM_PX.both}<FaultIcon kind={offer.kind} />{/if}
      </OfferButton>
    {/each}
  </footer>
</div>

<style>
  .node {
    --inset: 10px;

    display: flex;
    flex-direction: column;
    justify-content: space-between;
    border: 1px solid var(--outline);
    border-radius: 12px;
    background: var(--surface);
    box-shadow: var(--shadow);
    transition: var(--shift);
  }

  .narrow {
    --inset: 4px;
  }

  .bad {
    border-color: var(--bad);
    border-style: dashed;
    background: var(--ground);
    box-shadow: none;
  }

  .warn {
    border-color: var(--warn);
  }

  .info {
    border-color: var(--info);
    background: var(--info-soft);
  }

  header {
    position: relative;
    flex: none;
  }

  .title {
    display: grid;
    gap: 1px;
    align-content: center;
    width: 100%;
    height: 100%;
    padding: 0 2px 0 calc(var(--inset) + 3px);
    border-radius: 11px;
    text-align: left;
  }

  b {
    margin-right: 22px;
    font-size: 13.5px;
    font-weight: 650;
  }

  .state {
    color: var(--tone);
    font-size: 11px;
    font-weight: 600;
  }

  .good .state {
    color: var(--muted);
    font-weight: 400;
  }

  .node:is(.good, :not(.narrow)) .state::before {
    display: inline-block;
    width: 7px;
    height: 7px;
    margin-right: 5px;
    border-radius: 50%;
    background: var(--tone);
    content: '';
  }

  header :global(.more) {
    position: absolute;
    top: 4px;
    right: calc(var(--inset) - 3px);
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: 6px;
    color: var(--muted);
  }

  header :global(.more:hover) {
    background: var(--sunken);
  }

  p {
    padding: 0 13px;
    overflow: hidden;
    font-size: 12px;
  }

  .link {
    display: block;
    margin-top: 4px;
    color: var(--accent-strong);
    font-weight: 600;
  }

  footer {
    display: flex;
    gap: calc(var(--inset) / 2);
    padding: 0 var(--inset) 8px;
  }

  footer :global(.button.small) {
    flex: auto;
    gap: 4px;
    min-height: 26px;
    padding-inline: 0;
  }
</style>
