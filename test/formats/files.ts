import { readFileSync } from 'node:fs';
import { readLab } from '../../core/formats';

export const SAMPLES = ['shop-4.2.json', 'shop-vhost-4.2.json', 'mirrored-3.13.json'];

export const fixtureText = (path: string) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url), 'utf8');

/** Reads bytes or text as they are, and anything else as its JSON. */
export function read(file: unknown) {
  if (file instanceof Uint8Array) return readLab(file);
  return readLab(new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file, null, 2)));
}

export function opened(file: unknown) {
  const reading = read(file);
  if (!reading.ok) throw new Error(`The file did not open: ${JSON.stringify(reading.problem)}`);
  return reading;
}

export const sampleLab = (name: string) => opened(fixtureText(`definitions/${name}`)).lab;
