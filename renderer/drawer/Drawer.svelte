<script lang="ts">
  import { Tabs } from 'bits-ui';
  import { t } from '../state/settings.svelte';
  import { drawer, showTab } from './drawer.svelte';
  import { TABS, TAB_NAMES } from './tabs';

  const { Panel, Tools, takesFocus } = $derived(TABS[drawer.tab]);
</script>

<section aria-label={t('drawer.label')}>
  <Tabs.Root bind:value={drawer.tab} class="tabs">
    <header>
      <Tabs.List class="tab-list">
        {#each TAB_NAMES as name (name)}
          {const { title, Badge } = $derived(TABS[name])}
          <Tabs.Trigger value={name} class="tab" onclick={() => showTab(name)}>{t(title)} <Badge /></Tabs.Trigger>
        {/each}
      </Tabs.List>
      <Tools />
    </header>
    <Tabs.Content value={drawer.tab} class="tab-panel" tabindex={takesFocus ? -1 : 0}><Panel /></Tabs.Content>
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
    flex-wrap: wrap;
    gap: 2px 8px;
    align-items: center;
    min-height: 30px;
    padding: 0 14px 2px;
    white-space: nowrap;
  }

  section :global {
    .tabs {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      height: 100%;
    }

    .tab-list {
      display: flex;
      flex-wrap: wrap;
      gap: 0 12px;
      align-items: center;
      min-height: 28px;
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

    /* What a panel says in place of its contents. */
    .empty {
      padding: 8px 14px;
    }
  }

  @container (width < 640px) {
    section :global(.tab-list) {
      column-gap: 10px;
    }
  }
</style>
