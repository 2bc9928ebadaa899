<script lang="ts">
  import { host } from '../host';
  import { call } from '../host/calls';
  import { workspace } from '../state/workspace.svelte';
  import { current } from './current.svelte';
  import DesktopFrame from './DesktopFrame.svelte';
  import { dialogs } from './dialogs.svelte';
  import { keepDraft } from './draft.svelte';
  import DropTarget from './DropTarget.svelte';
  import FileDialog from './FileDialog.svelte';
  import { commitTyping } from './saving';
  import { showStandingTrouble } from './trouble';

  const keepDraftNow = keepDraft();
  const mark = $derived(workspace.userDocument.dirty ? '• ' : '');

  $effect(() => {
    const place = { mode: workspace.mode, file: current.file };
    call('remember', place).then((recent) => (current.recent = recent), showStandingTrouble);
  });

  function askBeforeLeaving(event: BeforeUnloadEvent): void {
    commitTyping();
    if (!workspace.userDocument.dirty) return;
    keepDraftNow();
    event.preventDefault();
  }
</script>

<svelte:head><title>{workspace.mode === 'lab' ? `${mark}${current.name} – Warren` : 'Warren'}</title></svelte:head>
<svelte:window onbeforeunload={host.hasNativeMenus ? undefined : askBeforeLeaving} />

{#if host.hasNativeMenus}<DesktopFrame />{/if}
<DropTarget />
{#each dialogs.shown ? [dialogs.shown] : [] as dialog (dialog)}
  <FileDialog {dialog} onclose={() => dialogs.close(dialog)} />
{/each}
