<script lang="ts">
  import { t } from '../state/settings.svelte';
  import { course } from './course.svelte';
  import LessonHeader from './LessonHeader.svelte';
  import LessonList from './LessonList.svelte';
  import Step from './Step.svelte';

  const { lesson, view } = $derived(course);
</script>

<section aria-label={t('learn.lesson')}>
  {#if course.browsing}
    <LessonList />
  {:else if lesson && view}
    <LessonHeader {lesson} step={view.step} />
    <Step {lesson} {view} />
  {:else}
    <p class="muted">{t('learn.opening')}</p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
    font-size: 14px;
    line-height: 1.55;
  }

  p {
    padding: 20px;
  }
</style>
