<script lang="ts">
  import { t } from '../../state/settings.svelte';
  import { OFFERS, type Offer } from './offers';

  const { chosen, onchoose }: { chosen: Offer; onchoose: (offer: Offer) => void } = $props();

  const GROUPS = [...new Set(OFFERS.map(({ group }) => group))];
</script>

<div role="radiogroup" aria-label={t('files.export.format')}>
  {#each GROUPS as group (group)}
    <span class="muted">{t(`files.export.groups.${group}`)}</span>
    {#each OFFERS.filter((offer) => offer.group === group) as offer (offer.name)}
      <label>
        <input type="radio" name="format" checked={offer.name === chosen.name} onchange={() => onchoose(offer)} />
        {t(offer.label)}
      </label>
    {/each}
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 1px;
    overflow-y: auto;
  }

  span {
    padding: 10px 8px 3px;
    font-size: 11px;
    font-weight: 600;
  }

  span:first-child {
    padding-top: 0;
  }

  label {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 5px 8px;
    border-radius: var(--radius);
    cursor: pointer;
  }

  label:hover {
    background: var(--sunken);
  }

  label:has(:checked) {
    background: var(--accent-soft);
    font-weight: 600;
  }

  input {
    margin: 0;
  }
</style>
