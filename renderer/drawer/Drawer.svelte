<script lang="ts">
  import { Tabs } from 'bits-ui';
  import { formatCount } from '../../core/present/units';
  import { run } from '../state/run.svelte';
  import { t } from '../state/settings.svelte';
  import { TABS, drawer } from './drawer.svelte';
  import EventFilters from './EventFilters.svelte';
  import EventList from './EventList.svelte';
  import Ledger from './Ledger.svelte';

  const totals = $derived(run.ledger?.totals);
</script>

<section aria-label={t('drawer.label')}>
  <Tabs.Root bind:value={drawer.tab} class="tabs">
    <header>
      <Tabs.List class="tab-list">
        {#each TABS as tab (tab)}
          <Tabs.Trigger value={tab} class="tab">
            {t(`drawer.${tab}.title`)}
            {#if tab === 'ledger' && totals?.lost}
              <span class="harm">{t('drawer.ledger.lostCount', { number: formatCount(totals.lost) })}</span>
            {/if}
            {#if tab === 'ledger' && totals?.duplicated}
              <span class="harm">{t('drawer.ledger.duplicatedCount', { number: formatCount(totals.duplicated) })}</span>
            {/if}
          </Tabs.Trigger>
        {/each}
      </Tabs.List>
      {#if drawer.tab === 'events'}
        <EventFilters />
      {:else if totals?.published}
        <p class="muted" title={t('drawer.ledger.copiesHelp')}>
          {t('drawer.ledger.published', { number: formatCount(totals.published) })}
          {#if totals.copies !== totals.published}
            · {t('drawer.ledger.copies', { number: formatCount(totals.copies) })}
          {/if}
        </p>
      {/if}
    </header>
    <Tabs.Content value={drawer.tab} class="tab-panel" tabindex={drawer.tab === 'events' ? -1 : 0}>
      {#if drawer.tab === 'events'}
        <!-- Another run or another filter starts again at the latest event. -->
        {#key JSON.stringify([run.generation, drawer])}<EventList />{/key}
      {:else}
        <Ledger />
      {/if}
    </Tabs.Content>
  </Tabs.Root>
</section>

<style>
  section {
    contain: strict;
    container-type: inline-size;
    height: 100%;
  }

  header {
    display: flex;
    gap: 8px;
    align-items: center;
    height: 30px;
    padding: 0 14px 2px;
    white-space: nowrap;
  }

  p {
    overflow: hidden;
    font-size: 12px;
    text-overflow: ellipsis;
  }

  .harm {
    padding: 0 6px;
    border-radius: 8px;
    background: var(--bad-soft);
    color: var(--bad);
    font-size: 11px;
    font-weight: 600;
  }

  section :global {
    .tabs {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      height: 100%;
    }

    .tab-list {
      display: flex;
      gap: 16px;
      margin-right: auto;
    }

    .tab {
      padding: 2px 0;
      border-bottom: 2px solid transparent;
      color: var(--muted);
    }

    .tab[data-state='active'] {
      border-color: var(--accent);
      color: var(--text);
      font-weight: 600;
    }

    .tab-panel {
      position: relative;
      overflow-y: auto;
      outline-offset: -2px;
    }
  }
</style>
