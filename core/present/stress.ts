import type { Harm } from '../stress/harm';
import type { Mishap } from '../stress/mishaps';
import type { Example, FailureKind, HarmKind, StressReport } from '../stress/report';
import type { Culprit } from '../stress/sighting';
import type { Translate, WordingKey } from './language';
import { type Phrase, namingVhost, phrase, wordClient } from './phrase';
import { formatCount, formatDuration } from './units';

/** The causes that are worded as a habit of the design. The others are worded as in the ledger. */
const HABITS = [
  'abandoned',
  'consumer-gone',
  'transient-queue',
  'transient-message',
  'queue-deleted',
  'unroutable',
] as const;

function causeKey(harm: Harm): WordingKey {
  if (harm.outcome === 'limited' && harm.cause === 'queue-deleted') return 'stress.cause.expires';
  if (harm.outcome === 'duplicated' || harm.outcome === 'stuck' || harm.outcome === 'unfinished') {
    return `stress.cause.${harm.cause}`;
  }
  const habit = HABITS.find((each) => each === harm.cause);
  return habit ? `stress.cause.${habit}` : `insight.loss.${harm.cause}`;
}

/** Such as "billing acks before it works". */
export function wordCause(t: Translate, harm: Harm, culprit?: Culprit): Phrase {
  const name = culprit?.name ?? harm.place;
  const values = { client: name, queue: name, exchange: name, place: wordClient(name), text: name };
  const words = phrase(t, culprit ? `stress.cause.${culprit.habit}` : causeKey(harm), values);
  return namingVhost(t, words, harm.vhost);
}

/** One culprit can lose messages in several ways, and this tells them apart. A cut link needs no more words. */
const wordMeanwhile = (t: Translate, harm: Harm): Phrase =>
  harm.cause === 'link-cut'
    ? []
    : [...phrase(t, 'stress.meanwhile'), ...phrase(t, causeKey(harm), { place: wordClient(harm.place) })];

/** Such as "12 of 200 runs lost messages: billing acks before it works". */
export function wordKind(t: Translate, kind: HarmKind | FailureKind, runs: number): Phrase {
  const { harm, runCount: failed, otherPlaceCount } = kind;
  const isFailure = 'example' in kind;
  const culprit = isFailure ? kind.example.culprit : undefined;
  const opening: WordingKey =
    harm.outcome === 'limited'
      ? 'stress.excused.limited'
      : isFailure
        ? `stress.verdict.${harm.outcome}`
        : 'stress.excused.calm';
  return [
    ...phrase(t, opening, { failed, runs }),
    ...wordCause(t, harm, culprit),
    ...(culprit ? wordMeanwhile(t, harm) : []),
    ...(otherPlaceCount > 0 ? phrase(t, 'stress.elsewhere', { count: otherPlaceCount }) : []),
  ];
}

/** What there is to say if no kind of failure says it: that nothing was lost, or that nothing was tested. */
export function wordAllClear(t: Translate, { runs, published, kinds }: StressReport): string | undefined {
  if (kinds.some(({ harm }) => harm.outcome === 'lost' || harm.outcome === 'unfinished')) return undefined;
  return published === 0 ? t('stress.silent') : t('stress.passed', { count: runs });
}

export const wordScope = (t: Translate, { published, lab, maxDown }: StressReport): string =>
  t('stress.scope', { published: formatCount(published), count: lab.nodes.length, down: maxDown });

/** What the verdict leaves open: a cure that its cause does not imply, or a path that no run took. */
export function wordHint(t: Translate, { kinds, published, sparesDeadLetters }: StressReport): string | undefined {
  const losesLetters = kinds.some(({ example }) => example.culprit?.habit === 'at-most-once');
  if (losesLetters) return t('stress.hint.atLeastOnce');
  return sparesDeadLetters && published > 0 ? t('stress.hint.noFailures') : undefined;
}

/** How many messages it took, and the words that lead into the example's faults. */
export function wordExample(t: Translate, { messageCount, example }: FailureKind): string {
  const total = t('stress.messages', { count: messageCount, number: formatCount(messageCount) });
  return messageCount > 0 ? `${total} ${wordFewest(t, example)}` : wordFewest(t, example);
}

const wordFewest = (t: Translate, { seed, mishaps }: Example): string =>
  t(mishaps.length === 0 ? 'stress.faultless' : 'stress.fewest', { seed, count: mishaps.length });

export function wordMishap(t: Translate, mishap: Mishap): Phrase {
  const target: Record<string, string> =
    'client' in mishap ? { client: mishap.client } : { node: mishap.nodes.join(', ') };
  return phrase(t, `stress.mishap.${mishap.type}`, { ...target, time: formatDuration(mishap.forMs) });
}
