import { existsSync, readdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { z } from 'zod';
import type { Mishap, Mishaps, Unkept } from '../../core/present/bridge';
import { wordUnkept } from '../../core/present/file-failures';
import { translator } from '../../core/present/language';
import { codeOf } from './files';
import { makePrivateFolder } from './places';
import { replaceFile } from '../launcher/replace-file.js';
import { VERSION, isKept, isNewer, jsonAt } from './stored-json';

/** As is all else in a terminal, warnings are English. */
const t = translator('en');

export class UnkeptError extends Error {
  readonly unkept: Unkept;

  constructor(unkept: Unkept) {
    super(unkept.code);
    this.unkept = unkept;
  }
}

/** JSON files in the user's data folder. None that is damaged, or that a newer Warren wrote, is ever written over. */
export class Store {
  readonly #folder: string;
  readonly #warned = new Set<string>();
  #mishaps: Mishaps | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  pathOf(...names: string[]): string {
    return join(this.#folder, ...names);
  }

  /** The JSON files in one of its folders. */
  list(folder: string): string[] {
    try {
      return readdirSync(this.pathOf(folder)).filter((name) => name.endsWith('.json'));
    } catch {
      return [];
    }
  }

  /** As much of the file as this release understands. */
  read<Value extends object>(name: string, schema: z.ZodType<Value>): Value | undefined {
    const own = this.#ownPath(name);
    const path = existsSync(own) ? own : this.pathOf(name);
    if (!existsSync(path)) return undefined;
    const json = jsonAt(path);
    const value = schema.safeParse(json).data;
    if (path === own && value && isKept(json, value)) return value;

    if (path === own) this.setAside(path);
    else this.report('newer', path);
    try {
      if (value) this.write(name, value);
    } catch {
      // The next change meets the same failure, and the user hears of it then.
    }
    return value;
  }

  write(name: string, value: object): void {
    const json = JSON.stringify({ ...value, version: VERSION }, null, 2);
    this.writeAt(this.#ownPath(name), json);
  }

  writeAt(path: string, content: string | Buffer): void {
    try {
      makePrivateFolder(dirname(path));
      replaceFile(path, content);
    } catch (error) {
      const unkept = { folder: this.#folder, code: codeOf(error) };
      this.#warnOnce(wordUnkept(t, unkept));
      throw new UnkeptError(unkept);
    }
  }

  setAside(path: string): void {
    const aside = `${path}.unreadable-${Date.now()}`;
    try {
      renameSync(path, aside);
      this.report('setAside', aside);
    } catch {
      // A folder that allows no rename allows no atomic write either, so the file is safe where it is.
      this.report('damaged', path);
    }
  }

  report(mishap: Mishap, path: string): void {
    if (!this.#warnOnce(t(`files.mishap.${mishap}`, { path }))) return;
    ((this.#mishaps ??= {})[mishap] ??= []).push(path);
  }

  /** Those that no window has told the user of. */
  takeMishaps(): Mishaps | undefined {
    const mishaps = this.#mishaps;
    this.#mishaps = undefined;
    return mishaps;
  }

  /** Says whether it was news. */
  #warnOnce(text: string): boolean {
    if (this.#warned.has(text)) return false;
    this.#warned.add(text);
    console.error(`warning: ${text}`);
    return true;
  }

  /** Where a newer Warren has the name, this one has a file of its own beside it. */
  #ownPath(name: string): string {
    const path = this.pathOf(name);
    return isNewer(jsonAt(path)) ? `${path}.version-${VERSION}` : path;
  }
}
