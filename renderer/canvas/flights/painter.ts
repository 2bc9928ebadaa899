import { colourOf } from '../../../core/present/colours';
import { AFTERGLOW_MS } from '../../../core/present/frame-clock';
import { type Sighting, afterglows } from '../../../core/present/geometry/flights';
import { run } from '../../state/run.svelte';
import { selection } from '../../state/selection.svelte';
import { camera } from '../camera.svelte';
import { scene } from '../scene.svelte';
import { sightAt } from './sight';
import { Specks } from './specks';
import type { Sprites } from './sprites';

const GLOW_WIDTH = 5;
/** The side of a speck, against that of a sprite. */
const SPECK_SHARE = 1 / 6;

/** Draws the frames of one canvas, of one size. */
export class Painter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #pixelRatio: number;
  /** It is as large as the canvas, and most labs never need it. */
  #specks: Specks | undefined;
  #isBlank = true;
  /** From the scene to the canvas's pixels. */
  #view = { left: 0, top: 0, scale: 1 };

  constructor(pen: CanvasRenderingContext2D, pixelRatio: number) {
    this.#pen = pen;
    this.#pixelRatio = pixelRatio;
  }

  /** Draws all that is moving, and gives how many those are. */
  paint(sprites: Sprites): number {
    const nowMs = run.clockMs();
    const { x, y, zoom } = camera.viewport;
    this.#view = { left: x * this.#pixelRatio, top: y * this.#pixelRatio, scale: zoom * this.#pixelRatio };
    const { inFull, inCrowds } = sightAt(nowMs);
    const all = [...inCrowds, ...inFull];
    const count = all.reduce((sum, { length }) => sum + length, 0);

    // Touching the canvas makes the browser draw a frame.
    if (!this.#isBlank) this.#pen.clearRect(0, 0, this.#pen.canvas.width, this.#pen.canvas.height);
    this.#isBlank = count === 0;
    for (const crowd of inCrowds) this.#addSpecks(crowd, sprites);
    this.#specks?.flush(this.#pen);
    this.#paintAfterglows(sprites, nowMs);
    for (const file of inFull) this.#paintInFull(file, sprites);
    const { messageId } = selection;
    if (messageId === undefined) return count;
    for (const sightings of all) {
      for (const sighting of sightings) if (sighting.messageId === messageId) this.#paintRing(sighting, sprites);
    }
    return count;
  }

  #addSpecks(crowd: readonly Sighting[], sprites: Sprites): void {
    if (this.#pen.canvas.width * this.#pen.canvas.height === 0) return;
    const specks = (this.#specks ??= new Specks(this.#pen.canvas));
    const { left, top, scale } = this.#view;
    const sidePx = Math.round(sprites.sidePx * SPECK_SHARE);
    for (const each of crowd) specks.add(left + each.x * scale, top + each.y * scale, sidePx, sprites.pixelOf(each));
  }

  #paintAfterglows(sprites: Sprites, nowMs: number): void {
    const pen = this.#pen;
    const { left, top, scale } = this.#view;
    for (const [route, { arrivesMs, routingKey }] of afterglows(scene, run.flights)) {
      pen.save();
      pen.setTransform(scale, 0, 0, scale, left, top);
      pen.lineWidth = GLOW_WIDTH;
      pen.lineCap = 'round';
      pen.globalAlpha = 0.6 * Math.min(1, Math.max(0, 1 - (nowMs - arrivesMs) / AFTERGLOW_MS));
      pen.strokeStyle = sprites.colour(colourOf(routingKey));
      pen.stroke(new Path2D(route.path));
      pen.restore();
      this.#isBlank = false;
    }
  }

  #paintInFull(file: readonly Sighting[], sprites: Sprites): void {
    const { left, top, scale } = this.#view;
    const radius = sprites.sidePx / 2;
    for (const each of file) {
      // On whole pixels, a sprite is copied and not resampled.
      const [x, y] = [Math.round(left + each.x * scale - radius), Math.round(top + each.y * scale - radius)];
      this.#pen.drawImage(sprites.of(each), x, y);
    }
  }

  #paintRing({ x, y }: Sighting, sprites: Sprites): void {
    const pen = this.#pen;
    const { left, top, scale } = this.#view;
    pen.beginPath();
    pen.arc(left + x * scale, top + y * scale, 0.7 * sprites.sidePx, 0, 2 * Math.PI);
    pen.lineWidth = 2 * this.#pixelRatio;
    pen.strokeStyle = sprites.colour('var(--accent)');
    pen.stroke();
  }
}
