<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import {
    type Fault,
    MAX_DURATION_MS,
    MAX_LINK_DELAY_MS,
    type ScriptedFault,
    nodeNamesOf,
    targetsOf,
  } from '../../core';
  import { FAULT_KINDS, kindOf, withKind } from '../../core/present/cluster/faults';
  import { t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import NodePicker from './NodePicker.svelte';
  import Seconds from './Seconds.svelte';

  interface Props {
    scripted: ScriptedFault;
    number: number;
    isPast: boolean;
    /** With nothing, it is removed. */
    onchange: (changed?: ScriptedFault) => void;
  }

  const { scripted, number, isPast, onchange }: Props = $props();

  const { atMs, fault } = $derived(scripted);
  const { lab } = $derived(workspace);
  const kinds = $derived(
    FAULT_KINDS.filter((kind) => lab.clients.length > 0 || !kind.endsWith('-link') || kind === kindOf(fault)),
  );
  const targets = $derived([
    ...new Set([...('client' in fault ? lab.clients.map(({ name }) => name) : nodeNamesOf(lab)), ...targetsOf(fault)]),
  ]);

  const become = (changed: Fault): void => onchange({ atMs, fault: changed });

  function aim(target: string | undefined = ''): void {
    if ('client' in fault) become({ ...fault, client: target });
    else if ('node' in fault) become({ ...fault, node: target });
  }
</script>

<div class={['row', { isPast }]} role="group" aria-label={t('cluster.script.entry', { number })}>
  <div class="fields">
    <Seconds
      label={t('cluster.script.at')}
      ms={atMs}
      maxMs={MAX_DURATION_MS}
      onchange={(ms) => onchange({ atMs: ms, fault })}
    />
    <select
      aria-label={t('cluster.script.kind')}
      bind:value={() => kindOf(fault), (kind) => become(withKind(fault, kind, lab))}
    >
      {#each kinds as kind (kind)}<option value={kind}>{t(`cluster.fault.${kind}.short`)}</option>{/each}
    </select>
    {#if fault.type === 'partition'}
      <NodePicker
        label={t('cluster.script.target')}
        chosen={fault.nodes}
        needsOne
        onchange={(nodes) => become({ type: 'partition', nodes })}
      />
    {:else if fault.type !== 'heal'}
      <select aria-label={t('cluster.script.target')} bind:value={() => targetsOf(fault)[0], aim}>
        {#each targets as target (target)}<option>{target}</option>{/each}
      </select>
    {/if}
    {#if fault.type === 'client-link' && kindOf(fault) === 'slow-link'}
      <Seconds
        label={t('cluster.script.delay')}
        ms={fault.delayMs ?? 0}
        minMs={1}
        maxMs={MAX_LINK_DELAY_MS}
        onchange={(delayMs) => become({ ...fault, delayMs })}
      />
    {/if}
  </div>
  <button class="button quiet icon" aria-label={t('cluster.script.remove', { number })} onclick={() => onchange()}>
    <X size={15} />
  </button>
</div>

<style>
  .row,
  .fields {
    display: flex;
    gap: 6px;
  }

  .fields {
    flex: 1;
    flex-wrap: wrap;
  }

  .isPast:not(:hover, :focus-within) {
    opacity: 0.6;
  }

  select {
    width: 164px;
  }
</style>
