import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { type Lab, readLab } from '../../core';
import { type Draft, type LabFile, draftSchema } from '../../core/present/bridge';
import type { Store } from './store';

const FOLDER = 'unsaved';

const storedSchema = draftSchema.extend({ version: z.literal(1), keptAtMs: z.number() }).transform((draft, context) => {
  const result = readLab(Buffer.from(draft.text));
  if (result.ok) return { lab: result.lab, file: draft.file, keptAtMs: draft.keptAtMs };
  context.addIssue('not a lab');
  return z.NEVER;
});

export interface Orphan {
  id: string;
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
    if (draft) this.#store.write(join(FOLDER, id), JSON.stringify({ version: 1, keptAtMs: Date.now(), ...draft }));
    else rmSync(this.#store.pathOf(FOLDER, id), { force: true });
  }

  /** The latest first. */
  orphans(): Orphan[] {
    const folder = this.#store.pathOf(FOLDER);
    return (existsSync(folder) ? readdirSync(folder) : [])
      .filter((id) => id.endsWith('.json') && !this.#held.has(id))
      .flatMap((id) => {
        const draft = this.#store.read(join(FOLDER, id), storedSchema);
        return draft && !isHeldElsewhere(id, draft.keptAtMs) ? [{ id, ...draft }] : [];
      })
      .sort((a, b) => b.keptAtMs - a.keptAtMs);
  }

  adopt(orphan: Orphan, id: string): void {
    renameSync(this.#store.pathOf(FOLDER, orphan.id), this.#store.pathOf(FOLDER, id));
  }
}
