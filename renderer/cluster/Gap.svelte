<script lang="ts">
  import Scissors from '@lucide/svelte/icons/scissors';
  import { type Box } from '../../core/present/geometry/boxes';
  import { t } from '../state/settings.svelte';
  import { styleOf } from './placing';

  const { box }: { box: Box } = $props();

  const OVERHANG = 16;
  const TOOTH = 9;

  const height = $derived(box.height + 2 * OVERHANG);
  const tear = $derived(
    Array.from({ length: height / TOOTH + 1 }, (_, tooth) => `${tooth % 2 ? 3 : -3},${tooth * TOOTH}`).join(' '),
  );
</script>

<div role="img" aria-label={t('cluster.gap')} style={styleOf({ ...box, y: box.y - OVERHANG, height })}>
  <svg viewBox="{-box.width / 2} 0 {box.width} {height}">
    {#each [-5, 5] as x (x)}<polyline points={tear} transform="translate({x})" />{/each}
  </svg>
  <span><Scissors size={14} /></span>
</div>

<style>
  div {
    color: var(--bad);
    pointer-events: none;
  }

  polyline {
    fill: none;
    stroke: currentcolor;
    stroke-linejoin: round;
    stroke-width: 1.3;
    opacity: 0.7;
  }

  span {
    position: absolute;
    top: -18px;
    left: 50%;
    rotate: 90deg;
    translate: -50%;
  }
</style>
