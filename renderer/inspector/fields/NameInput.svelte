<script lang="ts">
  import { type ItemKey, refOf, renameItem } from '../../../core';
  import { TEXT } from '../../../core/present/fields/field';
  import { workspace } from '../../state/workspace.svelte';
  import { rekey } from '../editing';
  import FieldInput from './FieldInput.svelte';

  /** `name` is for an item whose key holds more than that. */
  const { key, name }: { key: ItemKey; name?: string } = $props();

  const ref = $derived(refOf(key));
  const isDeclared = $derived(ref?.kind === 'queue' || ref?.kind === 'exchange');
</script>

<FieldInput
  field={{ id: isDeclared ? 'declaredName' : 'name', path: [], control: TEXT }}
  item={name ?? ref?.name}
  save={(typed) => rekey(key, renameItem(workspace.lab, key, String(typed).trim()))}
/>
