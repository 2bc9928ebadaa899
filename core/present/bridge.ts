// What a window and its host say to each other. Both hosts carry it the same way: as JSON, on a line.
import { z } from 'zod';
import type { ProfileName } from '../broker/profiles';
import type { Unpacked } from '../course/teaching/pack';
import type { Command } from '../engine/commands';
import type { Update } from '../engine/views';
import type { PortsCommand } from '../gateway/ports';
import type { FileProblem, SavedRun } from '../formats';
import { type Lab, labSchema } from '../lab/lab';
import { type Attempt, type Pulled, type PushOutcome, type PushPlan, loginSchema } from '../remote';
import { stressOptionsSchema } from '../stress/options';
import type { StressProgress, StressReport } from '../stress/report';
import { FILE_FORMATS } from './file-names';
import { LANGUAGES } from './language';
import { THEMES } from './settings';
import { type Shelf, type ShelfAnswers, shelfRequestSchemas } from './shelf';

/** A WebSocket in a browser, and a MessagePort in Electron. Each `engine` line has an engine of its own. */
export type LineName = 'host' | 'engine';

export interface Line {
  send(json: string): void;
  close(): void;
}

export interface LineListener {
  onMessage(json: string): void;
  /** The far end is gone. */
  onClose(reason: string): void;
}

/** All that Electron's preload gives the page. */
export interface Preload {
  openLine: (name: LineName, listener: LineListener) => Line;
  /** Lets the window read a file that the user dropped, and gives its path: empty if it is not on a disk. */
  admitFile: (file: File) => Promise<string>;
}

/** The renderer's line to an engine in another process. */
export interface EngineLine {
  send(command: Command | PortsCommand): void;
  close(): void;
}

export interface EngineListener {
  onUpdate(update: Update): void;
  /** The engine is gone. Connecting again starts a fresh one. */
  onDeath(reason: string): void;
}

export const labFileSchema = z.object({
  name: z.string(),
  path: z.string(),
  format: z.enum(FILE_FORMATS),
  /** A browser does not say where a file is, so `path` leads to a copy in the data folder. */
  isCopy: z.boolean(),
  /** A hash of what it held when it was read or written, to tell whether another program has changed it. */
  stamp: z.string().optional(),
});
export type LabFile = z.infer<typeof labFileSchema>;

/** What the window shows, to come back to at the next start. */
export const placeSchema = z.object({ mode: z.enum(['learn', 'lab']), file: labFileSchema.optional() });
export type Place = z.infer<typeof placeSchema>;

/** Unsaved work: the text that saving would write. */
export const draftSchema = z.object({ text: z.string(), file: labFileSchema.optional() });
export type Draft = z.infer<typeof draftSchema>;

/** The system refused: `code` is its own, such as `ENOENT`. */
export interface DiskFailure {
  ok: false;
  name: string;
  code: string;
}
/** The file holds no lab, but a packed lesson. */
export interface LessonFile {
  ok: false;
  name: string;
  lesson: Unpacked;
}
export type ReadFailure = DiskFailure | LessonFile | { ok: false; name: string; problem: FileProblem };
export interface Opened {
  ok: true;
  lab: Lab;
  file?: LabFile;
  warnings: FileProblem[];
  run?: SavedRun;
  /** That of definitions, which RabbitMQ may refuse though Warren reads it. */
  text?: string;
  /** It is recovered work, and not what the file holds. */
  unsaved?: true;
}
export type Reading = Opened | ReadFailure;
export type Writing = { ok: true; file: Omit<LabFile, 'format'> } | DiskFailure;

const storeNameSchema = z.enum(['settings', 'progress']);
export type StoreName = z.infer<typeof storeNameSchema>;

export const MISHAPS = ['setAside', 'damaged', 'newer'] as const;
export type Mishap = (typeof MISHAPS)[number];
/** The files of the data folder that were not read whole, each by the path that it has now. */
export type Mishaps = Partial<Record<Mishap, string[]>>;

/** The system refused a write in the data folder. */
export interface Unkept {
  folder: string;
  code: string;
}

/** What the open file holds on the disk. It has no stamp once it is gone. */
export interface FileState {
  path: string;
  stamp?: string;
}

export interface Start extends Mishaps {
  stored: Record<StoreName, unknown>;
  mode: Place['mode'];
  reading?: Reading;
  /** Unsaved work that waits, other than what `reading` holds. */
  drafts: { id: string; name?: string }[];
  profile?: ProfileName;
  shelf: Shelf;
}

const menuItemSchema = z.object({
  id: z.string(),
  label: z.string(),
  group: z.string().optional(),
  shortcut: z.string().optional(),
  disabled: z.boolean().optional(),
  checked: z.boolean().optional(),
});

const frameSchema = z.object({
  language: z.enum(LANGUAGES),
  theme: z.enum(THEMES),
  edited: z.boolean(),
  /** The Edit menu then acts on the text, and not on the canvas. */
  inText: z.boolean(),
  menus: z.array(z.object({ id: z.string(), label: z.string(), items: z.array(menuItemSchema) })),
});
/** The state of all that the system draws round a desktop window. */
export type Frame = z.infer<typeof frameSchema>;

export const requestSchemas = {
  start: z.null(),
  /** Of the settings, those that have changed are enough. */
  store: z.object({ name: storeNameSchema, value: z.unknown() }),
  forgetProgress: z.null(),
  ...shelfRequestSchemas,
  readFile: z.object({ path: z.string() }),
  writeFile: z.object({ path: z.string(), text: z.string(), encoding: z.literal('base64').optional() }),
  readUpload: z.object({ name: z.string(), base64: z.string() }),
  keepCopy: z.object({ name: z.string(), text: z.string() }),
  remember: placeSchema,
  forgetRecent: z.null(),
  keepDraft: draftSchema.nullable(),
  recoverDraft: z.object({ id: z.string() }),
  stress: z.object({ lab: labSchema, options: stressOptionsSchema }),
  stressProgress: z.null(),
  cancelStress: z.null(),
  pull: loginSchema,
  planPush: z.object({ login: loginSchema, lab: labSchema }),
  push: loginSchema,

  chooseFileToOpen: z.null(),
  chooseFolder: z.null(),
  chooseFileToSave: z.object({ name: z.string() }),
  askToSave: z.object({ name: z.string() }),
  showFrame: frameSchema,
  closeWindow: z.null(),
};

export type CallName = keyof typeof requestSchemas;
export type Request<Name extends CallName> = z.infer<(typeof requestSchemas)[Name]>;
export type SaveChoice = 'save' | 'discard' | 'cancel';

/** The calls that both hosts answer. */
export interface SharedAnswers extends ShelfAnswers {
  start: Start;
  store: undefined;
  forgetProgress: undefined;
  readFile: Reading;
  writeFile: Writing;
  readUpload: Reading;
  keepCopy: Writing;
  /** The recent files, the latest first. */
  remember: LabFile[];
  forgetRecent: undefined;
  keepDraft: undefined;
  /** Nothing, if another window has taken it. */
  recoverDraft: Reading | undefined;
  /** Nothing, if it was cancelled. */
  stress: StressReport | undefined;
  stressProgress: StressProgress | undefined;
  cancelStress: undefined;
  pull: Attempt<Pulled>;
  planPush: Attempt<PushPlan>;
  /** It carries out the latest plan. */
  push: PushOutcome;
}

export interface Answers extends SharedAnswers {
  chooseFileToOpen: string | undefined;
  chooseFolder: string | undefined;
  chooseFileToSave: string | undefined;
  askToSave: SaveChoice;
  showFrame: undefined;
  closeWindow: undefined;
}

type DesktopEvent = { type: 'action'; id: string } | { type: 'open'; path: string } | { type: 'close' };

/** What a host says unasked. */
export type HostEvent = DesktopEvent | { type: 'mishaps'; mishaps: Mishaps } | { type: 'file'; state: FileState };

export type HostMessage = { id: number; answer?: unknown; error?: string; unkept?: Unkept } | { event: HostEvent };
