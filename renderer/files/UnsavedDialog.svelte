<script lang="ts">
  import type { SaveChoice } from '../../core/present/bridge';
  import Dialog from '../parts/Dialog.svelte';
  import { t } from '../state/settings.svelte';

  const { name, onanswer }: { name: string; onanswer: (choice: SaveChoice) => void } = $props();

  /** The first has the focus, and is drawn on the right. */
  const CHOICES = ['save', 'cancel', 'discard'] as const;
</script>

<Dialog title={t('files.unsaved.title', { name })} onclose={() => onanswer('cancel')}>
  <p class="muted">{t('files.unsaved.detail')}</p>
  <div>
    {#each CHOICES as choice (choice)}
      <button class={['button', { primary: choice === 'save' }]} onclick={() => onanswer(choice)}>
        {t(`files.unsaved.${choice}`)}
      </button>
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: flex;
    flex-direction: row-reverse;
    gap: 8px;
    padding-top: 4px;
  }

  button:last-child {
    margin-right: auto;
  }
</style>
