<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { LessonView, StepWords } from '../../core';
  import { t } from '../state/settings.svelte';
  import Prose from './Prose.svelte';
  import { reveal } from './reveal';
  import Tally from './Tally.svelte';

  interface Props {
    view: LessonView;
    words: StepWords;
    choice: string | undefined;
    onpick: (choice: string) => void;
  }

  const { view, words, choice, onpick }: Props = $props();

  /** Only the run may give the answer away. */
  const answer = $derived(view.seen ? view.prediction?.answer : undefined);
  const explained = $derived(
    [...new Set([choice, answer])].flatMap((id) => words.choices.filter((option) => option.id === id)),
  );
</script>

<h4 class="heading">{t('learn.ask.heading')}</h4>
<p id="question"><Prose inline text={words.question ?? ''} /></p>
{#if view.prediction && view.tally.length > 0}<Tally names={view.tally} />{/if}
{#if answer === undefined}
  <fieldset aria-labelledby="question" disabled={view.prediction !== undefined}>
    {#each words.choices as { id, label } (id)}
      <label class="card">
        <input type="radio" name="prediction" checked={id === choice} onchange={() => onpick(id)} />
        <Prose inline text={label} />
      </label>
    {/each}
  </fieldset>
{:else}
  <div class="results" {@attach reveal}>
    {#each explained as { id, label, explanation } (id)}
      <div class="card {id === answer ? 'right' : 'wrong'}">
        <span class="mark">
          {#if id === answer}<Check size={14} strokeWidth={3} />{:else}<X size={14} strokeWidth={3} />{/if}
          {t(id !== answer ? 'learn.ask.wrong' : id === choice ? 'learn.ask.right' : 'learn.ask.answer')}
        </span>
        <strong><Prose inline text={label} /></strong>
        <Prose text={explanation} />
      </div>
    {/each}
  </div>
{/if}

<style>
  h4 {
    margin: 6px 0 -6px;
  }

  p,
  strong {
    font-weight: 600;
  }

  fieldset,
  .results {
    display: grid;
    gap: 7px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .card {
    padding: 8px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 13.5px;
    line-height: 1.45;
  }

  label {
    display: flex;
    gap: 9px;
    align-items: center;
  }

  input {
    flex: none;
    margin: 0;
  }

  /* Not the accent: the pointer rests here after Next, and would seem to have picked an answer. */
  fieldset:enabled label:hover:not(:has(:checked)) {
    border-color: var(--line-strong);
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .results .card {
    display: grid;
    gap: 3px;
  }

  .mark {
    display: flex;
    gap: 5px;
    align-items: center;
    font-size: 12px;
    font-weight: 600;
  }

  .right {
    border-color: transparent;
    background: var(--good-soft);
  }

  .wrong .mark {
    color: var(--bad);
  }
</style>
