<script lang="ts">
  import { readText } from '../../core/present/fields/input';
  import TextInput from '../inspector/fields/TextInput.svelte';
  import { t } from '../state/settings.svelte';

  interface Props {
    label: string;
    ms: number;
    minMs?: number;
    maxMs: number;
    onchange: (ms: number) => void;
  }

  const { label, ms, minMs = 0, maxMs, onchange }: Props = $props();
  const id = $props.id();

  let invalid = $state(false);

  function take(text: string): void {
    const reading = readText(t, { kind: 'number', unit: 's' }, text);
    const typedMs = 'value' in reading ? Math.round(Number(reading.value) * 1000) : NaN;
    invalid = !(typedMs >= minMs && typedMs <= maxMs);
    if (!invalid && typedMs !== ms) onchange(typedMs);
  }
</script>

<div>
  <label class="visually-hidden" for={id}>{label}</label>
  <TextInput {id} text={String(ms / 1000)} numeric unit="s" {invalid} oncommit={take} />
</div>
{#if invalid}
  <p id="{id}-help" role="alert">{t('cluster.script.range', { min: minMs / 1000, max: maxMs / 1000 })}</p>
{/if}

<style>
  div {
    flex: none;
    width: 84px;
  }

  p {
    order: 1;
    width: 100%;
    color: var(--bad);
    font-size: 12px;
  }
</style>
