<script lang="ts">
  import type { Section } from '../../../core/present/fields/field';
  import { isSet } from '../../../core/present/fields/paths';
  import { t } from '../../state/settings.svelte';
  import type { Save } from '../editing';
  import Fold from '../Fold.svelte';
  import FieldInput from './FieldInput.svelte';
  import ListInput from './ListInput.svelte';

  const { sections, item, save }: { sections: readonly Section[]; item: unknown; save: Save } = $props();
</script>

{#each sections as { title, folded, fields } (title)}
  <Fold title={t(title)} open={!folded || fields.some((field) => isSet(item, field))}>
    {#each fields as field (field.path.join('/'))}
      {#if 'control' in field}<FieldInput {field} {item} {save} />{:else}<ListInput {field} {item} {save} />{/if}
    {/each}
  </Fold>
{/each}
