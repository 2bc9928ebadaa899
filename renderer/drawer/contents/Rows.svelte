<script lang="ts">
  import type { LiveQueue } from '../../../core';
  import { COLUMNS, cellsOf } from '../../../core/present/contents';
  import { scrolling } from '../../../core/present/scrolling';
  import MessageMark from '../../parts/MessageMark.svelte';
  import { watch } from '../../state/questions.svelte';
  import { run } from '../../state/run.svelte';
  import { selection } from '../../state/selection.svelte';
  import { t } from '../../state/settings.svelte';
  import { rowAfterKey } from '../list-keys';

  const ROW_PX = 22;
  const MAX_ROWS = 200;

  const { vhost, queue, total }: { vhost: string; queue: LiveQueue; total: number } = $props();

  let list: HTMLElement | undefined = $state();
  let heightPx = $state(0);
  let topPx = $state(0);
  /** The place in the list that the keyboard is at. */
  let active: number | undefined = $state();

  const scroll = $derived(scrolling(total, ROW_PX, heightPx - ROW_PX));
  const first = $derived(scroll.firstRowAt(topPx));
  const shown = watch('queueWindow', () => ({
    vhost,
    queue: queue.name,
    from: first,
    count: Math.min(scroll.pageRows, MAX_ROWS),
  }));
  const from = $derived(shown.answer?.from ?? 0);
  const rows = $derived(shown.answer?.rows ?? []);

  function open(place: number): void {
    const row = rows[place - from];
    active = place;
    if (row) selection.selectMessage(row.messageId);
  }

  function onkeydown(press: KeyboardEvent): void {
    const { pageRows } = scroll;
    const target = rowAfterKey(press.key, active ?? first - 1, total, pageRows);
    if (target === undefined) return;
    press.preventDefault();
    active = target;
    if (press.key === 'Enter') open(active);
    list?.scrollTo({ top: scroll.topOf(Math.max(Math.min(first, active), active - pageRows + 1)) });
  }
</script>

<div
  class="list"
  role="grid"
  tabindex="0"
  aria-label={t('views.contents.of', { queue: queue.name })}
  aria-rowcount={total + 1}
  aria-activedescendant={active !== undefined && rows[active - from] ? `queued-${active}` : undefined}
  bind:this={list}
  bind:clientHeight={heightPx}
  onscroll={() => (topPx = list?.scrollTop ?? 0)}
  {onkeydown}
>
  <div role="none" style:height="{scroll.spacePx + ROW_PX}px">
    <div role="rowgroup" class="page" style:height="{heightPx}px" style:--row="{ROW_PX}px">
      <div role="row" class="muted" aria-rowindex="1">
        {#each COLUMNS as column (column)}
          {const name = $derived(column === 'place' && queue.type === 'stream' ? 'offset' : column)}
          <span role="columnheader" class={column} title={t(`views.contents.help.${name}`)}>
            {t(`views.contents.column.${name}`)}
          </span>
        {/each}
      </div>
      {#each rows as row, index (index)}
        {const place = $derived(from + index)}
        {const cells = $derived(cellsOf(t, queue, row, place - (shown.answer?.unackedCount ?? 0), run.nowMs))}
        <!-- The list has the focus and takes the keys. -->
        <div
          id="queued-{place}"
          role="row"
          tabindex="-1"
          class={['message', { active: place === active }]}
          aria-rowindex={place + 2}
          aria-selected={row.messageId === selection.messageId}
          onpointerdown={() => open(place)}
        >
          {#each COLUMNS as column (column)}
            <span role="gridcell" class={[column, 'mono']} title={cells[column]}>
              {#if column === 'message'}
                <MessageMark routingKey={row.routingKey} hollow={row.unacked} />
              {/if}
              {cells[column]}
            </span>
          {/each}
        </div>
      {/each}
      {#if total === 0}<p class="muted">{t('views.contents.empty')}</p>{/if}
    </div>
  </div>
</div>

<style>
  .list {
    height: 100%;
    overflow: hidden auto;
    outline-offset: -2px;
    font-size: 12px;
  }

  .page {
    position: sticky;
    top: 0;
    overflow: hidden;
  }

  [role='row'] {
    display: grid;
    grid-template-columns: 74px 92px minmax(0, 1fr) 68px 88px 56px 104px minmax(0, 1.2fr);
    gap: 8px;
    align-items: center;
    height: var(--row);
    padding: 0 14px;
    outline: none;
  }

  div.message {
    cursor: pointer;
  }

  div.message:hover {
    background: var(--ground);
  }

  div.message[aria-selected='true'] {
    background: var(--accent-soft);
  }

  .list:focus-within .active {
    box-shadow: inset 3px 0 var(--accent);
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .place,
  .waited,
  .ttl,
  .priority,
  .deliveries {
    padding-right: 8px;
    text-align: right;
  }

  p {
    padding: 8px 14px;
    font-size: 13px;
  }
</style>
