<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { t } from '../../state/settings.svelte';

  interface Props {
    name: string;
    onremove: () => void;
    children: Snippet;
  }

  const { name, onremove, children }: Props = $props();

  const label = $derived(t('inspector.remove', { what: name }));
</script>

<div class="entry">
  <div class="fields">{@render children()}</div>
  <button class="muted" aria-label={label} title={label} onclick={onremove}><X size={14} /></button>
</div>

<style>
  .entry {
    display: flex;
    align-items: start;
    padding: 6px 0 6px 6px;
    border-radius: var(--radius);
    background: var(--ground);
  }

  .fields {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  button {
    display: grid;
    place-items: center;
    width: 26px;
    height: 24px;
  }

  button:hover {
    color: var(--bad);
  }
</style>
