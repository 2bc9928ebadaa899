import type { Origin } from '../amqp/message';
import { joinKey } from '../sim/join';
import { type Recent, createRecent, recall, remember } from '../sim/recent';
import type { DetailOf } from './events';

/** What the ledger remembers of messages, as opposed to copies. It forgets the oldest, so that it stays small. */
export interface History {
  /** How far each message that may be resent has come, by origin and queue. */
  progress: Recent<string, Progress>;
  /** The newest origin that has been processed, by lane and queue. */
  newest: Recent<string, number>;
}

type Progress = 'received' | 'processed';

export const createHistory = (): History => ({ progress: createRecent(), newest: createRecent() });

type AboutCopy = Pick<DetailOf<'dropped'>, 'message' | 'vhost' | 'queue'>;

/** Each reader of a stream has its own history; those who compete for a queue have one together. */
function placeOf({ vhost, queue }: AboutCopy, reader: string | undefined): string {
  return reader === undefined ? joinKey(vhost, queue) : joinKey(joinKey(vhost, queue), reader);
}

const progressKey = ({ id }: Origin, place: string): string => `${id}\n${place}`;

/** How far any publish of the same message has come from this queue. */
export function progressOf(history: History, event: AboutCopy, reader?: string): Progress | undefined {
  const { origin } = event.message;
  return origin?.kept ? recall(history.progress, progressKey(origin, placeOf(event, reader))) : undefined;
}

export function noteProgress(history: History, event: AboutCopy, reader: string | undefined, now: Progress): void {
  const { origin } = event.message;
  if (origin?.kept) remember(history.progress, progressKey(origin, placeOf(event, reader)), now);
}

/** Notes that a message has been processed, and says whether a later one of its lane was processed before it. */
export function wasOvertaken({ newest }: History, event: AboutCopy, reader: string | undefined): boolean {
  const { origin } = event.message;
  if (!origin) return false;
  const key = joinKey(origin.lane, placeOf(event, reader));
  if (origin.id < (recall(newest, key) ?? 0)) return true;
  remember(newest, key, origin.id);
  return false;
}
