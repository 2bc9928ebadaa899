import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { type Lab, readLab } from '../../core';
import { type Draft, type LabFile, draftSchema } from '../../core/present/bridge';
import type { Store } from './store';
import { isNewer, jsonAt } from './stored-json';

const FOLDER = 'unsaved';

const storedSchema = draftSchema.extend({ keptAtMs: z.number() });

export interface Orphan {
  id: string;
  keptAtMs: number;
  lab: Lab;
  file?: LabFile;
}

/** Whether another Warren wrote it and still runs. After a reboot, its process id is some other program's. */
function isHeldElsewhere(id: string, keptAtMs: number): boolean {
  const pid = Number(id.split('_')[0]);
  if (pid === process.pid || keptAtMs < Date.now() - uptime() * 1000) return false;
  try {
    // Signal 0 only asks whether the process is there.
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Unsaved work, in one file for each window. What a window leaves behind is an orphan, which another can adopt. */
export class Drafts {
  readonly #store: Store;
  readonly #held = new Set<string>();
  /** The orphans that windows took from a read-only folder, by each window's own id. */
  readonly #unmoved = new Map<string, string>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** The id for a new window's draft. */
  hold(): string {
    const id = `${process.pid}_${randomUUID()}.json`;
    this.#held.add(id);
    return id;
  }

  release(id: string): void {
    this.#held.delete(id);
  }

  keep(id: string, draft: Draft | null): void {
    if (draft) this.#store.write(join(FOLDER, id), { keptAtMs: Date.now(), ...draft });
    else rmSync(this.#store.pathOf(FOLDER, id), { force: true });
    const unmoved = this.#unmoved.get(id);
    if (unmoved) rmSync(this.#store.pathOf(FOLDER, unmoved), { force: true });
    this.#unmoved.delete(id);
  }

  /** The latest first. */
  orphans(): Orphan[] {
    return this.#store
      .list(FOLDER)
      .filter((id) => !this.#held.has(id))
      .flatMap((id) => this.#read(id) ?? [])
      .filter(({ id, keptAtMs }) => !isHeldElsewhere(id, keptAtMs))
      .sort((a, b) => b.keptAtMs - a.keptAtMs);
  }

  adopt(orphan: Orphan, id: string): void {
    try {
      renameSync(this.#store.pathOf(FOLDER, orphan.id), this.#store.pathOf(FOLDER, id));
    } catch {
      this.#unmoved.set(id, orphan.id);
    }
  }

  /** A newer Warren's work stays where that Warren will look for it. */
  #read(id: string): Orphan | undefined {
    const path = this.#store.pathOf(FOLDER, id);
    const json = jsonAt(path);
    const draft = storedSchema.safeParse(json).data;
    const result = draft && readLab(Buffer.from(draft.text));
    if (isNewer(json) || (result?.ok === false && result.problem.cause === 'newer-version')) {
      this.#store.report('newer', path);
    } else if (draft && result?.ok) {
      return { id, keptAtMs: draft.keptAtMs, lab: result.lab, file: draft.file };
    } else if (existsSync(path)) {
      this.#store.setAside(path);
    }
    return undefined;
  }
}
