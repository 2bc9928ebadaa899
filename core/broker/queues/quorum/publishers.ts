import type { QueueConfig } from '../config';

/** Blocked publishers are let in again when the queue comes down to this share of its limits. */
const SOFT_LIMIT = 0.8;

/** What counts towards the length limits. */
export interface Load {
  readonly count: number;
  readonly bytes: number;
}

/** Under `reject-publish` the queue tells channels to stop once it is over a limit, so one message too many gets in. */
export interface Publishers {
  /** The pids of the channels that have published. */
  readonly admitted: Set<number>;
  readonly blocked: Set<number>;
  wasBelowSoftLimit: boolean;
}

export const createPublishers = (): Publishers => ({
  admitted: new Set(),
  blocked: new Set(),
  wasBelowSoftLimit: true,
});

export const isOverLimit = ({ count, bytes }: Load, { maxLength, maxLengthBytes }: QueueConfig): boolean =>
  count > maxLength || bytes > maxLengthBytes;

const isBelowSoftLimit = ({ count, bytes }: Load, { maxLength, maxLengthBytes }: QueueConfig): boolean =>
  count <= maxLength * SOFT_LIMIT && bytes <= maxLengthBytes * SOFT_LIMIT;

function moveAll(from: Set<number>, to: Set<number>): void {
  if (from.size === 0) return;
  for (const pid of from) to.add(pid);
  from.clear();
}

export function admits({ admitted, blocked }: Publishers, pid: number, load: Load, config: QueueConfig): boolean {
  if (config.overflow !== 'reject-publish') return true;
  if (!blocked.has(pid)) (isOverLimit(load, config) ? blocked : admitted).add(pid);
  return !blocked.has(pid);
}

export function reviewPublishers(publishers: Publishers, load: Load, config: QueueConfig): void {
  const { admitted, blocked, wasBelowSoftLimit } = publishers;
  publishers.wasBelowSoftLimit = isBelowSoftLimit(load, config);
  if (isOverLimit(load, config)) moveAll(admitted, blocked);
  else if (publishers.wasBelowSoftLimit && !wasBelowSoftLimit) moveAll(blocked, admitted);
}
