<script lang="ts">
  import { type ItemKey, refOf, renameItem } from '../../../core';
  import { TEXT } from '../../../core/present/fields/field';
  import { workspace } from '../../state/workspace.svelte';
  import { rekey } from '../editing';
  import FieldInput from './FieldInput.svelte';

  const { key }: { key: ItemKey } = $props();

  const ref = $derived(refOf(key));
  const isDeclared = $derived(ref?.kind === 'queue' || ref?.kind === 'exchange');
</script>

<FieldInput
  field={{ id: isDeclared ? 'declaredName' : 'name', path: [], control: TEXT }}
  item={ref?.name}
  save={(name) => rekey(key, renameItem(workspace.lab, key, String(name).trim()))}
/>
