<script lang="ts">
  import type { SequenceRow } from '../../../core';
  import { wordClient } from '../../../core/present/phrase';
  import { drawRow, lanesOf } from '../../../core/present/sequence';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { rowAfterKey } from '../list-keys';
  import Details from './Details.svelte';
  import Row from './Row.svelte';

  const { rows, onread }: { rows: readonly SequenceRow[]; onread: () => void } = $props();

  let list: HTMLElement | undefined = $state();
  let chosen: SequenceRow | undefined = $state.raw();

  const DELIVERIES = ['basic.deliver', 'basic.consume', 'basic.get'];

  function isConsumer(client: string): boolean {
    const kind = workspace.lab.clients.find(({ name }) => name === client)?.kind;
    if (kind) return kind === 'consumer';
    return rows.some(
      (row) => 'frame' in row && row.frame.client === client && DELIVERIES.includes(row.frame.method ?? ''),
    );
  }

  const lanes = $derived(lanesOf(rows, isConsumer));

  function choose(row: SequenceRow): void {
    onread();
    chosen = row;
  }

  function onkeydown(press: KeyboardEvent): void {
    const active = rows.findIndex(({ order }) => order === chosen?.order);
    const target = rowAfterKey(press.key, active < 0 ? rows.length : active, rows.length);
    const row = target === undefined ? undefined : rows[target];
    if (!row) return;
    press.preventDefault();
    choose(row);
    list?.querySelector(`#sequence-${row.order}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="both">
  <div
    class="list"
    role="listbox"
    tabindex="0"
    aria-label={t('views.sequence.title')}
    aria-activedescendant={rows.some(({ order }) => order === chosen?.order) ? `sequence-${chosen?.order}` : undefined}
    bind:this={list}
    onscroll={() => (list?.scrollTop ?? 0) < -1 && onread()}
    {onkeydown}
  >
    <div class="sheet" role="none" style:--lanes={lanes.length}>
      <div class="heads" aria-hidden="true">
        {#each lanes as { kind, name } (kind + name)}
          <div><span class={kind} title={name}>{kind === 'client' ? wordClient(name) : name}</span></div>
        {/each}
      </div>
      {#each rows as row (row.order)}
        <Row row={drawRow(t, row, lanes)} active={row.order === chosen?.order} onclick={() => choose(row)} />
      {/each}
    </div>
  </div>
  {#if chosen}
    <Details
      row={chosen}
      onclose={() => {
        chosen = undefined;
        list?.focus();
      }}
    />
  {/if}
</div>

<style>
  .both {
    display: flex;
    height: 100%;
  }

  /* Reversed, it scrolls from the bottom, and so stays at the latest row with no script to move it. */
  .list {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-width: 0;
    overflow: auto;
    overflow-anchor: none;
    outline-offset: -2px;
    scroll-padding-top: 30px;
  }

  .sheet {
    --gutter: 80px;
    --lane: calc(100% / var(--lanes));

    flex: none;
    min-width: calc(var(--gutter) + var(--lanes) * 140px);
    margin-bottom: auto;
    padding-bottom: 4px;
  }

  .heads {
    position: sticky;
    z-index: 1;
    top: 0;
    display: flex;
    padding: 4px 0 2px var(--gutter);
    background: var(--surface);
  }

  .heads div {
    display: flex;
    flex: 1;
    justify-content: center;
    min-width: 0;
    padding: 0 4px;
  }

  span {
    padding: 1px 10px;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 11px;
    font-size: 12px;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .node {
    border-radius: 3px;
    background: var(--sunken);
  }
</style>
