<script lang="ts">
  import { EVENT_GROUPS } from '../../core/present/event-filter';
  import { t } from '../state/settings.svelte';
  import { drawer } from './drawer.svelte';
</script>

<div>
  <label class="muted">
    <input type="checkbox" bind:checked={drawer.selectionOnly} />{t('drawer.events.selected')}
  </label>
  <select aria-label={t('drawer.events.groupLabel')} bind:value={drawer.group}>
    {#each EVENT_GROUPS as group (group)}
      <option value={group}>{t(`drawer.events.group.${group}`)}</option>
    {/each}
  </select>
  <input
    type="search"
    aria-label={t('drawer.events.search')}
    placeholder={t('drawer.events.searchHint')}
    bind:value={drawer.search}
  />
</div>

<style>
  div,
  label {
    display: flex;
    gap: 8px;
    align-items: center;
    font-size: 12px;
  }

  /* With less room than this beside the tabs, it takes a line of its own. */
  div {
    flex: 1 1 300px;
    min-width: 0;
    max-width: max-content;
  }

  label {
    gap: 2px;
  }

  div select,
  div input[type='search'] {
    min-height: 24px;
    padding: 0 6px;
    border-radius: 6px;
  }

  input[type='search'] {
    width: 190px;
    text-overflow: ellipsis;
  }
</style>
