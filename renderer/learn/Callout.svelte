<script lang="ts">
  import type { Snippet } from 'svelte';
  import { reveal } from './reveal';

  interface Props {
    tone?: 'plain' | 'good' | 'warn';
    heading?: string;
    children: Snippet;
  }

  const { tone = 'plain', heading, children }: Props = $props();
</script>

<div class={tone} {@attach reveal}>
  {#if heading}<strong>{heading}</strong>{/if}
  {@render children()}
</div>

<style>
  div {
    display: grid;
    gap: 3px;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  strong {
    font-weight: 650;
  }

  .good {
    background: var(--good-soft);
  }

  .warn {
    background: var(--warn-soft);
  }
</style>
