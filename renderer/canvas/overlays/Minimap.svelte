<script lang="ts">
  import { grown } from '../../../core/present/geometry/boxes';
  import { t } from '../../state/settings.svelte';
  import { camera } from '../camera.svelte';
  import { scene } from '../scene.svelte';

  // Svelte Flow's own knows only the items that are in the page.

  const [WIDTH, HEIGHT] = [170, 110];

  const area = $derived(grown(scene.bounds, 0.05 * scene.bounds.width + 1));
  const scale = $derived(Math.min(WIDTH / area.width, HEIGHT / area.height));
  const left = $derived(area.x - (WIDTH / scale - area.width) / 2);
  const top = $derived(area.y - (HEIGHT / scale - area.height) / 2);
  const items = $derived(
    Array.from(scene.boxes.values(), ({ x, y, width, height }) => `M${x},${y}h${width}v${height}h${-width}z`).join(''),
  );

  function steer({ buttons, offsetX, offsetY }: PointerEvent): void {
    if (buttons === 1) camera.centreOn({ x: left + offsetX / scale, y: top + offsetY / scale }, camera.viewport.zoom);
  }
</script>

<div
  class="map"
  role="img"
  aria-label={t('canvas.action.minimap')}
  style:width="{WIDTH}px"
  style:height="{HEIGHT}px"
  onpointerdown={(event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    steer(event);
  }}
  onpointermove={steer}
>
  <svg viewBox="{left} {top} {WIDTH / scale} {HEIGHT / scale}"><path d={items} /></svg>
  <div
    class="view"
    style:translate="{(camera.view.x - left) * scale}px {(camera.view.y - top) * scale}px"
    style:width="{camera.view.width * scale}px"
    style:height="{camera.view.height * scale}px"
  ></div>
</div>

<style>
  .map {
    position: absolute;
    z-index: 5;
    right: 10px;
    bottom: 46px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    cursor: pointer;
  }

  .map > * {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  svg {
    fill: var(--line-strong);
    will-change: transform;
  }

  .view {
    border: 1.5px solid var(--accent);
    border-radius: 2px;
  }
</style>
