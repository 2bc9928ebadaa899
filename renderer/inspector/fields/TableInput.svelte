<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { FieldTable } from '../../../core';
  import type { Reading } from '../../../core/present/fields/input';
  import { withValue } from '../../../core/present/fields/paths';
  import { type Row, rowOf, withRow } from '../../../core/present/fields/table';
  import { t } from '../../state/settings.svelte';
  import TableRow from './TableRow.svelte';

  interface Props {
    id: string;
    table: FieldTable;
    except?: readonly string[];
    /** Gives the problem, if the table is refused. */
    onchange: (table: Reading) => string | undefined;
  }

  const { id, table, except = [], onchange }: Props = $props();

  let adding = $state(false);
  let addButton: HTMLElement | undefined = $state();

  const pairs = $derived(Object.entries(table).filter(([name]) => !except.includes(name)));

  function stopAdding(): void {
    adding = false;
    addButton?.focus();
  }

  function add(row: Row): string | undefined {
    const problem = onchange(withRow(t, table, row));
    if (!problem) stopAdding();
    return problem;
  }

  function remove(name: string): void {
    addButton?.focus();
    onchange({ value: withValue(table, [name], undefined) });
  }
</script>

<div role="group" aria-labelledby="{id}-label" aria-describedby="{id}-help">
  {#each pairs as [name, value], index (index)}
    <TableRow
      row={rowOf(name, value)}
      oncommit={(row) => onchange(withRow(t, table, row, name))}
      onremove={() => remove(name)}
    />
  {/each}
  {#if adding}<TableRow oncommit={add} onremove={stopAdding} />{/if}
  <button class="button small" bind:this={addButton} onclick={() => (adding = true)}>
    <Plus size={13} />{t('inspector.table.add')}
  </button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  button {
    justify-self: start;
  }
</style>
