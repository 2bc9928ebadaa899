import type { CountCheck, Selector } from '../schema/checks';

const SUBJECTS = [
  'published',
  'enqueued',
  'received',
  'worked',
  'acked',
  'closed',
  'declared',
  'deleted',
  'blocked',
  'unblocked',
] as const;

/** What a `count` check counts, for the learner who fails it. */
export interface Counted {
  subject: (typeof SUBJECTS)[number] | 'processed' | 'failed' | 'confirmed' | 'nacked';
  /** The names, bodies and reply code that narrow it down. */
  details: string[];
  withinMs: number | undefined;
}

function subjectOf({ event: [event, ...others], ok }: Selector): Counted['subject'] | undefined {
  if (others.length > 0) return undefined;
  if (event === 'worked' && ok !== undefined) return ok ? 'processed' : 'failed';
  if (event === 'confirmed' && ok !== undefined) return ok ? 'confirmed' : 'nacked';
  return SUBJECTS.find((subject) => subject === event);
}

/** Nothing, for the rarer events, which have no words of their own. */
export function countedBy({ count, withinMs }: CountCheck): Counted | undefined {
  const subject = subjectOf(count);
  const details = [count.client, count.queue, count.key, count.body, count.replyCode].flatMap((values = []) =>
    [values].flat().map(String),
  );
  return subject && { subject, details, withinMs };
}
