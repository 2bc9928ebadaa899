<script lang="ts">
  import type { ImportProblem } from '../../core';
  import { wordImportProblem } from '../../core/present/import-problems';
  import Sentence from '../parts/Sentence.svelte';
  import { t } from '../state/settings.svelte';

  interface Props {
    problem: ImportProblem;
    onselect?: (subject: NonNullable<ImportProblem['subject']>) => void;
  }

  const { problem, onselect }: Props = $props();
  const { level, line, subject, entryName } = $derived(problem);
  const { path, answer, meaning, fix } = $derived(wordImportProblem(t, problem));
</script>

<li>
  <span class={['pill', level === 'error' ? 'bad' : 'warn']}>{t(`check.level.${level}`)}</span>
  <div>
    <p class="place">
      {#if entryName}<strong>{entryName}</strong>{/if}
      {#if subject && onselect}
        <button class="link mono" title={t('check.select')} onclick={() => onselect(subject)}>{path}</button>
      {:else}
        <span class="mono">{path}</span>
      {/if}
      {#if line !== undefined}<span class="muted">{t('check.line', { line })}</span>{/if}
    </p>
    {#if answer}<p class="answer mono">{answer}</p>{/if}
    <p>
      <Sentence phrase={meaning} />
      <span class="muted"><span class="label">{t('check.fix')}</span> <Sentence phrase={fix} /></span>
    </p>
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: subgrid;
    grid-column: 1 / -1;
    align-items: start;
    padding-block: 7px;
    border-top: 1px solid var(--line);
  }

  div {
    display: grid;
    gap: 3px;
    overflow-wrap: anywhere;
  }

  .pill {
    padding-block: 1px;
    text-align: center;
  }

  .place {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    align-items: baseline;
  }

  .place .muted,
  .label {
    white-space: nowrap;
  }

  strong {
    font-weight: 600;
  }

  button {
    text-align: left;
  }

  .answer {
    color: var(--bad);
  }
</style>
