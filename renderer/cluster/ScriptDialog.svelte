<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { ScriptedFault } from '../../core';
  import { nextScripted } from '../../core/present/cluster/faults';
  import Dialog from '../parts/Dialog.svelte';
  import { run } from '../state/run.svelte';
  import { t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import ScriptRow from './ScriptRow.svelte';

  const { onclose }: { onclose: () => void } = $props();

  let adder: HTMLElement | undefined = $state();

  const { faults } = $derived(workspace.lab);
  const isPast = ({ atMs }: ScriptedFault): boolean => atMs <= run.nowMs;
  const save = (changed: ScriptedFault[]): void => workspace.document.edit((lab) => ({ ...lab, faults: changed }));

  function replace(index: number, changed: ScriptedFault | undefined): void {
    // The button that has the focus is about to go.
    if (!changed) adder?.focus();
    save(faults.toSpliced(index, 1, ...(changed ? [changed] : [])));
  }

  function replay(): void {
    run.send({ type: 'restart' });
    run.send({ type: 'play' });
    onclose();
  }
</script>

<Dialog title={t('cluster.script.title')} widthPx={620} {onclose}>
  <p class="muted">{t('cluster.script.text')}</p>
  {#each faults as scripted, index (index)}
    <ScriptRow
      {scripted}
      number={index + 1}
      isPast={isPast(scripted)}
      onchange={(changed) => replace(index, changed)}
    />
  {:else}
    <p>{t('cluster.script.empty')}</p>
  {/each}
  {#if faults.some(isPast)}<p class="muted">{t('cluster.script.past')}</p>{/if}
  {#snippet buttons()}
    <button
      class="button add"
      bind:this={adder}
      onclick={() => save([...faults, nextScripted(workspace.lab, run.nowMs)])}
    >
      <Plus size={14} />{t('cluster.script.add')}
    </button>
    <button class="button" disabled={faults.length === 0} onclick={replay}>{t('cluster.script.replay')}</button>
    <button class="button primary" onclick={onclose}>{t('cluster.script.done')}</button>
  {/snippet}
</Dialog>

<style>
  .add {
    margin-right: auto;
  }
</style>
