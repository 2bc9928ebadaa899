import { assert } from '../../sim/assert';
import { append, itemAt, logLength, takeFirst, truncate } from '../../sim/log';
import type { Durable, LogEntry, Membership, Place, Raft } from './state';

/** A log is compacted when this many of its entries have been applied, and keeps the last few for slow followers. */
const COMPACT_AT = 100;
const KEPT_ENTRIES = 20;

type Disk<Command = unknown> = Durable<Command, unknown>;

const positionOf = ({ log, compacted }: Disk, index: number): number => log.start + index - compacted.index - 1;

export const lastIndex = ({ log, compacted }: Disk): number => compacted.index + logLength(log);

export const entryAt = <Command>(disk: Disk<Command>, index: number): LogEntry<Command> | undefined =>
  itemAt(disk.log, positionOf(disk, index));

export function entriesFrom<Command>(disk: Disk<Command>, index: number): LogEntry<Command>[] {
  const entries: LogEntry<Command>[] = [];
  let next = Math.max(index, disk.compacted.index + 1);
  for (let entry = entryAt(disk, next); entry; entry = entryAt(disk, ++next)) entries.push(entry);
  return entries;
}

export function placeAt(disk: Disk, index: number): Place {
  const place = index === disk.compacted.index ? disk.compacted : entryAt(disk, index);
  assert(place, `${disk.id} has no entry ${index}`);
  return { index, term: place.term };
}

export const lastPlace = (disk: Disk): Place => placeAt(disk, lastIndex(disk));

/** What has been applied was committed, so it is in the log of every later leader. */
export const holds = (disk: Disk, { index, term }: Place): boolean =>
  index <= disk.appliedIndex || entryAt(disk, index)?.term === term;

export function latestMembership(disk: Disk): Membership {
  let { membership } = disk;
  for (const { index, content } of entriesFrom(disk, disk.appliedIndex + 1)) {
    if (content.type === 'members') membership = { index, members: content.members };
  }
  return membership;
}

export function write(raft: Raft, entry: LogEntry<unknown>): void {
  append(raft.disk.log, entry);
  if (entry.content.type === 'members') raft.membership = { index: entry.index, members: entry.content.members };
}

export function dropFrom(raft: Raft, index: number): void {
  truncate(raft.disk.log, positionOf(raft.disk, index));
  raft.membership = latestMembership(raft.disk);
}

function compact(disk: Disk): void {
  const compacted = placeAt(disk, disk.appliedIndex - KEPT_ENTRIES);
  for (let index = disk.compacted.index; index < compacted.index; index++) takeFirst(disk.log);
  disk.compacted = compacted;
}

/** The next committed entry, which the caller must apply to `disk.machine` before it does anything else. */
export function takeCommitted<Command>({ disk, commitIndex }: Raft<Command>): LogEntry<Command> | undefined {
  const entry = disk.appliedIndex < commitIndex ? entryAt(disk, disk.appliedIndex + 1) : undefined;
  if (!entry) return undefined;
  const { index, content } = entry;
  disk.appliedIndex = index;
  if (content.type === 'members') disk.membership = { index, members: content.members };
  if (index - disk.compacted.index >= COMPACT_AT) compact(disk);
  return entry;
}
