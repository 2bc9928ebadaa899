import { colourOf } from '../../../core/present/colours';
import { afterglows } from '../../../core/present/geometry/flights';
import { AFTERGLOW_MS, run } from '../../state/run.svelte';
import { selection } from '../../state/selection.svelte';
import { camera } from '../camera.svelte';
import { scene } from '../scene.svelte';
import { sightings } from './sight';
import type { Sprites } from './sprites';

const GLOW_WIDTH = 5;
/** Of those that are on the same spot, only one could be seen, so only one is drawn. */
const SPOT_PX = 2;

function paintAfterglows(pen: CanvasRenderingContext2D, sprites: Sprites, nowMs: number): void {
  pen.lineWidth = GLOW_WIDTH;
  pen.lineCap = 'round';
  for (const [route, { arrivesMs, routingKey }] of afterglows(scene, run.flights)) {
    pen.globalAlpha = 0.6 * Math.max(0, 1 - (nowMs - arrivesMs) / AFTERGLOW_MS);
    pen.strokeStyle = sprites.colour(colourOf(routingKey));
    pen.stroke(new Path2D(route.path));
  }
  pen.globalAlpha = 1;
}

/** Draws one frame of all that is moving, and gives how many those are. */
export function paint(pen: CanvasRenderingContext2D, sprites: Sprites, pixelRatio: number): number {
  const nowMs = run.clockMs();
  const { x, y, zoom } = camera.viewport;
  const [left, top, scale] = [x * pixelRatio, y * pixelRatio, zoom * pixelRatio];
  const { messageId } = selection;
  const radius = sprites.sidePx / 2;
  const moving = sightings();
  const covered = new Set<number>();

  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.setTransform(scale, 0, 0, scale, left, top);
  paintAfterglows(pen, sprites, nowMs);
  pen.resetTransform();
  pen.beginPath();
  for (const sighting of moving) {
    const atX = left + sighting.x * scale;
    const atY = top + sighting.y * scale;
    const spot = Math.round(atX / SPOT_PX) + Math.round(atY / SPOT_PX) * pen.canvas.width;
    // On whole pixels, a sprite is copied and not resampled.
    if (!covered.has(spot)) pen.drawImage(sprites.of(sighting), Math.round(atX - radius), Math.round(atY - radius));
    covered.add(spot);
    if (sighting.messageId !== messageId) continue;
    pen.moveTo(atX + radius * 1.4, atY);
    pen.arc(atX, atY, radius * 1.4, 0, 2 * Math.PI);
  }
  pen.lineWidth = 2 * pixelRatio;
  pen.strokeStyle = sprites.colour('var(--accent)');
  pen.stroke();
  return moving.length;
}
