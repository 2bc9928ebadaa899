<script lang="ts">
  import { limitsKey, putVhostLimits, tableSchema, vhostLimitsOf } from '../../../core';
  import { VHOST_LIMIT_FIELDS } from '../../../core/present/fields/access';
  import { run } from '../../state/run.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import Absence from '../Absence.svelte';
  import { saveEdit } from '../editing';
  import FieldInput from '../fields/FieldInput.svelte';
  import Fold from '../Fold.svelte';

  const { vhost } = $derived(workspace);
  const limits = $derived(
    vhostLimitsOf(workspace.lab.definitions).findLast((each) => each.vhost === vhost)?.value ?? {},
  );

  const save = saveEdit(tableSchema, (lab, changed) => putVhostLimits(lab, vhost, changed));
</script>

<Fold title={t('access.limits')} open={Object.keys(limits).length > 0}>
  {#if run.topology.absent[limitsKey(vhost)]}<Absence key={limitsKey(vhost)} />{/if}
  {#each VHOST_LIMIT_FIELDS as field (field.id)}<FieldInput {field} item={limits} {save} />{/each}
</Fold>
