import { colourIndexOf, colourOf } from '../../../core/present/colours';
import type { Sighting, SightingKind } from '../../../core/present/geometry/flights';

type Look = Pick<Sighting, 'kind' | 'routingKey'>;

/** The side of a sprite's square, at zoom 1. */
const SIZE = 18;
const MAX_KNOWN_KEYS = 50_000;

/** What a flight looks like: a message is a tile in its key's colour, and an answer is a disc. Each has its own mark. */
const LOOKS: Record<SightingKind, { shape: 'tile' | 'disc' | 'ring'; colour?: string; mark?: string }> = {
  message: { shape: 'tile' },
  'dead-letter': { shape: 'tile', mark: 'M-4-3v3.5h8m-2.5-2.5l2.5 2.5-2.5 2.5' },
  dropped: { shape: 'tile', colour: 'var(--bad)', mark: 'M-2.5-2.5l5 5m0-5l-5 5' },
  return: { shape: 'tile', mark: 'M4 0h-8m3-3l-3 3 3 3' },
  ack: { shape: 'disc', colour: 'var(--good)', mark: 'M-3 0l2 2.3 4-4.6' },
  requeue: { shape: 'disc', colour: 'var(--warn)', mark: 'M3 0h-6m2.5-2.5l-2.5 2.5 2.5 2.5' },
  reject: { shape: 'disc', colour: 'var(--bad)', mark: 'M-2.3-2.3l4.6 4.6m0-4.6l-4.6 4.6' },
  confirm: { shape: 'ring', colour: 'var(--good)', mark: 'M-3 0l2 2.3 4-4.6' },
  nack: { shape: 'ring', colour: 'var(--bad)', mark: 'M-2.3-2.3l4.6 4.6m0-4.6l-4.6 4.6' },
};

export const SIGHTING_KINDS = Object.keys(LOOKS) as SightingKind[];

function pixelOf(colour: string): number {
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!pen) return 0;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  return new Int32Array(pen.getImageData(0, 0, 1, 1).data.buffer)[0] ?? 0;
}

/** Small pictures of flights, each drawn once for one theme and one scale: copying them is far quicker than drawing. */
export class Sprites {
  readonly #probe: HTMLElement;
  readonly #scale: number;
  readonly #colours = new Map<string, string>();
  readonly #images = new Map(SIGHTING_KINDS.map((kind) => [kind, [] as CanvasImageSource[]]));
  /** Working out a routing key's colour anew for each of a crowd would take a sixth of the frame. */
  readonly #pixels = { byKey: new Map<string, number>(), byCss: new Map<string, number>() };
  readonly sidePx: number;

  /** `probe` is any element of the page. It is used to find out what the theme's colours are. */
  constructor(probe: HTMLElement, scale: number) {
    this.#probe = probe;
    this.#scale = scale;
    this.sidePx = Math.ceil(SIZE * scale);
  }

  colour(css: string): string {
    let colour = this.#colours.get(css);
    if (colour === undefined) {
      this.#probe.style.color = css;
      this.#colours.set(css, (colour = getComputedStyle(this.#probe).color));
    }
    return colour;
  }

  of({ kind, routingKey }: Look): CanvasImageSource {
    const byColour = this.#images.get(kind) ?? [];
    return (byColour[colourIndexOf(routingKey)] ??= this.#draw(
      kind,
      this.colour(LOOKS[kind].colour ?? colourOf(routingKey)),
    ));
  }

  /** Its colour alone, as the four bytes of a pixel. */
  pixelOf({ kind, routingKey }: Look): number {
    const { colour } = LOOKS[kind];
    if (colour !== undefined) return this.#pixel(colour);
    const { byKey } = this.#pixels;
    let pixel = byKey.get(routingKey);
    if (pixel === undefined) {
      if (byKey.size === MAX_KNOWN_KEYS) byKey.clear();
      byKey.set(routingKey, (pixel = this.#pixel(colourOf(routingKey))));
    }
    return pixel;
  }

  #pixel(css: string): number {
    let pixel = this.#pixels.byCss.get(css);
    if (pixel === undefined) this.#pixels.byCss.set(css, (pixel = pixelOf(this.colour(css))));
    return pixel;
  }

  #draw(kind: SightingKind, colour: string): CanvasImageSource {
    const { shape, mark } = LOOKS[kind];
    const canvas = new OffscreenCanvas(this.sidePx, this.sidePx);
    const pen = canvas.getContext('2d');
    if (!pen) return canvas;
    const surface = this.colour('var(--surface)');
    const [fill, ink] = shape === 'ring' ? [surface, colour] : [colour, surface];
    pen.setTransform(this.#scale, 0, 0, this.#scale, this.sidePx / 2, this.sidePx / 2);
    if (shape === 'tile') pen.roundRect(-7.5, -5, 15, 10, 3);
    else pen.arc(0, 0, 5.8, 0, 2 * Math.PI);
    pen.fillStyle = fill;
    pen.fill();
    pen.lineCap = pen.lineJoin = 'round';
    pen.lineWidth = 1.4;
    // A darker rim keeps them apart where they crowd.
    pen.strokeStyle = shape === 'ring' ? ink : `color-mix(in srgb, ${fill}, black 22%)`;
    pen.stroke();
    pen.strokeStyle = ink;
    pen.stroke(new Path2D(mark));
    return canvas.transferToImageBitmap();
  }
}
