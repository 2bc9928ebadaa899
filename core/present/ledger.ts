import type { LedgerView, Tally } from '../insight/views';
import type { Translate, WordingKey } from './language';
import { type Phrase, phrase } from './phrase';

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

export const wordTally = (t: Translate, tally: Tally): Phrase =>
  phrase(t, causeKey(tally), {
    place: tally.place,
    key: 'key' in tally ? tally.key : tally.example.message.routingKey,
  });
