<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { run } from '../../state/run.svelte';
  import { settings, t } from '../../state/settings.svelte';
  import { camera } from '../camera.svelte';
  import { names } from '../sketch/names.svelte';
  import { Painter } from './painter';
  import { Sprites } from './sprites';

  /** Messages shrink with the zoom only so far, so that they can still be seen and hit. */
  const MIN_SCALE = 0.66;

  let movingCount = $state(0);

  const pixelRatio = $derived(devicePixelRatio.current ?? 1);
  const scale = $derived(Math.max(MIN_SCALE, camera.viewport.zoom) * pixelRatio);
  const isAnimated = $derived(run.playing && (run.flights.length > 0 || movingCount > 0));

  /** From afar, items grow over their edges to hold their names. What moves there passes beneath. */
  function uncoverNames(pen: CanvasRenderingContext2D): void {
    pen.setTransform(pixelRatio, 0, 0, pixelRatio, camera.viewport.x * pixelRatio, camera.viewport.y * pixelRatio);
    for (const { x, y, width, height } of names.plates.values()) pen.clearRect(x, y, width, height);
    pen.resetTransform();
  }

  function draw(canvas: HTMLCanvasElement): void {
    const pen = canvas.getContext('2d');
    if (!pen) return;
    canvas.width = camera.size.width * pixelRatio;
    canvas.height = camera.size.height * pixelRatio;
    const painter = new Painter(pen, pixelRatio);
    const sprites = $derived(new Sprites(canvas, scale));
    const paint = (): void => {
      movingCount = painter.paint(sprites);
      if (movingCount > 0 && camera.detail === 'distant') uncoverNames(pen);
    };
    // While the run stands still, this draws again only when something that the frame shows has changed.
    $effect(() => {
      if (!isAnimated) {
        paint();
        return undefined;
      }
      let request = requestAnimationFrame(function frame() {
        paint();
        request = requestAnimationFrame(frame);
      });
      return () => cancelAnimationFrame(request);
    });
  }
</script>

<div role="img" aria-label={t('canvas.moving', { number: movingCount })}>
  {#key settings.shownTheme}<canvas {@attach draw}></canvas>{/key}
</div>

<style>
  div,
  canvas {
    position: absolute;
    z-index: 4;
    width: 100%;
    height: 100%;
    inset: 0;
    pointer-events: none;
  }
</style>
