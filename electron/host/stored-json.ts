import { readFileSync } from 'node:fs';
import { type ParseError, parse } from 'jsonc-parser';
import { z } from 'zod';

/** Of every file in the data folder. */
export const VERSION = 1;

const newerSchema = z.object({ version: z.number().gt(VERSION) });

/** Nothing, if it cannot be read or is no JSON. People edit settings by hand, so comments and last commas pass. */
export function jsonAt(path: string): unknown {
  const errors: ParseError[] = [];
  try {
    const json: unknown = parse(new TextDecoder().decode(readFileSync(path)), errors, { allowTrailingComma: true });
    return errors.length === 0 ? json : undefined;
  } catch {
    return undefined;
  }
}

export const isNewer = (json: unknown): boolean => newerSchema.safeParse(json).success;

const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Whether reading kept every value. A lenient schema puts a default in the place of a bad one. */
export function isKept(stored: unknown, read: unknown): boolean {
  if (!isContainer(stored) || !isContainer(read)) return stored === read || stored === null;
  if (Array.isArray(stored) !== Array.isArray(read) || stored.length !== read.length) return false;
  return Object.keys(read).every((key) => !(key in stored) || isKept(stored[key], read[key]));
}
