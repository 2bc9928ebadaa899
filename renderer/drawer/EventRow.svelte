<script lang="ts">
  import type { EventView } from '../../core';
  import { methodOf, toneOf } from '../../core/present/event-kinds';
  import { wordEvent } from '../../core/present/events';
  import { plainText } from '../../core/present/phrase';
  import { formatClock } from '../../core/present/units';
  import Sentence from '../parts/Sentence.svelte';
  import ToneMark from '../parts/ToneMark.svelte';
  import { t } from '../state/settings.svelte';

  interface Props {
    event: EventView;
    heightPx: number;
    active: boolean;
    onclick: () => void;
  }

  const { event, heightPx, active, onclick }: Props = $props();

  const { text, detail } = $derived(wordEvent(t, event));
</script>

<!-- The list has the focus and takes the keys. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
<div
  id="event-{event.id}"
  role="option"
  aria-selected={active}
  title={[text, detail ?? []].map(plainText).join('\n').trim()}
  style:height="{heightPx}px"
  {onclick}
>
  <span class="mono muted">{formatClock(event.atMs)}</span>
  <ToneMark tone={toneOf(event)} />
  <span class="method mono muted">{methodOf(event)}</span>
  <span class="words">
    <Sentence phrase={text} />
    {#if detail}<span class="detail muted"><Sentence phrase={detail} /></span>{/if}
  </span>
</div>

<style>
  div {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 0 14px;
    white-space: nowrap;
    cursor: pointer;
  }

  div:hover {
    background: var(--ground);
  }

  div[aria-selected='true'] {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }

  .method {
    flex: none;
    width: 16ch;
  }

  .words {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .detail {
    margin-left: 8px;
  }

  @container (width < 680px) {
    .method {
      display: none;
    }
  }
</style>
