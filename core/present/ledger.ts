import type { LedgerView, Tally } from '../insight/views';
import type { Translate, WordingKey } from './language';
import { type Phrase, namingVhost, phrase, wordClient } from './phrase';
import { formatCount } from './units';

/** Every copy is in exactly one of these. */
export const OUTCOMES = ['processed', 'waiting', 'deadLettered', 'refused', 'lost'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** These stand beside the outcomes: they count what happened to copies on their way. */
export const ASIDES = ['repeated', 'duplicated', 'skipped', 'reordered'] as const;
export type Aside = (typeof ASIDES)[number];

/** The commonest first. */
export const talliesOf = ({ tallies }: LedgerView, outcome: Outcome | Aside): Tally[] =>
  tallies.filter((tally) => tally.outcome === outcome).sort((a, b) => b.count - a.count);

function causeKey(tally: Tally): WordingKey {
  switch (tally.outcome) {
    case 'lost':
      return `insight.loss.${tally.cause}`;
    case 'refused':
      return `insight.refusal.${tally.cause}`;
    case 'duplicated':
      return `insight.duplicate.${tally.cause}`;
    case 'skipped':
    case 'reordered':
      return `insight.aside.${tally.cause}`;
    case 'deadLettered':
      return `insight.death.${tally.cause}`;
  }
}

export function wordTally(t: Translate, tally: Tally, shownVhost = '/'): Phrase {
  const { cause, place, vhost } = tally;
  const words = phrase(t, causeKey(tally), {
    place: cause === 'on-publish' || cause === 'no-ack' ? wordClient(place) : place,
    key: 'key' in tally ? tally.key : tally.example.message.routingKey,
  });
  return namingVhost(t, words, vhost, shownVhost);
}

interface Backlog {
  name: string;
  readyCount: number;
  /** A stream keeps what has been processed, so its length says nothing of what waits. */
  isStream: boolean;
}

/** Where the waiting copies are. A queue can hold more than wait: dead letters, and work whose ack was lost. */
export function wordWaiting(t: Translate, waitingCount: number, queues: readonly Backlog[]): Phrase {
  const [fullest] = queues.filter(({ isStream }) => !isStream).sort((a, b) => b.readyCount - a.readyCount);
  if (waitingCount === 0 || !fullest?.readyCount) return phrase(t, 'drawer.ledger.outcome.waiting.help');
  const values = { queue: fullest.name, number: formatCount(fullest.readyCount) };
  if (fullest.readyCount > waitingCount) return phrase(t, 'drawer.ledger.waiting.mixed', values);
  if (fullest.readyCount === waitingCount) return phrase(t, 'drawer.ledger.waiting.all', values);
  return phrase(t, queues.length > 1 ? 'drawer.ledger.waiting.most' : 'drawer.ledger.waiting.some', values);
}
