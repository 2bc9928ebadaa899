<script lang="ts">
  import { labSchema } from '../../../core';
  import { LAB_SECTION } from '../../../core/present/fields/broker';
  import { profileSection } from '../../../core/present/fields/profile';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { checked } from '../editing';
  import Form from '../fields/Form.svelte';
  import Nodes from './Nodes.svelte';
  import Policies from './Policies.svelte';
  import VhostBroker from './VhostBroker.svelte';

  const save = checked(labSchema, (lab) => {
    workspace.document.edit(() => lab);
    return undefined;
  });
</script>

<h2 class="heading">{t('inspector.lab.title')}</h2>
<p>{t('inspector.lab.hint')}</p>
<Form sections={[LAB_SECTION]} item={workspace.lab} {save} />
{#if workspace.mode === 'lab'}<Form sections={[profileSection(workspace.lab)]} item={workspace.lab} {save} />{/if}
<Nodes />
<Policies />
{#if workspace.mode === 'lab'}<VhostBroker />{/if}
