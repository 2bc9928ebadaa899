<script lang="ts">
  import { PLUGINS, type Plugin, pluginsOf } from '../../../core';
  import { FLAG } from '../../../core/present/fields/field';
  import { workspace } from '../../state/workspace.svelte';
  import FieldInput from '../fields/FieldInput.svelte';

  const { plugin }: { plugin: Plugin } = $props();

  function save(isOn: unknown): undefined {
    workspace.document.edit((lab) => ({
      ...lab,
      plugins: PLUGINS.filter((each) => (each === plugin ? isOn : pluginsOf(lab).includes(each))),
    }));
  }
</script>

<FieldInput
  field={{ id: `plugin.${plugin}`, path: [], control: FLAG }}
  item={pluginsOf(workspace.lab).includes(plugin)}
  {save}
/>
