<script lang="ts">
  import type { FieldTable } from '../../../core';
  import type { Choice, Field } from '../../../core/present/fields/field';
  import { type Reading, problemWith, readText, writeText } from '../../../core/present/fields/input';
  import { valueAt, withValue } from '../../../core/present/fields/paths';
  import { formatDuration } from '../../../core/present/units';
  import { t } from '../../state/settings.svelte';
  import type { Save } from '../editing';
  import Labelled from './Labelled.svelte';
  import TableInput from './TableInput.svelte';
  import TextInput from './TextInput.svelte';

  interface Props {
    field: Field;
    item: unknown;
    save: Save;
    terse?: boolean;
  }

  const { field, item, save, terse }: Props = $props();
  const id = $props.id();

  const control = $derived(field.control);
  const value = $derived(valueAt(item, field.path));
  const unit = $derived(control.kind === 'number' ? control.unit : undefined);
  const unitHint = $derived(unit === 'ms' && Number(value) >= 1000 ? `ms = ${formatDuration(Number(value))}` : unit);

  /** It lasts until the value changes, by whatever means. */
  let refusal: { of: unknown; problem: string | undefined } | undefined = $state.raw();
  const problem = $derived(refusal?.of === value ? refusal?.problem : undefined);

  function attempt(reading: Reading): string | undefined {
    if ('problem' in reading) return reading.problem;
    if (JSON.stringify(reading.value) === JSON.stringify(value)) return undefined;
    const own = field.schema && reading.value !== undefined ? problemWith(t, field.schema, reading.value) : undefined;
    return own ?? save(withValue(item, field.path, reading.value), unit);
  }

  function take(reading: Reading): void {
    refusal = { of: value, problem: attempt(reading) };
  }

  /** A value that is not on offer, as a file may hold, is listed too. */
  const withCurrent = (choices: readonly Choice[]): readonly Choice[] =>
    choices.some((choice) => choice.value === value) ? choices : [...choices, { value }];
</script>

{#if control.kind === 'flag'}
  <Labelled {field} {id} {problem} {terse}>
    {#snippet before()}
      <input
        {id}
        type="checkbox"
        aria-describedby="{id}-help"
        bind:checked={
          () => Boolean(value), (on) => take({ value: 'on' in control ? (on ? control.on : undefined) : on })
        }
      />
    {/snippet}
  </Labelled>
{:else}
  <Labelled {field} {id} {problem} {terse}>
    {#if control.kind === 'choice'}
      {const choices = $derived(withCurrent(control.choices))}
      <select
        {id}
        aria-describedby="{id}-help"
        bind:value={
          () => choices.findIndex((choice) => choice.value === value), (index) => take({ value: choices[index]?.value })
        }
      >
        {#each choices as choice, index (index)}
          <option value={index}>
            {choice.label ? t(choice.label) : (choice.text ?? writeText({ kind: 'text' }, choice.value))}
          </option>
        {/each}
      </select>
    {:else if control.kind === 'table'}
      <TableInput {id} table={(value ?? {}) as FieldTable} except={control.except} onchange={attempt} />
    {:else}
      <TextInput
        {id}
        text={writeText(control, value)}
        multiline={control.kind === 'text' && control.multiline}
        numeric={control.kind === 'number'}
        unit={unitHint}
        invalid={problem !== undefined}
        oncommit={(text) => take(text === writeText(control, value) ? { value } : readText(t, control, text))}
      />
    {/if}
  </Labelled>
{/if}

<style>
  input {
    margin: 0;
  }
</style>
