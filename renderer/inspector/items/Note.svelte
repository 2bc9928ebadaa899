<script lang="ts">
  import { z } from 'zod';
  import { type Note, writeNote } from '../../../core';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { checked } from '../editing';
  import FieldInput from '../fields/FieldInput.svelte';
  import Header from '../Header.svelte';

  const { note }: { note: Note } = $props();

  const save = checked(z.string(), (text) => {
    workspace.document.edit((lab) => writeNote(lab, note.id, text));
    return undefined;
  });
</script>

<Header kind={t('inspector.kind.note')} deletable />
<FieldInput field={{ id: 'note', path: [], control: { kind: 'text', multiline: true } }} item={note.text} {save} />
