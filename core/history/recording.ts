import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { z } from 'zod';
import { labSchema } from '../lab/lab';
import { MAX_RUN_MS, inputSchema } from '../run/inputs';
import type { Run } from '../run/run';
import type { JournalEntry } from '../run/state';
import { itemsFrom } from '../sim/log';
import { momentOf, momentSchema } from './moment';
import { hashOutcome } from './outcome';

const MAX_INPUTS = 100_000;
/** Of real clients. A file has two characters for each. */
const MAX_BYTES = 20e6;

const timeMs = z.number().min(0).max(MAX_RUN_MS);

/** JSON has no bytes, so what a real client sent is written as hex. */
const sentSchema = z.strictObject({
  type: z.literal('sent'),
  id: z.int(),
  hex: z.string().refine((text) => text.length % 2 === 0 && !/[^\da-f]/.test(text)),
});

const entrySchema = z.strictObject({ atMs: timeMs, input: z.discriminatedUnion('type', [inputSchema, sentSchema]) });

/** A run as it is saved: what it takes to play it again, and the hash by which to know that it came out the same. */
export const recordingSchema = z.strictObject({
  lab: labSchema,
  journal: z.array(entrySchema).max(MAX_INPUTS),
  endMs: timeMs,
  hash: z.string(),
  /** What was on the screen. */
  shown: momentSchema.optional(),
});

export type Recording = z.infer<typeof recordingSchema>;

/** Whether it still has every input since its start. */
export const isWhole = ({ journal }: Run): boolean => journal.start === 0;

const written = ({ atMs, input }: JournalEntry): z.infer<typeof entrySchema> => ({
  atMs,
  input: 'bytes' in input ? { type: 'sent', id: input.id, hex: bytesToHex(input.bytes) } : input,
});

export const journalOf = ({ journal }: Recording): JournalEntry[] =>
  journal.map(({ atMs, input }) => ({
    atMs,
    input:
      input.type === 'sent' ? { type: 'remote', id: input.id, event: 'data', bytes: hexToBytes(input.hex) } : input,
  }));

/** What real clients, the management API and the console sent is kept as it came, so that it replays. */
export const mayHoldPasswords = ({ journal }: Recording): boolean =>
  journal.some(({ input }) => ['sent', 'api', 'ctl'].includes(input.type));

/** Nothing, for a run that has outgrown its history or a file. */
export function recordingOf(live: Run, shown: Run): Recording | undefined {
  const { openingLab: lab, journal, world } = live;
  if (!isWhole(live) || journal.end > MAX_INPUTS || world.nowMs > MAX_RUN_MS) return undefined;
  const entries = [...itemsFrom(journal)];
  const byteCount = entries.reduce((sum, { input }) => sum + ('bytes' in input ? input.bytes.length : 0), 0);
  if (byteCount > MAX_BYTES) return undefined;
  const recording = { lab, journal: entries.map(written), endMs: world.nowMs, hash: hashOutcome(live) };
  return shown === live ? recording : { ...recording, shown: momentOf(shown) };
}
