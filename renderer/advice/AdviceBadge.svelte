<script lang="ts">
  import { formatCount } from '../../core/present/units';
  import { t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { review } from './advice.svelte';

  review.follow();

  // A lesson's lab is flawed on purpose, and the count would only distract from it.
  const findings = $derived(workspace.mode === 'lab' ? (review.findings ?? []) : []);
  const count = $derived(findings.length);
</script>

{#if count > 0}
  <span
    class={['pill', { warn: findings.some(({ severity }) => severity === 'loss') }]}
    title={t('advice.count', { count })}
  >
    {formatCount(count)}
  </span>
{/if}
