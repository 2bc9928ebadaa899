<script lang="ts">
  import FileInput from '@lucide/svelte/icons/file-input';
  import { notices } from '../state/notices.svelte';
  import { t } from '../state/settings.svelte';
  import { fileSystem } from './file-system';
  import { open } from './opening';
  import { attempt } from './trouble';

  let hovering = $state(false);

  /** Takes a drag that carries files, before the canvas sees it. */
  function claim(event: DragEvent): boolean {
    if (!event.dataTransfer?.types.includes('Files')) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  function drop(event: DragEvent): void {
    hovering = false;
    if (!claim(event)) return;
    const [file, another] = event.dataTransfer?.files ?? [];
    if (another) notices.show(t('files.dropOne'), 'error');
    else if (file) attempt(open(fileSystem.readDropped(file)));
  }
</script>

<svelte:window
  ondragovercapture={(event) => (hovering = claim(event))}
  ondragleavecapture={(event) => (hovering &&= event.relatedTarget !== null)}
  ondropcapture={drop}
/>

{#if hovering}
  <div role="status"><FileInput size={40} color="var(--accent)" />{t('files.drop')}</div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 70;
    inset: 12px;
    display: grid;
    gap: 12px;
    place-content: center;
    justify-items: center;
    border: 2px dashed var(--accent);
    border-radius: 14px;
    background: color-mix(in srgb, var(--accent-soft) 92%, transparent);
    font-size: 18px;
    font-weight: 600;
    pointer-events: none;
  }
</style>
