<script lang="ts">
  import type { StressReport } from '../../core';
  import { wordAllClear, wordExample, wordHint, wordKind, wordMishap, wordScope } from '../../core/present/stress';
  import { formatClock } from '../../core/present/units';
  import Sentence from '../parts/Sentence.svelte';
  import ToneMark from '../parts/ToneMark.svelte';
  import { t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { stress } from './stress.svelte';

  const { report }: { report: StressReport } = $props();
  const allClear = $derived(wordAllClear(t, report));
  const hint = $derived(wordHint(t, report));
</script>

{#if stress.isOutdated}<p class="outdated">{t('stress.outdated')}</p>{/if}
{#if allClear}
  <h3><ToneMark tone={report.published > 0 ? 'good' : 'plain'} />{allClear}</h3>
{/if}
{#each report.kinds as kind (kind)}
  {const { outcome } = $derived(kind.harm)}
  <section>
    <h3>
      <ToneMark tone={outcome === 'duplicated' ? 'warn' : 'bad'} />
      <span><Sentence phrase={wordKind(t, kind, report.runs)} /></span>
      <!-- What Warren could not finish would take the engine with it. -->
      {#if outcome !== 'unfinished' && workspace.mode === 'lab'}
        <button class="button small" onclick={() => stress.open(report, kind)}>{t('stress.open')}</button>
      {/if}
    </h3>
    <p class="muted">{wordExample(t, kind)}</p>
    {#each kind.example.mishaps as mishap (mishap)}
      <p><time class="muted">{formatClock(mishap.atMs)}</time> <Sentence phrase={wordMishap(t, mishap)} /></p>
    {/each}
  </section>
{/each}
{#if hint}<p>{hint}</p>{/if}
{#each report.excused as kind (kind)}
  <p class="muted"><Sentence phrase={wordKind(t, kind, report.runs)} /></p>
{/each}
{#if report.published > 0}
  <p class="muted">{wordScope(t, report)} {report.isMadeUp ? t('stress.madeUp') : ''}</p>
{/if}

<style>
  section {
    margin-bottom: 8px;
  }

  h3 {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 24px;
    margin: 0;
    font-size: 13px;
    font-weight: 400;
  }

  h3 span {
    flex: 1;
    overflow-wrap: anywhere;
  }

  p {
    padding-left: 22px;
  }

  time {
    margin-right: 6px;
    font-family: var(--mono);
    font-size: 11.5px;
  }

  .outdated {
    margin-bottom: 6px;
    padding: 3px 10px;
    border-radius: var(--radius);
    background: var(--warn-soft);
  }
</style>
