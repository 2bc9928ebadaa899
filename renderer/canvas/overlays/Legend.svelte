<script lang="ts">
  import type { SightingKind } from '../../../core/present/geometry/flights';
  import Dialog from '../../parts/Dialog.svelte';
  import { t } from '../../state/settings.svelte';
  import { SIGHTING_KINDS, Sprites } from '../flights/sprites';

  const { onclose }: { onclose: () => void } = $props();

  /** Finer than any screen, as the picture is shrunk to fit. */
  const SCALE = 4;

  const picture = (kind: SightingKind) => (canvas: HTMLCanvasElement) => {
    const sprites = new Sprites(canvas, SCALE);
    canvas.width = canvas.height = sprites.sidePx;
    canvas.getContext('2d')?.drawImage(sprites.of({ kind, routingKey: '' }), 0, 0);
  };
</script>

<Dialog title={t('canvas.action.legend')} widthPx={600} {onclose}>
  <ul>
    {#each SIGHTING_KINDS as kind (kind)}
      <li><canvas {@attach picture(kind)}></canvas>{t(`canvas.legend.${kind}`)}</li>
    {/each}
  </ul>
  <p>{t('canvas.legend.crowd')}</p>
  <p>{t('canvas.legend.queue')} {t('canvas.legend.badges')}</p>
  <p>{t('canvas.legend.lines')}</p>
  <p class="muted">{t('canvas.legend.click')}</p>
  {#snippet buttons()}<button class="button" onclick={onclose}>{t('app.dismiss')}</button>{/snippet}
</Dialog>

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: 10px;
    align-items: center;
  }

  canvas {
    width: 26px;
  }
</style>
