import type { World } from '../world';
import { queueContents } from './live';
import type { QueuedCopy, Skipped } from './views';

/** How far from its place by age a message is looked for, before the whole list is read. */
const NEARBY = 256;
const PAGE = 32_768;

type Read = (skipped: number, limit: number) => QueuedCopy[];
type Found = [copy: QueuedCopy, ahead: number] | undefined;

/** Where the message would be, if the list were in the order of publishing, as most are. */
function placeByAge(read: Read, length: number, messageId: number): number {
  let [low, high] = [0, length];
  while (high - low > NEARBY) {
    const middle = Math.floor((low + high) / 2);
    if ((read(middle, 1)[0]?.message.id ?? Infinity) < messageId) low = middle;
    else high = middle;
  }
  return low;
}

/** A message's copy in one of a queue's lists, and how many come before it. */
export function findQueued(world: World, vhost: string, name: string, list: keyof Skipped, messageId: number): Found {
  const counts = queueContents(world, vhost, name, 0);
  if (!counts) return undefined;
  const lengths = { ready: counts.readyCount, unacked: counts.unackedCount };
  const read: Read = (skipped, limit) =>
    queueContents(world, vhost, name, limit, { ...lengths, [list]: skipped })?.[list] ?? [];
  function findIn(skipped: number, limit: number): Found {
    const copies = read(skipped, limit);
    const index = copies.findIndex(({ message }) => message.id === messageId);
    return copies[index] && [copies[index], skipped + index];
  }

  let found = findIn(Math.max(placeByAge(read, lengths[list], messageId) - NEARBY, 0), NEARBY * 3);
  for (let skipped = 0; !found && skipped < lengths[list]; skipped += PAGE) found = findIn(skipped, PAGE);
  return found;
}
