import { basename } from 'node:path';
import type { ProfileName } from '../../core';
import type { HostEvent, LabFile, Place, Reading, SharedAnswers, Start } from '../../core/present/bridge';
import type { Handlers } from './calls';
import { Drafts, type Orphan } from './drafts';
import { FileWatcher } from './file-watcher';
import { readLabFile, readingOf, withProfile, writeWholeFile } from './files';
import { History } from './history';
import { readPreferences, servePreferences } from './preferences';
import { serveRemote } from './remote/service';
import { readShelf, serveShelf } from './shelf';
import { Store } from './store';
import { serveStress } from './stress/service';

/** What the command line asked for. */
export interface Launch {
  path?: string;
  profile?: ProfileName;
}

export interface WindowService {
  handlers: Handlers<keyof SharedAnswers>;
  /** The window is gone, and whatever it had not saved can be recovered. */
  close: () => void;
}

/** What Electron and the web server both do for their windows. */
export class Host {
  readonly store: Store;
  readonly #history: History;
  readonly #drafts: Drafts;
  /** A window reaches only the files that the user pointed at. */
  readonly #admitted = new Set<string>();
  readonly #profile: ProfileName | undefined;
  /** For the first window only: after a reload, the user may be in another file. */
  #launchPath: string | undefined;

  constructor(dataFolder: string, { path, profile }: Launch) {
    this.store = new Store(dataFolder);
    this.#history = new History(this.store);
    this.#drafts = new Drafts(this.store);
    this.#launchPath = path;
    this.#profile = profile;
    // Read now, so that the terminal hears of a damaged file before any window opens.
    readPreferences(this.store);
  }

  admit(path: string): string {
    this.#admitted.add(path);
    return path;
  }

  /** The file last used, beside which a file dialog starts. */
  latestPath(): string | undefined {
    return this.#history.read().recent.find((file) => !file.isCopy)?.path;
  }

  serveWindow(tell?: (event: HostEvent) => void): WindowService {
    const draftId = this.#drafts.hold();
    const preferences = servePreferences(this.store);
    const watcher = new FileWatcher((state) => tell?.({ type: 'file', state }));
    const tellMishaps = (): void => {
      const mishaps = this.store.takeMishaps();
      if (mishaps) tell?.({ type: 'mishaps', mishaps });
    };
    const handlers: WindowService['handlers'] = {
      ...serveStress(),
      ...serveRemote(),
      ...serveShelf(this.store),
      ...preferences,
      start: () => this.#start(draftId),
      store: async (request) => {
        await preferences.store(request);
        tellMishaps();
      },
      readFile: ({ path }) => this.#read(this.#requireAdmitted(path)),
      writeFile: ({ path, text, encoding }) => writeWholeFile(this.#requireAdmitted(path), Buffer.from(text, encoding)),
      readUpload: ({ name, base64 }) => this.#readUpload(name, Buffer.from(base64, 'base64')),
      keepCopy: ({ name, text }) => {
        this.#history.keepCopy(name, text);
        const path = this.admit(this.#history.copyPath(name));
        return { ok: true, file: { name: basename(path), path, isCopy: true } };
      },
      remember: (place) => {
        if (place.file) this.#requireAdmitted(place.file.path);
        watcher.follow(place.file?.isCopy ? undefined : place.file?.path);
        const recent = this.#remember(place);
        tellMishaps();
        return recent;
      },
      forgetRecent: () => {
        this.#history.forgetRecent();
      },
      keepDraft: (draft) => {
        if (draft?.file) this.#requireAdmitted(draft.file.path);
        this.#drafts.keep(draftId, draft);
      },
      recoverDraft: ({ id }) => {
        const orphan = this.#drafts.orphans().find((candidate) => candidate.id === id);
        return orphan && this.#recover(orphan, draftId);
      },
    };
    const close = (): void => {
      void handlers.cancelStress(null);
      watcher.follow(undefined);
      this.#drafts.release(draftId);
    };
    return { handlers, close };
  }

  /** The file on the command line, with any unsaved work on it; or else unsaved work; or else what was last open. */
  async #start(draftId: string): Promise<Start> {
    const launchPath = this.#launchPath;
    this.#launchPath = undefined;
    const { last } = this.#history.read();
    const orphans = this.#drafts.orphans();
    const orphan = orphans.find(({ file }) => launchPath === undefined || file?.path === launchPath);
    const path = launchPath ?? last?.file?.path;
    return {
      stored: readPreferences(this.store),
      shelf: readShelf(this.store),
      setAside: [],
      ...this.store.takeMishaps(),
      mode: orphan || launchPath ? 'lab' : (last?.mode ?? 'learn'),
      reading: orphan ? this.#recover(orphan, draftId) : path === undefined ? undefined : await this.#read(path),
      drafts: orphans.filter((other) => other !== orphan).map(({ id, file }) => ({ id, name: file?.name })),
      profile: this.#profile,
    };
  }

  #remember(place: Place): LabFile[] {
    const recent = this.#history.remember(place);
    for (const { path } of recent) this.admit(path);
    return recent;
  }

  #recover(orphan: Orphan, draftId: string): Reading {
    this.#drafts.adopt(orphan, draftId);
    return this.#handOver({ ok: true, lab: orphan.lab, file: orphan.file, warnings: [], unsaved: true });
  }

  async #read(path: string): Promise<Reading> {
    return this.#handOver(await readLabFile(path));
  }

  #readUpload(name: string, bytes: Buffer): Reading {
    const reading = readingOf(bytes, this.#history.copyPath(name));
    if (reading.ok) this.#history.keepCopy(name, bytes);
    return this.#handOver(reading);
  }

  #handOver(reading: Reading): Reading {
    if (!reading.ok || !reading.file) return withProfile(reading, this.#profile);
    const file = { ...reading.file, isCopy: this.#history.isCopy(this.admit(reading.file.path)) };
    return withProfile({ ...reading, file }, this.#profile);
  }

  #requireAdmitted(path: string): string {
    if (!this.#admitted.has(path)) throw new Error(`The user has not chosen ${path}.`);
    return path;
  }
}
