<script lang="ts">
  import { run } from '../state/run.svelte';
  import { t } from '../state/settings.svelte';
  import { course } from './course.svelte';
</script>

{#if run.lessons.length > 0}
  <button title={t('learn.allLessons')} onclick={() => (course.browsing = !course.browsing)}>
    {t('learn.doneCount', { done: course.doneCount, total: run.lessons.length })}
  </button>
{/if}

<style>
  button {
    padding: 4px;
    outline-offset: -2px;
  }

  button:hover {
    color: var(--text);
  }
</style>
