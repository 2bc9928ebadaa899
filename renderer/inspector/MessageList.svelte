<script lang="ts" generics="Listed extends { messageId: number; routingKey: string; redelivered: boolean }">
  import type { Snippet } from 'svelte';
  import { formatCount } from '../../core/present/units';
  import MessageMark from '../parts/MessageMark.svelte';
  import { selection } from '../state/selection.svelte';
  import { t } from '../state/settings.svelte';

  interface Props {
    label: string;
    messages: readonly Listed[];
    /** Of which `messages` are the first. */
    total: number;
    empty: string;
    isHollow?: (message: Listed) => boolean;
    aside?: Snippet<[Listed]>;
  }

  const { label, messages, total, empty, isHollow, aside }: Props = $props();

  // The row under the pointer may hold another message by the time the button comes up.
  let pressedId: number | undefined;

  function open(event: MouseEvent, messageId: number): void {
    selection.selectMessage(event.detail > 0 ? (pressedId ?? messageId) : messageId);
  }
</script>

<!-- Rows are kept by position, so that the focus stays while messages move through them. -->
<ul aria-label={label}>
  {#each messages as message, index (index)}
    <li>
      <button onpointerdown={() => (pressedId = message.messageId)} onclick={(event) => open(event, message.messageId)}>
        <MessageMark routingKey={message.routingKey} hollow={isHollow?.(message)} />
        <span class="mono">#{message.messageId}</span>
        <span class="key mono muted">{message.routingKey}</span>
        {#if message.redelivered}<span class="again" title={t('inspector.list.redelivered')}>↻</span>{/if}
      </button>
      {@render aside?.(message)}
    </li>
  {:else}
    <li class="empty muted">{empty}</li>
  {/each}
  {#if total > messages.length}
    <li class="muted">{t('inspector.list.more', { number: formatCount(total - messages.length) })}</li>
  {/if}
</ul>

<style>
  /* Its height is fixed, or the form below would jump as messages come and go. */
  ul {
    contain: strict;
    height: 116px;
    margin: 0;
    padding: 3px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--ground);
    font-size: 12px;
  }

  li {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: 24px;
    padding: 1px 5px;
    border-radius: 5px;
    white-space: nowrap;
  }

  li:has(button):hover {
    background: var(--sunken);
  }

  .empty {
    justify-content: center;
    height: 100%;
    text-align: center;
    white-space: normal;
  }

  button {
    display: flex;
    flex: 1;
    gap: 6px;
    align-items: center;
    align-self: stretch;
    min-width: 0;
  }

  .key {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
