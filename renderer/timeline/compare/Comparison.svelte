<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Lab } from '../../../core';
  import { branchName, wordOrigin } from '../../../core/present/history';
  import { formatClock } from '../../../core/present/units';
  import { asIn, wordVariation } from '../../../core/present/variations';
  import { scene } from '../../canvas/scene.svelte';
  import { run } from '../../state/run.svelte';
  import { t } from '../../state/settings.svelte';
  import { time } from '../../state/time.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import Figures from './Figures.svelte';
  import { other } from './other.svelte';
  import Picture from './Picture.svelte';

  const { otherId, otherLab }: { otherId: number; otherLab: Lab } = $props();

  let width = $state(0);
  let height = $state(0);

  // By number, so that switching between the two leaves each in its place.
  const sides = $derived(
    [
      { id: time.branchId, run, lab: workspace.lab },
      { id: otherId, run: other, lab: otherLab },
    ].sort((a, b) => a.id - b.id),
  );
  const compared = $derived(time.branches.filter(({ id, current }) => current || id === otherId));
  const variation = $derived(
    compared.flatMap(({ origin }) => (origin.from === 'variation' ? origin.variation : []))[0],
  );
  /** One above the other, if that draws them larger. */
  const isStacked = $derived(scene.bounds.width / scene.bounds.height > width / height);

  function captionOf(id: number, lab: Lab): string | undefined {
    const branch = compared.find((each) => each.id === id);
    const isBase = variation && branch?.origin.from !== 'variation';
    return isBase ? wordVariation(t, lab, asIn(lab, variation)) : branch && wordOrigin(t, lab, branch);
  }
</script>

<section aria-label={t('history.compare.label')}>
  <div class={['pictures', { stacked: isStacked }]} bind:clientWidth={width} bind:clientHeight={height}>
    {#each sides as side (side.run)}
      <div class="side" role="group" aria-label={branchName(t, side.id)}>
        <header>
          <b>{branchName(t, side.id)}</b>
          <span class="caption">{captionOf(side.id, side.lab)}</span>
          {#if side.run === run}
            <span class="chip">{t('history.compare.current')}</span>
          {:else if other.behind}
            <span class="chip">{t('history.compare.behind', { time: formatClock(other.nowMs) })}</span>
          {:else}
            {#if !run.playing && other.nowMs !== run.nowMs}
              <span class="chip">{t('history.compare.at', { time: formatClock(other.nowMs) })}</span>
            {/if}
            <button class="link" onclick={() => run.send({ type: 'switch-branch', id: side.id })}>
              {t('history.compare.switch')}
            </button>
          {/if}
        </header>
        <Picture lab={side.lab} run={side.run} />
      </div>
    {/each}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="figures" tabindex="0">
    <button class="button small" onclick={() => run.send({ type: 'compare', id: null })}>
      <X size={12} />{t('history.compare.stop')}
    </button>
    <Figures {sides} />
    {#if !other.behind}
      <p class={other.sameFaults ? 'muted' : 'warning'}>
        {t(other.sameFaults ? 'history.compare.same' : 'history.compare.different')}
      </p>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    min-height: 0;
    background: var(--ground);
  }

  .pictures {
    display: flex;
    flex: 1;
    gap: 1px;
    min-width: 0;
    background: var(--line);
  }

  .stacked {
    flex-direction: column;
  }

  .side {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    background: var(--ground);
  }

  header {
    display: flex;
    gap: 8px;
    align-items: baseline;
    padding: 6px 12px 0;
    white-space: nowrap;
  }

  .caption {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .link,
  p {
    font-size: 12px;
  }

  .figures {
    display: flex;
    flex-direction: column;
    gap: 8px;
    width: 252px;
    padding: 8px;
    overflow-y: auto;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }

  .figures button {
    align-self: end;
  }

  p {
    padding: 0 4px;
  }

  .warning {
    color: var(--warn);
  }
</style>
