<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { toneOf } from '../../core/present/event-kinds';
  import { wordEvent } from '../../core/present/events';
  import { formatClock } from '../../core/present/units';
  import Menu from '../parts/Menu.svelte';
  import Sentence from '../parts/Sentence.svelte';
  import ToneMark from '../parts/ToneMark.svelte';
  import type { Action } from '../state/action';
  import { run } from '../state/run.svelte';
  import { t } from '../state/settings.svelte';
  import { shortcutLabel } from '../state/shortcuts';
  import { showEvent } from '../state/show-event';
  import { restartRun, speedActions, stepForward, togglePlayback } from './actions';

  const latest = $derived(run.events.at(-1));

  const pressing = (action: Action): { title: string; onclick: () => void } => ({
    title: `${action.label} (${shortcutLabel(action.shortcut ?? '')})`,
    onclick: action.run,
  });
</script>

<section aria-label={t('timeline.label')}>
  <button class="button" {...pressing(restartRun())}>
    <RotateCcw size={14} /><span class="word">{t('timeline.restart')}</span>
  </button>
  <button class="button primary" {...pressing(togglePlayback())}>
    {#if run.playing}<Pause size={14} fill="currentColor" />{:else}<Play size={14} fill="currentColor" />{/if}
    {togglePlayback().label}
  </button>
  <button class="button" {...pressing(stepForward())}>
    <StepForward size={14} /><span class="word">{t('timeline.step')}</span>
  </button>
  <Menu label={t('timeline.speed')} actions={speedActions()}>{run.speed}×<ChevronDown size={14} /></Menu>
  <div class="latest" aria-live={run.playing ? 'off' : 'polite'}>
    {#if latest}
      <ToneMark tone={toneOf(latest)} />
      <button onclick={() => showEvent(latest)}><Sentence phrase={wordEvent(t, latest).text} /></button>
    {:else}
      <span class="muted">{t('timeline.idle')}</span>
    {/if}
  </div>
  <span class="mono" role="timer" aria-label={t('timeline.clock')}>{formatClock(run.nowMs)}</span>
</section>

<style>
  section {
    /* Its text changes with every update, which must not lay the window out again. */
    contain: strict;
    container-type: inline-size;
    display: flex;
    gap: 8px;
    align-items: center;
    height: 48px;
    padding: 0 14px;
    border-top: 1px solid var(--line);
  }

  .primary {
    min-width: 82px;
  }

  .latest {
    display: flex;
    flex: 1;
    gap: 6px;
    align-items: center;
    min-width: 0;
    padding-left: 6px;
  }

  .latest > :is(button, span) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .latest button:hover {
    text-decoration: underline;
  }

  @container (width < 680px) {
    .word {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
