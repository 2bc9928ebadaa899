<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import type { LessonView, StepWords } from '../../core';
  import { run } from '../state/run.svelte';
  import { t } from '../state/settings.svelte';
  import { openInLabAction, skipAction, stepAction } from './actions';
  import { course } from './course.svelte';

  interface Props {
    view: LessonView;
    words: StepWords;
    /** The prediction that is picked. */
    choice: string | undefined;
  }

  const { view, words, choice }: Props = $props();

  const [back, next, openInLab] = $derived([stepAction('previous'), stepAction('next'), openInLabAction()]);
  const skip = $derived(skipAction());
  const onward = $derived.by(() => {
    const { upNext } = course;
    if (course.isInvestigating) return { ...next, label: t('learn.incident.postMortem') };
    if (!next.disabled) return { ...next, label: t('learn.next') };
    return upNext && { label: t('learn.nextLesson'), disabled: false, run: () => course.open(upNext) };
  });
  const isMet = $derived(view.verdict?.outcome === 'passed' && !view.verdictIsStale);
  const isOver = $derived(view.kind === 'goal' ? isMet : view.kind === 'tell' || view.seen);
  const isPaused = $derived(view.phase === 'playing' && !run.playing);

  const label = $derived.by(() => {
    if (view.kind === 'goal') return t(course.isInvestigating ? 'learn.incident.check' : 'learn.goal.check');
    if (view.phase === 'playing') return t(isPaused ? 'learn.goOn' : 'learn.pause');
    if (view.phase !== 'ready') return t('learn.watchAgain');
    return view.kind === 'ask' ? t('learn.ask.run') : (words.button ?? t('learn.watch'));
  });

  function act(): void {
    if (view.kind === 'goal') course.send({ type: 'check' });
    else if (view.phase === 'playing') run.send({ type: isPaused ? 'play' : 'pause' });
    else course.send(choice === undefined ? { type: 'watch' } : { type: 'answer', choice });
  }
</script>

<footer>
  {#if view.kind !== 'tell'}
    <div>
      {#if words.hints.length > 0}
        <button
          class="button"
          disabled={isMet || view.hintCount >= words.hints.length}
          onclick={() => course.send({ type: 'hint' })}
        >
          {t('learn.hint')}
        </button>
      {/if}
      <button
        class={['button main', { primary: !isOver && (view.kind === 'goal' || view.phase !== 'playing' || isPaused) }]}
        disabled={view.kind === 'ask' && choice === undefined}
        onclick={act}
      >
        {#if view.kind !== 'goal'}
          {#if view.phase === 'ready' || isPaused}
            <Play size={13} fill="currentColor" />
          {:else if view.phase === 'playing'}
            <Pause size={13} fill="currentColor" />
          {:else}
            <RotateCcw size={13} />
          {/if}
        {/if}
        {label}
      </button>
      {#if !skip.disabled}
        <button class="button" aria-label={skip.label} title={skip.label} onclick={skip.run}>
          <SkipForward size={13} fill="currentColor" />
        </button>
      {/if}
    </div>
  {/if}
  <div>
    <button class="button" disabled={back.disabled} onclick={back.run}>{t('learn.back')}</button>
    <button class="link" onclick={openInLab.run}>{openInLab.label}</button>
    {#if onward}
      <button
        class={['button', { primary: isOver }]}
        disabled={onward.disabled}
        title={onward.disabled ? t('learn.incident.locked') : undefined}
        onclick={onward.run}
      >
        {onward.label}
      </button>
    {/if}
  </div>
</footer>

<style>
  footer {
    display: grid;
    gap: 8px;
    padding: 8px 20px 14px;
    font-size: 13px;
  }

  div {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
  }

  .main {
    flex: 1;
    min-height: 34px;
    white-space: normal;
  }

  div:has(.main) {
    align-items: stretch;
  }
</style>
