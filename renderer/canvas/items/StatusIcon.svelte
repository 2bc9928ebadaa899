<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Pause from '@lucide/svelte/icons/pause';
  import Square from '@lucide/svelte/icons/square';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Unplug from '@lucide/svelte/icons/unplug';
  import Zap from '@lucide/svelte/icons/zap';
  import type { ClientView } from '../../../core';

  /** Of a client in trouble. One that is still running has had an error. */
  const { status = 'running' }: { status?: ClientView['status'] } = $props();

  const ICONS = {
    paused: Pause,
    stopped: Square,
    crashed: Zap,
    disconnected: Unplug,
    running: TriangleAlert,
    connecting: Hourglass,
  };

  const Icon = $derived(ICONS[status]);
</script>

<Icon size={14} strokeWidth={2.5} color="var(--bad)" />
