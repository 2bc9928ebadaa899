<script lang="ts">
  import { wouldCut } from '../../core/present/cluster/faults';
  import Dialog from '../parts/Dialog.svelte';
  import { run } from '../state/run.svelte';
  import { t } from '../state/settings.svelte';
  import NodePicker from './NodePicker.svelte';

  const { onclose }: { onclose: () => void } = $props();

  let chosen: string[] = $state.raw([]);

  function cut(): void {
    run.input({ type: 'partition', nodes: chosen });
    onclose();
  }
</script>

<Dialog title={t('cluster.cut.title')} {onclose}>
  <p class="muted">{t('cluster.cut.text')}</p>
  <NodePicker label={t('cluster.node.list')} {chosen} onchange={(nodes) => (chosen = nodes)} />
  {#snippet buttons()}
    <button class="button" onclick={onclose}>{t('cluster.cut.cancel')}</button>
    <button class="button primary" disabled={!wouldCut(chosen, run.nodes)} onclick={cut}>
      {t('cluster.cut.confirm')}
    </button>
  {/snippet}
</Dialog>
