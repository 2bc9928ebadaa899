<script lang="ts">
  import type { Snippet } from 'svelte';
  import { type CheckReport, type Lab, checkLab } from '../../../core';
  import { wordCounts } from '../../../core/present/import-problems';
  import ProblemList from '../../problems/ProblemList.svelte';
  import { t } from '../../state/settings.svelte';

  interface Props {
    /** It is judged by its own profile. */
    lab: Lab;
    /** What to say if RabbitMQ would refuse it. */
    refusal: 'files.export.refused' | 'remote.plan.refused';
    /** What to show if there is no problem. */
    children?: Snippet;
  }

  const { lab, refusal, children }: Props = $props();

  let report: CheckReport | undefined = $state.raw();
  const isRefused = $derived(report?.verdict === 'refused');

  // A large lab takes a second, so the dialog is drawn first.
  $effect(() => {
    const timer = setTimeout((judged: Lab) => (report = checkLab(judged)), 0, lab);
    return () => clearTimeout(timer);
  });
</script>

{#if report?.problems.length}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class={{ refused: isRefused }} role="alert" tabindex="0">
    <p>
      <strong>{t(isRefused ? refusal : 'files.export.doubtful', { profile: report.profile })}</strong>
      <span class="muted">{wordCounts(t, report).join(' · ')}</span>
    </p>
    <ProblemList {report} />
  </div>
{:else if report}
  {@render children?.()}
{/if}

<style>
  div {
    flex: none;
    max-height: 156px;
    padding: 8px 10px 0;
    overflow-y: auto;
    border: 1px solid var(--warn);
    border-radius: var(--radius);
    color: var(--text);
  }

  span {
    display: inline-block;
  }

  p {
    margin-bottom: 6px;
  }

  .refused {
    border-color: var(--bad);
  }
</style>
