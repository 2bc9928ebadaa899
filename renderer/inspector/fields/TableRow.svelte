<script lang="ts">
  import { type Row, VALUE_TYPES } from '../../../core/present/fields/table';
  import { t } from '../../state/settings.svelte';
  import Entry from './Entry.svelte';

  interface Props {
    /** None for a row that is being added, which counts only once it is confirmed. */
    row?: Row;
    /** Gives the problem, if the row is refused. */
    oncommit: (row: Row) => string | undefined;
    onremove: () => void;
  }

  const { row, oncommit, onremove }: Props = $props();

  // As text, so that the typing is replaced only when the row really changes.
  const saved = $derived(JSON.stringify(row ?? { name: '', type: 'string', text: '' }));
  let typed = $derived(JSON.parse(saved) as Row);
  let refusal: { of: Row; problem: string | undefined } | undefined = $state.raw();
  const problem = $derived(refusal?.of === typed ? refusal.problem : undefined);

  function commit(): void {
    if (!row || JSON.stringify(typed) !== saved) refusal = { of: typed, problem: oncommit(typed) };
  }

  function leave(): void {
    if (row) commit();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Escape') typed = JSON.parse(saved) as Row;
    if (event.key !== 'Enter') return;
    // The focus may move to a button, which must not take the same key press.
    event.preventDefault();
    commit();
  }

  const shared = $derived({
    class: 'mono',
    spellcheck: false,
    'aria-invalid': Boolean(problem),
    onblur: leave,
    onkeydown,
  });
</script>

<Entry name={row?.name ?? t('inspector.table.name')} {onremove}>
  <input
    {...shared}
    aria-label={t('inspector.table.name')}
    placeholder={t('inspector.table.name')}
    bind:value={() => typed.name, (name) => (typed = { ...typed, name })}
    {@attach (input) => {
      if (!row) input.focus();
    }}
  />
  <div class="pair">
    <select
      aria-label={t('inspector.table.type')}
      bind:value={
        () => typed.type,
        (type) => {
          typed = { ...typed, type };
          leave();
        }
      }
    >
      {#each VALUE_TYPES as type (type)}<option value={type}>{type}</option>{/each}
    </select>
    <input
      {...shared}
      aria-label={t('inspector.table.value')}
      placeholder={t('inspector.table.value')}
      disabled={typed.type === 'void'}
      bind:value={() => typed.text, (text) => (typed = { ...typed, text })}
    />
  </div>
  {#if problem}<p role="alert">{problem}</p>{/if}
  {#if !row}<button class="button small primary" onclick={commit}>{t('inspector.table.confirm')}</button>{/if}
</Entry>

<style>
  .pair {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px;
  }

  p {
    color: var(--bad);
    font-size: 12px;
  }

  button {
    justify-self: start;
  }
</style>
