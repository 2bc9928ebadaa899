<script lang="ts">
  import type { FileState, LabFile } from '../../core/present/bridge';
  import { onHostEvent } from '../host/calls';
  import { notices } from '../state/notices.svelte';
  import { t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { current } from './current.svelte';
  import { openPath } from './opening';
  import { attempt } from './trouble';

  /** The file that another program has changed. A save or an opening makes `current.file` another object. */
  let changed: LabFile | undefined = $state.raw();
  /** The host repeats itself, and the user need answer each change only once. */
  let known: { file: LabFile; stamp?: string } | undefined;

  function follow(state: FileState): void {
    const { file } = current;
    if (file?.path !== state.path || file.stamp === undefined) return;
    if (known?.file === file && known.stamp === state.stamp) return;
    known = { file, stamp: state.stamp };
    changed = state.stamp === undefined || state.stamp === file.stamp ? undefined : file;
    if (state.stamp !== undefined) return;
    workspace.userDocument.markSaved(undefined);
    notices.show(t('files.gone', { name: file.name }), 'error');
  }

  function keep(): void {
    // No file holds this lab any more.
    workspace.userDocument.markSaved(undefined);
    changed = undefined;
  }

  $effect(() =>
    onHostEvent((event) => {
      if (event.type === 'file') follow(event.state);
    }),
  );
</script>

{#if changed && changed === current.file && workspace.mode === 'lab'}
  {const { name, path } = $derived(changed)}
  <div role="alert">
    <p><strong>{t('files.changed.title', { name })}</strong> <span>{t('files.changed.showing')}</span></p>
    <button class="button" onclick={keep}>{t('files.changed.keep')}</button>
    <button class="button primary" onclick={() => attempt(openPath(path))}>{t('files.changed.reopen')}</button>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
    justify-content: center;
    padding: 8px 16px;
    border-bottom: 1px solid var(--line);
    background: var(--warn-soft);
    overflow-wrap: anywhere;
  }

  span {
    margin: 0 8px;
  }
</style>
