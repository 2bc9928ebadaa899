<script lang="ts">
  import { HISTORY_MEGABYTES } from '../../core';
  import { toneOf } from '../../core/present/event-kinds';
  import { wordEvent } from '../../core/present/events';
  import { wordCondition } from '../../core/present/history';
  import { formatClock } from '../../core/present/units';
  import Sentence from '../parts/Sentence.svelte';
  import ToneMark from '../parts/ToneMark.svelte';
  import { run } from '../state/run.svelte';
  import { t } from '../state/settings.svelte';
  import { showEvent } from '../state/show-event';
  import { time } from '../state/time.svelte';
  import { pausing } from './pausing.svelte';

  const event = $derived(pausing.struck?.event ?? run.events.at(-1));
</script>

<div aria-live={run.playing || time.rerunToMs !== undefined ? 'off' : 'polite'}>
  {#if time.rerunToMs !== undefined}
    <span class="tag">{t('history.rerun', { time: formatClock(time.rerunToMs) })}</span>
    <button class="link" onclick={() => run.send({ type: 'pause' })}>{t('history.stop')}</button>
  {:else}
    {#if pausing.struck}
      <span class="tag">
        {t('history.pauseWhen.struck', { condition: wordCondition(t, pausing.struck.condition) })}
      </span>
    {:else if time.isPast}
      <span class="tag" title={t('history.pastHelp')}>{t(time.goesOn ? 'history.goesOn' : 'history.past')}</span>
    {:else if run.resting}
      <span class="tag" title={t('timeline.restingHelp')}>{t('timeline.resting')}</span>
    {/if}
    {#if event}
      <ToneMark tone={toneOf(event)} />
      <button class={['event', { struck: pausing.struck }]} onclick={() => showEvent(event)}>
        <Sentence phrase={wordEvent(t, event).text} />
      </button>
    {:else}
      <span class="muted">{t(run.playing ? 'timeline.quiet' : 'timeline.idle')}</span>
    {/if}
  {/if}
</div>
{#if time.earliestMs > 0}
  <span class="reach muted" title={t('history.reachHelp', { megabytes: HISTORY_MEGABYTES })}>
    {t('history.reach', { time: formatClock(time.earliestMs) })}
  </span>
{/if}

<style>
  div {
    display: flex;
    flex: 1;
    gap: 6px;
    align-items: center;
    min-width: 0;
  }

  div > :is(button, span) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .tag {
    flex: none;
    max-width: 60%;
    padding: 1px 8px;
    border-radius: 6px;
    background: var(--accent-soft);
    font-size: 12px;
    font-weight: 600;
  }

  .event:hover,
  .struck {
    text-decoration: underline;
  }

  .reach {
    font-size: 12px;
    white-space: nowrap;
  }
</style>
