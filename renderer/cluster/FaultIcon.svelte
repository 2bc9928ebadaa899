<script lang="ts">
  import Cable from '@lucide/svelte/icons/cable';
  import Flame from '@lucide/svelte/icons/flame';
  import HardDrive from '@lucide/svelte/icons/hard-drive';
  import Play from '@lucide/svelte/icons/play';
  import Power from '@lucide/svelte/icons/power';
  import Scissors from '@lucide/svelte/icons/scissors';
  import Snowflake from '@lucide/svelte/icons/snowflake';
  import Zap from '@lucide/svelte/icons/zap';
  import type { FaultKind } from '../../core/present/cluster/faults';

  const { kind }: { kind: FaultKind } = $props();

  const ICONS: Partial<Record<FaultKind, typeof Zap>> = {
    stop: Power,
    kill: Zap,
    start: Play,
    freeze: Snowflake,
    thaw: Flame,
    wipe: HardDrive,
    partition: Scissors,
    heal: Cable,
  };

  const Icon = $derived(ICONS[kind]);
</script>

<Icon size={13} />
