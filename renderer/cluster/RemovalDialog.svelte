<script lang="ts">
  import Dialog from '../parts/Dialog.svelte';
  import { t } from '../state/settings.svelte';
  import type { Removal } from './removal.svelte';

  const { asked, onclose }: { asked: Removal; onclose: () => void } = $props();

  const { stranded } = $derived(asked);

  function remove(): void {
    asked.goAhead();
    onclose();
  }
</script>

<Dialog title={t('cluster.removal.title')} {onclose}>
  <p>{t('cluster.removal.text', { count: stranded.length, name: stranded[0] ?? '' })}</p>
  <p class="muted">{t('cluster.removal.cure')}</p>
  {#snippet buttons()}
    <button class="button" onclick={onclose}>{t('cluster.cut.cancel')}</button>
    <button class="button primary" onclick={remove}>{t('cluster.removal.confirm')}</button>
  {/snippet}
</Dialog>
