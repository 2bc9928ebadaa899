<script lang="ts">
  import { usesMirroring } from '../../core';
  import { wordCounts, wordVerdict } from '../../core/present/import-problems';
  import { pointAt } from '../drawer/judging.svelte';
  import { dialogs } from '../files/dialogs.svelte';
  import Segmented from '../parts/Segmented.svelte';
  import { t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import ProblemList from './ProblemList.svelte';
  import { problems } from './problems.svelte';

  const { lab } = $derived(workspace.ownDocument);
  const { report } = $derived(problems);
  const isEmpty = $derived(!problems.file && lab.definitions.queues.length + lab.definitions.exchanges.length === 0);
  const canMigrate = $derived(workspace.document === workspace.userDocument && usesMirroring(lab));
  const sources = $derived([
    { value: 'file', label: t('check.ofFile') },
    { value: 'lab', label: t('check.ofLab') },
  ] as const);
</script>

<section>
  <header>
    <p>
      {#if !report}
        <span class="muted">{t('check.checking')}</span>
      {:else if isEmpty && report.problems.length === 0}
        <span class="muted">{t('check.empty')}</span>
      {:else}
        <strong class={report.verdict}>{wordVerdict(t, report)}</strong>
        <span class="muted counts">{wordCounts(t, report).join(' · ')}</span>
      {/if}
    </p>
    {#if canMigrate}
      {#if lab.profile === '4.2'}
        <button class="button small" onclick={() => workspace.document.edit((own) => ({ ...own, profile: '3.13' }))}>
          {t('check.useOld')}
        </button>
      {/if}
      <button class="button small" onclick={() => dialogs.show({ type: 'migrate' })}>{t('migration.action')}</button>
    {/if}
    {#if problems.file}
      <Segmented
        label={t('check.source')}
        options={sources}
        value={problems.source}
        onchange={(source) => (problems.chosen = source)}
      />
    {/if}
  </header>
  {#if report}
    <ProblemList {report} onselect={({ key, vhost }) => pointAt(key, vhost)} />
    {#if report.verdict === 'refused'}
      <p class="muted footnote">{t('check.halfDone')}</p>
    {:else if !isEmpty && report.problems.length === 0}
      <p class="muted footnote">{t('check.sound')}</p>
    {/if}
  {/if}
</section>

<style>
  section {
    padding: 0 14px 8px;
    font-size: 12.5px;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    align-items: center;
    min-height: 38px;
    padding-block: 4px;
  }

  header p {
    flex: 1 1 240px;
  }

  strong {
    margin-right: 4px;
    color: var(--good);
    font-weight: 600;
  }

  .counts {
    display: inline-block;
  }

  .refused {
    color: var(--bad);
  }

  .footnote {
    padding-top: 7px;
    border-top: 1px solid var(--line);
  }
</style>
