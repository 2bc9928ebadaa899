import { createHash } from 'node:crypto';
import { accessSync, constants, createReadStream, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { MAX_FILE_BYTES, type ProfileName, readLab, unpackLesson } from '../../core';
import type { DiskFailure, Reading, Writing } from '../../core/present/bridge';
import { replaceFile } from '../launcher/replace-file.js';

export const stampOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('base64');

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error);

export function diskFailure(path: string, error: unknown): DiskFailure {
  return { ok: false, name: basename(path), code: codeOf(error) };
}

/** The lab in the bytes of the file at `path`. */
export function readingOf(bytes: Uint8Array, path: string): Reading {
  const name = basename(path);
  const lesson = unpackLesson(bytes);
  if (lesson) return { ok: false, name, lesson };
  const result = readLab(bytes);
  if (!result.ok) return { ok: false, name, problem: result.problem };
  const { lab, format, warnings, run, text } = result;
  return { ok: true, lab, warnings, run, text, file: { name, path, format, isCopy: false, stamp: stampOf(bytes) } };
}

export function withProfile(reading: Reading, profile: ProfileName | undefined): Reading {
  return reading.ok && profile ? { ...reading, lab: { ...reading.lab, profile } } : reading;
}

/** One byte over the limit is enough to refuse a file, however large it is. */
export const readBytes = (path: string): Promise<Buffer> => buffer(createReadStream(path, { end: MAX_FILE_BYTES }));

export function readLabFile(path: string): Promise<Reading> {
  return readBytes(path).then(
    (bytes) => readingOf(bytes, path),
    (error: unknown) => diskFailure(path, error),
  );
}

/** A failure leaves the old file as it was. */
export function writeWholeFile(path: string, content: string | Buffer): Writing {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // An atomic write is a rename, which would replace a read-only file, a pipe or a device without a word.
    if (existing) accessSync(path, constants.W_OK);
    if (existing && !existing.isFile()) writeFileSync(path, content);
    else replaceFile(path, content);
    return { ok: true, file: { name: basename(path), path, isCopy: false, stamp: stampOf(content) } };
  } catch (error) {
    return diskFailure(path, error);
  }
}
