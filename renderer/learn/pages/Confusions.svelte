<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { trackTitle } from '../../../core/present/tracks';
  import { settings, t } from '../../state/settings.svelte';
  import Belief from '../Belief.svelte';
  import { course } from '../course.svelte';
  import type { Confusion } from './listing';

  const { confusions }: { confusions: Confusion[] } = $props();
</script>

<p class="muted">{t('course.confusions.intro')}</p>
{#each Map.groupBy(confusions, ({ lesson }) => lesson.track) as [track, ofTrack] (track)}
  <h3>{trackTitle(track, t)}</h3>
  <div class="cards">
    {#each ofTrack as { lesson, step, belief, truth }, index (index)}
      <button class="card" onclick={() => course.settle(lesson, step, belief)}>
        <Belief {belief} {truth} />
        <small class="muted">
          <Play size={10} fill="currentColor" />
          {t('course.confusions.see')} · {lesson.words[settings.language].title}
        </small>
      </button>
    {/each}
  </div>
{/each}

<style>
  p {
    margin-bottom: 14px;
  }

  .cards {
    --card-width: 360px;
  }

  button {
    display: grid;
    gap: 7px;
    align-content: space-between;
  }

  small {
    display: flex;
    gap: 10px;
    align-items: center;
    padding-left: 3px;
  }
</style>
