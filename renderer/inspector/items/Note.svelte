<script lang="ts">
  import { z } from 'zod';
  import { type Note, writeNote } from '../../../core';
  import { t } from '../../state/settings.svelte';
  import { saveEdit } from '../editing';
  import FieldInput from '../fields/FieldInput.svelte';
  import Header from '../Header.svelte';

  const { note }: { note: Note } = $props();

  const save = saveEdit(z.string(), (lab, text) => writeNote(lab, note.id, text));
</script>

<Header kind={t('inspector.kind.note')} deletable />
<FieldInput field={{ id: 'note', path: [], control: { kind: 'text', multiline: true } }} item={note.text} {save} />
