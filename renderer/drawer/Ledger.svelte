<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { queueKey, refOf } from '../../core';
  import {
    ASIDES,
    type Aside,
    OUTCOMES,
    type Outcome,
    talliesOf,
    wordTally,
    wordWaiting,
  } from '../../core/present/ledger';
  import { formatCount } from '../../core/present/units';
  import Sentence from '../parts/Sentence.svelte';
  import { run } from '../state/run.svelte';
  import { t } from '../state/settings.svelte';
  import { showInStory } from '../state/show-event';
  import { workspace } from '../state/workspace.svelte';

  const FIRST_CAUSES = 3;
  const COLOURS: Partial<Record<Outcome | Aside, string>> = {
    processed: 'var(--good)',
    waiting: 'var(--info)',
    deadLettered: 'var(--dead-letter)',
    refused: 'var(--warn)',
    lost: 'var(--bad)',
  };

  const unfolded = new SvelteSet<Outcome | Aside>();

  const ledger = $derived(run.ledger);
  const asides = $derived(ASIDES.filter((aside) => ledger?.totals[aside]));
  const backlogs = $derived.by(() => {
    const streams = new Set(
      run.topology.vhosts.flatMap(({ name, queues }) =>
        queues.filter(({ type }) => type === 'stream').map((stream) => queueKey(name, stream.name)),
      ),
    );
    return [...run.queues].map(([key, { readyCount }]) => ({
      name: refOf(key)?.name ?? '',
      readyCount,
      isStream: streams.has(key),
    }));
  });
</script>

{#if ledger?.totals.published}
  <div class="bar" aria-hidden="true">
    {#each OUTCOMES.filter((outcome) => ledger.totals[outcome] > 0) as outcome (outcome)}
      <span style:flex-grow={ledger.totals[outcome]} style:background={COLOURS[outcome]}></span>
    {/each}
  </div>
  <table aria-label={t('drawer.ledger.title')}>
    <tbody>
      {#each [...OUTCOMES, ...asides] as outcome (outcome)}
        {const total = $derived(ledger.totals[outcome])}
        {const tallies = $derived(talliesOf(ledger, outcome))}
        {const listed = $derived(unfolded.has(outcome) ? tallies : tallies.slice(0, FIRST_CAUSES))}
        <tr class={{ muted: total === 0, apart: outcome === asides[0] }}>
          <td class={['total', { alarm: (outcome === 'lost' || outcome === 'duplicated') && total > 0 }]}>
            {formatCount(total)}
          </td>
          <th scope="row" title={t(`drawer.ledger.outcome.${outcome}.help`)}>
            <span class="swatch" style:background={COLOURS[outcome]}></span>
            {t(`drawer.ledger.outcome.${outcome}.label`)}
          </th>
          <td class="causes muted">
            {#each listed as tally (JSON.stringify( [tally.cause, tally.vhost, tally.place, 'key' in tally && tally.key] ))}
              <p>
                {formatCount(tally.count)} × <Sentence phrase={wordTally(t, tally, workspace.vhost)} />
                <button
                  class="link"
                  onclick={() => showInStory(tally.vhost, tally.example.message.id, tally.example.eventId)}
                >
                  {t('drawer.ledger.showMe')}
                </button>
              </p>
            {:else}
              {#if outcome === 'waiting'}
                <Sentence phrase={wordWaiting(t, total, backlogs)} />
              {:else}
                {t(`drawer.ledger.outcome.${outcome}.help`)}
              {/if}
            {/each}
            {#if outcome === 'deadLettered' && tallies.reduce((sum, { count }) => sum + count, 0) > total}
              <p>{t('drawer.ledger.movedOn')}</p>
            {/if}
            {#if listed.length < tallies.length}
              <button class="link" onclick={() => unfolded.add(outcome)}>
                {t('drawer.ledger.more', { count: tallies.length - listed.length })}
              </button>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <p class="empty muted">{t('drawer.ledger.empty')}</p>
{/if}

<style>
  .bar {
    display: flex;
    gap: 2px;
    height: 12px;
    margin: 3px 14px 5px;
    overflow: hidden;
    border-radius: 5px;
  }

  .bar span {
    min-width: 4px;
  }

  table {
    margin: 0 14px;
    border-collapse: collapse;
  }

  td,
  th {
    padding: 0 12px 0 0;
    line-height: clamp(19px, 2.6vh, 24px);
    vertical-align: top;
  }

  th {
    font-weight: 400;
    text-align: left;
    white-space: nowrap;
  }

  .apart > * {
    border-top: 1px solid var(--line);
  }

  .total {
    min-width: 36px;
    font-variant-numeric: tabular-nums;
    font-weight: 650;
    text-align: right;
  }

  .alarm {
    color: var(--bad);
  }

  .swatch {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-right: 3px;
    border-radius: 2px;
  }

  .causes {
    padding-right: 0;
    overflow-wrap: anywhere;
  }
</style>
