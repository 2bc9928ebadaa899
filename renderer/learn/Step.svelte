<script lang="ts">
  import type { LessonSummary, LessonView } from '../../core';
  import Transcript from '../parts/Transcript.svelte';
  import { settings, t } from '../state/settings.svelte';
  import Belief from './Belief.svelte';
  import Callout from './Callout.svelte';
  import { course } from './course.svelte';
  import Ending from './Ending.svelte';
  import Goal from './Goal.svelte';
  import Prediction from './Prediction.svelte';
  import Prose from './Prose.svelte';
  import { reveal } from './reveal';
  import StepButtons from './StepButtons.svelte';
  import Tally from './Tally.svelte';

  const { lesson, view }: { lesson: LessonSummary; view: LessonView } = $props();

  const words = $derived(view.words[settings.language]);
  const place = $derived(`${view.id}/${view.step}`);
  /** What comes next is not offered above a task that is still to do. */
  const awaitsLearner = $derived(
    view.kind === 'goal' ? view.verdict?.outcome !== 'passed' : view.kind === 'ask' && !view.seen,
  );
  /** They would push the praise out of sight, and ask what has just been answered. */
  const hints = $derived(
    view.verdict?.outcome === 'passed' && !view.verdictIsStale ? [] : words.hints.slice(0, view.hintCount),
  );
  let picked: { place: string; choice: string } | undefined = $state();
  const choice = $derived(view.prediction?.choice ?? (picked?.place === place ? picked.choice : undefined));

  /** The button that led here may be gone, and the keyboard would start again from the top of the window. */
  function catchFocus(article: HTMLElement): void {
    if (navigator.userActivation.isActive && document.activeElement === document.body) article.focus();
  }
</script>

<div aria-live="polite">
  {#key place}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <article tabindex="0" aria-label={words.title} data-place={place} data-phase={view.phase} {@attach catchFocus}>
      <h3>{words.title}</h3>
      <Prose text={words.text} />
      {#if view.kind === 'show' && view.tally.length > 0}<Tally names={view.tally} />{/if}
      {#if view.kind === 'ask'}
        <Prediction {view} {words} {choice} onpick={(choice) => (picked = { place, choice })} />
      {:else if view.kind === 'goal'}
        <Goal {view} {words} />
      {/if}
      {#if view.kind !== 'goal'}<Transcript />{/if}
      {#each hints as hint, index (index)}
        <Callout heading={t('learn.hintNumber', { number: index + 1, total: words.hints.length })}>
          <Prose text={hint} />
        </Callout>
      {/each}
      {#if view.phase === 'strayed'}
        <Callout tone="warn">{t('learn.strayed')}</Callout>
      {:else if view.seen && view.kind !== 'goal' && words.after}
        <Callout><Prose text={words.after} /></Callout>
      {/if}
      {#if view.seen && view.phase !== 'strayed' && words.beliefs.length > 0}
        <h4 class="heading">{t('course.confusions.belief')}</h4>
        {#each words.beliefs as { belief, truth }, index (index)}
          <p {@attach belief === course.soughtBelief && reveal}><Belief {belief} {truth} /></p>
        {/each}
      {/if}
      {#if view.step === lesson.steps.length - 1 && !awaitsLearner}<Ending {lesson} />{/if}
    </article>
  {/key}
</div>
<StepButtons {view} {words} {choice} />

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 4px 20px 6px;
    overflow-y: auto;
    outline-offset: -3px;
    scroll-padding: 8px;

    /* A shadow says that there is more below. At the end, a cover that scrolls with the text hides it. */
    background:
      linear-gradient(var(--surface), var(--surface)) bottom / 100% 12px no-repeat local,
      linear-gradient(transparent, var(--line)) bottom / 100% 10px no-repeat;
  }

  h4 {
    margin: 2px 0 -5px;
  }

  h3 {
    font-size: 15px;
    font-weight: 650;
  }
</style>
