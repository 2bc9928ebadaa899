<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CornerDownRight from '@lucide/svelte/icons/corner-down-right';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import type { Tone } from '../../core/present/event-kinds';

  const ICONS = { plain: undefined, good: Check, 'dead-letter': CornerDownRight, warn: Undo2, bad: X };

  const { tone }: { tone: Tone } = $props();

  const Icon = $derived(ICONS[tone]);
</script>

<span class={{ plain: !Icon }} style:background="var(--{tone === 'plain' ? 'info' : tone})">
  {#if Icon}<Icon size={10} strokeWidth={3.5} />{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 14px;
    height: 14px;
    border-radius: 50%;
    color: var(--surface);
  }

  .plain {
    scale: 0.62;
  }
</style>
