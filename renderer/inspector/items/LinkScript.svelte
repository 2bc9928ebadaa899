<script lang="ts">
  import { z } from 'zod';
  import { type ScriptedFault, scriptedFaultSchema } from '../../../core';
  import { linkScriptForm } from '../../../core/present/fields/relays';
  import { workspace } from '../../state/workspace.svelte';
  import { checked } from '../editing';
  import Form from '../fields/Form.svelte';

  const { client }: { client: string } = $props();

  const isOwn = ({ fault }: ScriptedFault): boolean => fault.type === 'client-link' && fault.client === client;

  const own = $derived(workspace.lab.faults.filter(isOwn));

  const save = checked(z.array(scriptedFaultSchema), (changed) => {
    workspace.document.edit((lab) => ({ ...lab, faults: [...lab.faults.filter((each) => !isOwn(each)), ...changed] }));
    return undefined;
  });
</script>

<Form sections={[linkScriptForm(client, own)]} item={own} {save} />
