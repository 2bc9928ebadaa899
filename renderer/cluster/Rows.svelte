<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { shownReplicas, wordOutage } from '../../core/present/cluster/faces';
  import { replicaBox, rowsInSight } from '../../core/present/cluster/layout';
  import { quietButton } from '../canvas/focus';
  import { run } from '../state/run.svelte';
  import { selection } from '../state/selection.svelte';
  import { t } from '../state/settings.svelte';
  import { memberOffers } from './actions';
  import OfferButton from './OfferButton.svelte';
  import { styleOf } from './placing';
  import QueueName from './QueueName.svelte';
  import Replica from './Replica.svelte';
  import { stage } from './stage.svelte';

  /** The scroll bar stands beside the last node. */
  const BAR_PX = 12;

  let scrollTop = $state(0);

  const { layout, rows } = $derived(stage);
  const { rowHeight, margin, density } = $derived(layout);
  const [first, end] = $derived(rowsInSight(layout, scrollTop));
  const belowCount = $derived(rows.length - Math.floor((scrollTop + layout.rows.height + 1) / rowHeight));
</script>

<div
  class={['rows', { hasMore: belowCount > 0 }]}
  role="group"
  aria-label={t('cluster.queues')}
  style={styleOf({ ...layout.rows, width: layout.rows.width + BAR_PX })}
  onscroll={({ currentTarget }) => (scrollTop = currentTarget.scrollTop)}
>
  <div style:height="{rows.length * rowHeight}px">
    {#each rows.slice(first, end) as row, index (row.key)}
      {const placement = $derived(run.placements.get(row.key))}
      {const replicas = $derived(placement ? shownReplicas(placement) : [])}
      {const outage = $derived(placement && wordOutage(t, placement))}
      <div class="row" style:top="{(first + index) * rowHeight}px" style:height="{rowHeight}px">
        {#if margin > 0}
          <button
            class={['name', { outage, chosen: Object.values(stage.marksOf(row.key)).includes(true) }]}
            style:width="{margin}px"
            title={[row.name, outage].filter(Boolean).join(': ')}
            aria-label={[row.name, outage].filter(Boolean).join(': ')}
            onclick={() => selection.select([row.key])}
            {...quietButton}
          >
            {#if outage}<TriangleAlert size={12} />{/if}<QueueName name={row.name} />
          </button>
        {/if}
        {#each run.nodes as node (node.name)}
          {const box = $derived(replicaBox(layout, node.name))}
          {const replica = $derived(replicas.find((each) => each.node === node.name))}
          {#if replica}
            <Replica {row} {replica} {outage} {box} />
          {:else}
            {#each memberOffers(row, node) as offer (offer.id)}
              <div class={['vacant', density]} style={styleOf(box)}>
                <OfferButton {offer} class="" terse={density === 'line'}><Plus size={13} /></OfferButton>
              </div>
            {/each}
          {/if}
        {/each}
      </div>
    {/each}
  </div>
</div>
{#if belowCount > 0}
  <p
    class="muted"
    style={styleOf({ x: layout.rows.x, y: layout.rows.y + layout.rows.height + 4, width: margin - 8, height: 16 })}
  >
    {t('cluster.below', { number: belowCount })}
  </p>
{/if}

<style>
  p {
    font-size: 11px;
    text-align: right;
  }

  .rows {
    overflow: hidden auto;
    scroll-padding-block: 24px;
  }

  .hasMore {
    mask: linear-gradient(to top, transparent, black 20px);
  }

  .row {
    position: absolute;
    width: 100%;
  }

  .name {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: end;
    height: 100%;
    padding-right: 8px;
    outline-offset: -2px;
    font-size: 12px;
    font-weight: 550;
  }

  .name :global(svg) {
    flex: none;
  }

  .row:hover .name,
  .chosen {
    color: var(--accent-strong);
  }

  .outage {
    color: var(--bad);
  }

  .vacant :global(button) {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 100%;
    border: 1px dashed var(--outline);
    border-radius: 7px;
    color: var(--muted);
    font-size: 12px;
  }

  .row:not(:hover, :focus-within) .vacant.line {
    opacity: 0;
  }
</style>
