/** Draws a crowd as small squares, straight into pixels, which is far quicker than a call to the canvas for each. */
export class Specks {
  readonly #image: ImageData;
  readonly #pixels: Int32Array;
  /** Kept, as asking the image for them is slow. */
  readonly #width: number;
  readonly #height: number;
  /** The rows that have something in them. */
  #top: number;
  #bottom = 0;

  constructor({ width, height }: HTMLCanvasElement) {
    this.#image = new ImageData(width, height);
    this.#pixels = new Int32Array(this.#image.data.buffer);
    this.#width = width;
    this.#top = this.#height = height;
  }

  add(x: number, y: number, sidePx: number, pixel: number): void {
    const left = Math.floor(x - (sidePx - 1) / 2);
    const top = Math.floor(y - (sidePx - 1) / 2);
    if (left < 0 || top < 0 || left + sidePx > this.#width || top + sidePx > this.#height) return;
    for (let row = top; row < top + sidePx; row++) {
      for (let column = left; column < left + sidePx; column++) this.#pixels[row * this.#width + column] = pixel;
    }
    this.#top = Math.min(this.#top, top);
    this.#bottom = Math.max(this.#bottom, top + sidePx);
  }

  /** Replaces what is on the canvas in their rows, and starts afresh. */
  flush(pen: CanvasRenderingContext2D): void {
    if (this.#bottom === 0) return;
    pen.putImageData(this.#image, 0, 0, 0, this.#top, this.#width, this.#bottom - this.#top);
    this.#pixels.fill(0, this.#top * this.#width, this.#bottom * this.#width);
    [this.#top, this.#bottom] = [this.#height, 0];
  }
}
