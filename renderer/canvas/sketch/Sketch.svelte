<script lang="ts">
  import { onDestroy } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { paletteOf } from '../../../core/present/picture/palette';
  import { onRunChange } from '../../state/replies';
  import { settings } from '../../state/settings.svelte';
  import { camera } from '../camera.svelte';
  import { faces } from '../faces.svelte';
  import { linesOf, paintLines } from './lines';
  import { conditionsNow, paintMark, paintName } from './marks';
  import { names } from './names.svelte';
  import { nameFont } from './ruler';

  // Paints what has no face: all of a picture that is seen from afar, and most of a large one.

  const CONDITIONS_INTERVAL_MS = 300;

  let conditions = $state.raw(conditionsNow());
  let timer: ReturnType<typeof setTimeout> | undefined;

  const pixelRatio = $derived(devicePixelRatio.current ?? 1);
  const palette = $derived(paletteOf(settings.shownTheme));
  const lines = $derived(linesOf());

  $effect(() =>
    onRunChange(() => {
      timer ??= setTimeout(() => {
        timer = undefined;
        conditions = conditionsNow();
      }, CONDITIONS_INTERVAL_MS);
    }),
  );
  onDestroy(() => clearTimeout(timer));

  function paint(canvas: HTMLCanvasElement): void {
    const pen = canvas.getContext('2d');
    if (!pen) return;
    canvas.width = Math.floor(camera.size.width * pixelRatio);
    canvas.height = Math.floor(camera.size.height * pixelRatio);
    // Stretched by a part of a pixel, the names would blur.
    canvas.style.width = `${canvas.width / pixelRatio}px`;
    pen.font = nameFont();
    $effect(() => {
      const { x, y, zoom } = camera.viewport;
      const { plates, inSight } = names;
      const easel = { pen, palette, conditions, zoom };
      pen.clearRect(0, 0, canvas.width, canvas.height);
      pen.save();
      pen.setTransform(pixelRatio, 0, 0, pixelRatio, Math.round(x * pixelRatio), Math.round(y * pixelRatio));
      pen.save();
      pen.scale(zoom, zoom);
      paintLines(pen, lines, palette, zoom);
      pen.restore();
      const sketched = inSight
        .filter(({ node }) => camera.detail === 'distant' || !faces.graph.nodes.has(node.key))
        .reverse();
      for (const { node, box } of sketched) paintMark(easel, node, box, plates.get(node.key));
      for (const { node } of sketched) {
        const plate = plates.get(node.key);
        if (plate) paintName(easel, node, plate);
      }
      pen.restore();
    });
  }
</script>

<canvas class="sketch" aria-hidden="true" {@attach paint}></canvas>

<style>
  canvas {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
  }
</style>
