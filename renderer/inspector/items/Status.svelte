<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keepFocus } from '../../canvas/focus';

  interface Props {
    tone: 'good' | 'warn' | 'bad' | 'info' | 'muted';
    text: string;
    /** The buttons that change it. */
    children?: Snippet;
  }

  const { tone, text, children }: Props = $props();
</script>

<div {@attach keepFocus}>
  <span class="light" style:background="var(--{tone})"></span>
  <span class="text" role="status">{text}</span>
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    gap: 4px;
    align-items: center;
    min-height: 24px;
  }

  .light {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
  }

  .text {
    margin: 0 auto 0 2px;
  }
</style>
