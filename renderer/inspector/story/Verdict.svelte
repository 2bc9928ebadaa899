<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { VerdictWords } from '../../../core/present/verdicts';
  import Sentence from '../../parts/Sentence.svelte';
  import { t } from '../../state/settings.svelte';

  const { verdict }: { verdict: VerdictWords } = $props();

  const Icon = $derived(verdict.matched ? Check : X);
  const outcome = $derived(t(verdict.matched ? 'inspector.story.matched' : 'inspector.story.missed'));
</script>

<div class="verdict">
  <Icon size={13} color={verdict.matched ? 'var(--good)' : 'var(--bad)'} role="img" aria-label={outcome} />
  <div>
    <p class="binding">
      {#each verdict.chips as { text, result }, index (index)}<code class="chip {result}">{text}</code>{/each}
      <span class={{ muted: !verdict.matched }}>→ {verdict.destination}</span>
    </p>
    {#each verdict.reasons as reason, index (index)}<p class="reason muted"><Sentence phrase={reason} /></p>{/each}
  </div>
</div>

<style>
  .verdict {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px;
    margin-top: 6px;
  }

  .verdict > :global(svg) {
    margin-top: 3px;
  }

  .binding {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    align-items: baseline;
  }

  span {
    margin-left: 3px;
  }

  .match {
    background: var(--good-soft);
  }

  .miss {
    background: var(--bad-soft);
    text-decoration: underline wavy var(--bad) 1px;
    text-underline-offset: 3px;
  }

  .unreached {
    color: var(--muted);
  }

  .reason {
    margin-top: 2px;
    font-size: 12px;
  }
</style>
