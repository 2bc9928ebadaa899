<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Field, ListField } from '../../../core/present/fields/field';
  import { isSet, valueAt, withValue } from '../../../core/present/fields/paths';
  import { t } from '../../state/settings.svelte';
  import type { Save } from '../editing';
  import Fold from '../Fold.svelte';
  import Entry from './Entry.svelte';
  import FieldInput from './FieldInput.svelte';
  import Labelled from './Labelled.svelte';

  const { field, item, save }: { field: ListField; item: unknown; save: Save } = $props();
  const id = $props.id();

  let group: HTMLElement | undefined = $state();

  const entries = $derived(valueAt(item, field.path) as unknown[]);

  const within = (index: number, inner: Field): Field => ({ ...inner, path: [...field.path, index, ...inner.path] });

  function remove(index: number): void {
    // The button that has the focus is about to go.
    group?.focus();
    save(withValue(item, [...field.path, index], undefined));
  }
</script>

<Labelled {field} {id}>
  <div
    class="list"
    role="group"
    tabindex="-1"
    bind:this={group}
    aria-labelledby="{id}-label"
    aria-describedby="{id}-help"
  >
    {#each entries as entry, index (index)}
      <Entry name="{t(`fields.${field.id}.label`)} {index + 1}" onremove={() => remove(index)}>
        <div class={['inner', { weighted: field.fields[1]?.control.kind === 'number' }]}>
          {#each field.fields as inner (inner.id)}
            <FieldInput field={within(index, inner)} {item} {save} terse />
          {/each}
        </div>
        {#if field.more}
          <Fold title={t('inspector.more')} open={false} marked={field.more.some((inner) => isSet(entry, inner))} minor>
            {#each field.more as inner (inner.id)}<FieldInput field={within(index, inner)} {item} {save} />{/each}
          </Fold>
        {/if}
      </Entry>
    {/each}
    <button
      class="button small"
      disabled={field.blank === undefined}
      onclick={() => save(withValue(item, field.path, [...entries, field.blank]))}
    >
      <Plus size={13} />{t(field.add)}
    </button>
  </div>
</Labelled>

<style>
  .list,
  .inner {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .inner {
    gap: 0 4px;
  }

  /* An error needs the whole width. */
  .weighted:not(:has(:global([role='alert']))) {
    grid-template-columns: minmax(0, 1fr) 54px;
  }

  button {
    justify-self: start;
  }
</style>
