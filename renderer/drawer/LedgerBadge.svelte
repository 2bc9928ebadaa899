<script lang="ts">
  import { formatCount } from '../../core/present/units';
  import { run } from '../state/run.svelte';
  import { t } from '../state/settings.svelte';

  const totals = $derived(run.ledger?.totals);
</script>

{#if totals?.lost}
  <span class="pill bad">{t('drawer.ledger.lostCount', { number: formatCount(totals.lost) })}</span>
{/if}
{#if totals?.duplicated}
  <span class="pill bad">{t('drawer.ledger.duplicatedCount', { number: formatCount(totals.duplicated) })}</span>
{/if}
