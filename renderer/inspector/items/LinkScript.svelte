<script lang="ts">
  import { z } from 'zod';
  import { type ScriptedFault, scriptedFaultSchema } from '../../../core';
  import { linkScriptForm } from '../../../core/present/fields/relays';
  import { workspace } from '../../state/workspace.svelte';
  import { saveEdit } from '../editing';
  import Form from '../fields/Form.svelte';

  const { client }: { client: string } = $props();

  const isOwn = ({ fault }: ScriptedFault): boolean => fault.type === 'client-link' && fault.client === client;

  const own = $derived(workspace.lab.faults.filter(isOwn));

  const save = saveEdit(z.array(scriptedFaultSchema), (lab, changed) => ({
    ...lab,
    faults: [...lab.faults.filter((each) => !isOwn(each)), ...changed],
  }));
</script>

<Form sections={[linkScriptForm(client, own)]} item={own} {save} />
