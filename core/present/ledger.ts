import type { LedgerView, Tally } from '../insight/views';
import type { Translate, WordingKey } from './language';
import { type Phrase, phrase } from './phrase';

/** Every copy is in exactly one of these. */
export const OUTCOMES = ['processed', 'waiting', 'deadLettered', 'refused', 'lost'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The commonest first. A duplicate is a copy that was processed, so it is listed there. */
export const talliesOf = ({ tallies }: LedgerView, outcome: Outcome): Tally[] =>
  tallies
    .filter((tally) => tally.outcome === (outcome === 'processed' ? 'duplicated' : outcome))
    .sort((a, b) => b.count - a.count);

function causeKey(tally: Tally): WordingKey {
  switch (tally.outcome) {
    case 'lost':
      return `insight.loss.${tally.cause}`;
    case 'refused':
      return `insight.refusal.${tally.cause}`;
    case 'duplicated':
      return `insight.duplicate.${tally.cause}`;
    case 'deadLettered':
      return `insight.death.${tally.cause}`;
  }
}

export const wordTally = (t: Translate, tally: Tally): Phrase =>
  phrase(t, causeKey(tally), { place: tally.place, key: tally.example.message.routingKey });
