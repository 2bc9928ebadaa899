import { MAX_SHORT_STRING_BYTES } from '../spec';
import type { Integer } from './reader';
import { bytesOf } from './text';

const FIRST_CAPACITY = 1024;
const WORD = 2 ** 32;

/** Collects big-endian values. A number that is too wide for its type wraps round. */
export class ByteWriter {
  length = 0;
  #bytes = new Uint8Array(FIRST_CAPACITY);
  #view = new DataView(this.#bytes.buffer);

  /** Makes room, and says where it begins. The buffer may be another afterwards. */
  #claim(count: number): number {
    const at = this.length;
    this.length += count;
    if (this.length > this.#bytes.length) {
      const grown = new Uint8Array(Math.max(this.length, this.#bytes.length * 4));
      grown.set(this.#bytes.subarray(0, at));
      this.#bytes = grown;
      this.#view = new DataView(grown.buffer);
    }
    return at;
  }

  written(): Uint8Array {
    return this.#bytes.subarray(0, this.length);
  }

  int8(value: number): void {
    const at = this.#claim(1);
    this.#bytes[at] = value;
  }

  int16(value: number): void {
    const at = this.#claim(2);
    this.#view.setUint16(at, value);
  }

  int32(value: number): void {
    const at = this.#claim(4);
    this.#view.setUint32(at, value);
  }

  int64(value: Integer): void {
    const at = this.#claim(8);
    if (typeof value === 'string') return this.#view.setBigUint64(at, BigInt(value));
    this.#view.setUint32(at, Math.floor(value / WORD));
    this.#view.setUint32(at + 4, value);
  }

  float(value: number): void {
    const at = this.#claim(4);
    this.#view.setFloat32(at, value);
  }

  double(value: number): void {
    const at = this.#claim(8);
    this.#view.setFloat64(at, value);
  }

  bytes(bytes: Uint8Array): void {
    const at = this.#claim(bytes.length);
    this.#bytes.set(bytes, at);
  }

  #text(text: string): void {
    const at = this.#claim(text.length);
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code > 0x7f) {
        this.length = at;
        return this.bytes(bytesOf(text));
      }
      this.#bytes[at + index] = code;
    }
  }

  /** Only a simulated client can have made a longer one, and it is cut. */
  shortstr(text: string): void {
    const at = this.#claim(1);
    this.#text(text);
    this.length = Math.min(this.length, at + 1 + MAX_SHORT_STRING_BYTES);
    this.#bytes[at] = this.length - at - 1;
  }

  longstr(text: string): void {
    const at = this.beginSized();
    this.#text(text);
    this.endSized(at);
  }

  /** Leaves room for the size of what follows, which `endSized` fills in. */
  beginSized(): number {
    return this.#claim(4);
  }

  endSized(at: number): void {
    this.#view.setUint32(at, this.length - at - 4);
  }
}
