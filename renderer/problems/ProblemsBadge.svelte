<script lang="ts">
  import { wordVerdict } from '../../core/present/import-problems';
  import { formatCount } from '../../core/present/units';
  import { t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { problems } from './problems.svelte';

  problems.follow();

  // A lesson's lab is flawed on purpose, and the count would only distract from it.
  const report = $derived(workspace.mode === 'lab' ? problems.report : undefined);
</script>

{#if report && report.problems.length > 0}
  <span class={['pill', report.verdict === 'refused' ? 'bad' : 'warn']} title={wordVerdict(t, report)}>
    {formatCount(report.problems.length)}
  </span>
{/if}
