<script lang="ts">
  import { type ShownReplica, isCommitted, latestFitting, wordEntry } from '../../core/present/cluster/faces';
  import { colourOf } from '../../core/present/colours';
  import { quietButton } from '../canvas/focus';
  import { selection } from '../state/selection.svelte';
  import { t } from '../state/settings.svelte';

  interface Props {
    replica: ShownReplica;
    roomPx: number;
    size: keyof typeof SIZES;
    /** Only the messages of a selected queue are stops for the Tab key. */
    tabbable?: boolean;
  }

  const { replica, roomPx, size, tabbable = false }: Props = $props();

  /** The widths of a message's entry and of any other, the space after each, and the digits that fit. */
  const SIZES = { large: [25, 7, 3, 3], small: [19, 5, 2, 2], tiny: [7, 3, 2, 0] } as const;

  const [wide, narrow, space, digits] = $derived(SIZES[size]);
  const entries = $derived(latestFitting(replica.log ?? [], roomPx + space, wide + space, narrow + space));
</script>

<div class={size} style:gap="{space}px">
  {#each entries as entry (entry.index)}
    {const { messageId, routingKey = '' } = $derived(entry)}
    {const committed = $derived(isCommitted(replica, entry))}
    {#if messageId === undefined}
      <span class={{ committed }} style:width="{narrow}px" title={wordEntry(t, replica, entry)}></span>
    {:else}
      <button
        class={{ committed }}
        style:width="{wide}px"
        style:--colour={colourOf(routingKey)}
        tabindex={tabbable ? 0 : -1}
        title={wordEntry(t, replica, entry)}
        aria-label={wordEntry(t, replica, entry)}
        aria-pressed={selection.messageId === messageId}
        onpointerdown={() => selection.selectMessage(messageId)}
        onclick={() => selection.selectMessage(messageId)}
        {...quietButton}
      >
        {#if String(messageId).length <= digits}{messageId}{/if}
      </button>
    {/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    height: 24px;
    font-size: 11px;
    font-weight: 650;
    letter-spacing: -0.02em;
  }

  .small,
  .tiny {
    height: 14px;
    font-size: 10px;
  }

  span,
  button {
    position: relative;
    flex: none;
    height: 100%;
    border: 1.5px dashed var(--colour);
    border-radius: 5px;
    background: var(--surface);
    color: var(--colour);
    line-height: 1;
  }

  span {
    --colour: var(--line-strong);

    height: 62%;
  }

  span,
  .tiny button {
    border-style: solid;
    border-radius: 2px;
  }

  .committed {
    border-style: solid;
    background: var(--colour);
    color: var(--surface);
  }

  button:hover,
  [aria-pressed='true'] {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
</style>
