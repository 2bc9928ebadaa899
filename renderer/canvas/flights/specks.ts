/** Draws a crowd as small squares, straight into pixels: a call to the canvas for each would take ten times as long. */
export class Specks {
  readonly #image: ImageData;
  readonly #pixels: Int32Array;
  /** The rows that have something in them. */
  #top = Infinity;
  #bottom = 0;

  constructor({ width, height }: HTMLCanvasElement) {
    this.#image = new ImageData(width, height);
    this.#pixels = new Int32Array(this.#image.data.buffer);
  }

  add(x: number, y: number, sidePx: number, pixel: number): void {
    const { width, height } = this.#image;
    const left = Math.round(x - sidePx / 2);
    const top = Math.round(y - sidePx / 2);
    if (left < 0 || top < 0 || left + sidePx > width || top + sidePx > height) return;
    for (let row = top; row < top + sidePx; row++) {
      for (let column = left; column < left + sidePx; column++) this.#pixels[row * width + column] = pixel;
    }
    this.#top = Math.min(this.#top, top);
    this.#bottom = Math.max(this.#bottom, top + sidePx);
  }

  /** Replaces what is on the canvas in their rows, and starts afresh. */
  flush(pen: CanvasRenderingContext2D): void {
    if (this.#bottom === 0) return;
    const { width } = this.#image;
    pen.putImageData(this.#image, 0, 0, 0, this.#top, width, this.#bottom - this.#top);
    this.#pixels.fill(0, this.#top * width, this.#bottom * width);
    [this.#top, this.#bottom] = [Infinity, 0];
  }
}
