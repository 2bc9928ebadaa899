<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import type { EventView } from '../../core';
  import { filterEvents } from '../../core/present/event-filter';
  import { ports } from '../real-clients/ports.svelte';
  import { run } from '../state/run.svelte';
  import { selection } from '../state/selection.svelte';
  import { t } from '../state/settings.svelte';
  import { showEvent } from '../state/show-event';
  import { clearFilters, drawer } from './drawer.svelte';
  import EventRow from './EventRow.svelte';
  import { rowAfterKey } from './list-keys';

  const ROW_PX = 22;

  let list: HTMLElement | undefined = $state();
  let heightPx = $state(0);
  /** How far it is scrolled up from the latest event. */
  let awayPx = $state(0);
  let activeId: number | undefined = $state();
  /** The events as they were when the user began to read them, so that rows do not run away. */
  let frozen: readonly EventView[] | undefined = $state.raw();

  const events = $derived(frozen ?? run.events);
  const hasSelection = $derived(selection.messageId !== undefined || selection.keys.length > 0);
  const rows = $derived(
    filterEvents(events, { ...drawer, about: drawer.selectionOnly && hasSelection ? selection : undefined }),
  );
  const endPx = $derived(Math.max(rows.length * ROW_PX - heightPx, 0));
  const topPx = $derived(Math.max(endPx - awayPx, 0));
  // Only the rows in sight are drawn.
  const first = $derived(Math.floor(topPx / ROW_PX));
  const shown = $derived(rows.slice(first, first + Math.ceil(heightPx / ROW_PX) + 1));

  function freeze(): void {
    frozen ??= run.events;
  }

  function follow(): void {
    frozen = undefined;
    activeId = undefined;
    list?.scrollTo({ top: 0 });
  }

  function onscroll(): void {
    awayPx = -(list?.scrollTop ?? 0);
    if (awayPx >= 1) freeze();
    else if (activeId === undefined) frozen = undefined;
  }

  function choose(event: EventView): void {
    activeId = event.id;
    showEvent(event);
  }

  function onkeydown(press: KeyboardEvent): void {
    const active = rows.findIndex(({ id }) => id === activeId);
    const at = active < 0 ? first + shown.length : active;
    const target = rowAfterKey(press.key, at, rows.length, Math.floor(heightPx / ROW_PX));
    if (target === undefined) return;
    press.preventDefault();
    if (press.key === 'End') follow();
    else moveTo(target);
  }

  function moveTo(index: number): void {
    const event = rows[index];
    if (!event) return;
    freeze();
    choose(event);
    list?.scrollTo({ top: Math.max(Math.min(topPx, index * ROW_PX), (index + 1) * ROW_PX - heightPx) - endPx });
  }
</script>

{#if rows.length > 0}
  <div
    class="list"
    role="listbox"
    tabindex="0"
    aria-label={t('drawer.events.title')}
    aria-activedescendant={shown.some(({ id }) => id === activeId) ? `event-${activeId}` : undefined}
    bind:this={list}
    bind:clientHeight={heightPx}
    onpointerdown={() => run.playing && freeze()}
    {onscroll}
    {onkeydown}
    {@attach () => {
      awayPx = 0;
    }}
  >
    <div role="none" style:height="{rows.length * ROW_PX}px" style:padding-top="{first * ROW_PX}px">
      {#each shown as event (event.id)}
        <EventRow {event} heightPx={ROW_PX} active={event.id === activeId} onclick={() => choose(event)} />
      {/each}
    </div>
  </div>
{:else if events.length > 0}
  <p class="empty muted">
    {t('drawer.events.noMatch', { number: events.length })}
    <button class="link" onclick={clearFilters}>{t('drawer.events.clear')}</button>
  </p>
{:else}
  <p class="empty muted">{t(ports.isOpen ? 'drawer.events.waiting' : 'drawer.events.empty')}</p>
{/if}
{#if frozen && (frozen !== run.events || awayPx > 0)}
  <button class="corner button small" onclick={follow}><ArrowDown size={13} />{t('drawer.events.latest')}</button>
{:else if run.sampled}
  <p class="corner chip muted">{t('drawer.events.sampled')}</p>
{/if}

<style>
  /* Reversed, it scrolls from the bottom, and so stays at the latest event with no script to move it. */
  .list {
    display: flex;
    flex-direction: column-reverse;
    height: 100%;
    border-top: 1px solid var(--line);
    overflow: hidden auto;
    overflow-anchor: none;
    outline-offset: -2px;
  }

  .list > div {
    flex: none;
    margin-bottom: auto;
  }

  .corner {
    position: absolute;
    right: 18px;
    bottom: 6px;
    box-shadow: var(--shadow);
    font-size: 12px;
  }
</style>
