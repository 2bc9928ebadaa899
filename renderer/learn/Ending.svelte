<script lang="ts">
  import { type LessonSummary, recordOf } from '../../core';
  import { settings, t } from '../state/settings.svelte';
  import { course } from './course.svelte';

  const { lesson }: { lesson: LessonSummary } = $props();

  const { passed, done } = $derived(recordOf(course.progress, lesson.id));
  const openGoal = $derived(lesson.steps.findIndex(({ id, kind }) => kind === 'goal' && !passed.includes(id)));
  const upNext = $derived(course.upNext?.words[settings.language]);
</script>

<div>
  {#if !done && openGoal >= 0 && openGoal < lesson.steps.length - 1}
    <p>
      {t('learn.goal.unfinished')}
      <button class="link" onclick={() => course.open(lesson, openGoal)}>{t('learn.goal.return')}</button>
    </p>
  {/if}
  {#if upNext}
    <h4 class="heading">{t('learn.upNext')}</h4>
    <p><strong>{upNext.title}</strong><br /><span class="muted">{upNext.summary}</span></p>
  {:else if done}
    <p>{t('learn.allDone')}</p>
  {/if}
</div>

<style>
  div {
    margin-top: 4px;
    border-top: 1px solid var(--line);
    font-size: 13px;
  }

  h4,
  p:first-child {
    margin: 12px 0 2px;
  }

  strong {
    font-weight: 600;
  }
</style>
