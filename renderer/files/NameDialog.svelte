<script lang="ts">
  import { fileNameFor } from '../../core/present/file-names';
  import Dialog from '../parts/Dialog.svelte';
  import { t } from '../state/settings.svelte';

  const { suggested, onanswer }: { suggested: string; onanswer: (name: string | undefined) => void } = $props();
  const id = $props.id();

  let name = $derived(suggested);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onanswer(fileNameFor(name, 'lab'));
  }
</script>

<Dialog title={t('files.saveAs.title')} onclose={() => onanswer(undefined)}>
  <form {id} onsubmit={submit}>
    <label for="{id}-name">{t('files.saveAs.name')}</label>
    <input id="{id}-name" bind:value={name} onfocus={(event) => event.currentTarget.select()} spellcheck="false" />
    <p class="muted">{t('files.saveAs.hint')}</p>
  </form>
  {#snippet buttons()}
    <button class="button" onclick={() => onanswer(undefined)}>{t('files.cancel')}</button>
    <button class="button primary" form={id} disabled={name.trim() === ''}>{t('files.actions.save')}</button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    gap: 6px;
  }
</style>
