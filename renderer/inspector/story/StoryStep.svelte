<script lang="ts">
  import { clientKey } from '../../../core';
  import type { Step } from '../../../core/present/story';
  import { formatClock, formatTicking } from '../../../core/present/units';
  import Sentence from '../../parts/Sentence.svelte';
  import ToneMark from '../../parts/ToneMark.svelte';
  import { run } from '../../state/run.svelte';
  import { selection } from '../../state/selection.svelte';
  import { t } from '../../state/settings.svelte';
  import Verdict from './Verdict.svelte';

  const { step }: { step: Step } = $props();

  const sought = $derived(selection.eventId !== undefined && step.eventIds.includes(selection.eventId));
  const progress = $derived.by(() => {
    const { waitingSinceMs, heldBy } = step;
    if (waitingSinceMs !== undefined) {
      return t('inspector.story.waiting', { time: formatTicking(run.nowMs - waitingSinceMs) });
    }
    const { work, held = [] } = (heldBy && run.clients.get(clientKey(heldBy.client))) ?? {};
    if (!work || held[0]?.deliveryTag !== heldBy?.deliveryTag) return undefined;
    const done = formatTicking((work.pausedAtMs ?? run.nowMs) - work.startedAtMs);
    return t('inspector.story.working', { done, total: formatTicking(work.endsAtMs - work.startedAtMs) });
  });
</script>

<li
  aria-current={sought}
  {@attach (element) => {
    if (sought) element.scrollIntoView({ block: 'center' });
  }}
>
  <ToneMark tone={step.tone} />
  <div>
    <p><time class="mono muted">{formatClock(step.atMs)}</time><Sentence phrase={step.text} /></p>
    {#each step.details as detail, index (index)}<p class="detail muted"><Sentence phrase={detail} /></p>{/each}
    {#each step.verdicts ?? [] as verdict, index (index)}<Verdict {verdict} />{/each}
    {#if step.unlistedCount}
      <p class="detail muted">{t('inspector.story.unlisted', { count: step.unlistedCount })}</p>
    {/if}
    {#if progress}<p class="detail progress muted">{progress}</p>{/if}
  </div>
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px;
    margin: 0 -6px;
    padding: 5px 6px;
    border-radius: 6px;
    overflow-wrap: anywhere;
  }

  li > :global(:first-child) {
    position: relative;
    margin-top: 2px;
  }

  li:not(:last-child)::before {
    position: absolute;
    top: 16px;
    bottom: -12px;
    left: 12px;
    width: 2px;
    background: var(--line);
    content: '';
  }

  li[aria-current='true'] {
    background: var(--accent-soft);
  }

  time {
    float: right;
    margin: 2px 0 0 8px;
    font-size: 10.5px;
  }

  .detail {
    font-size: 12px;
  }

  .progress {
    font-variant-numeric: tabular-nums;
  }
</style>
