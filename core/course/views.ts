import type { ItemKey } from '../lab/keys';
import type { Language } from '../present/language';
import type { Counted } from './judging/counted';
import type { LedgerCheck, Level, Standing } from './schema/checks';
import type { Plan, Step } from './schema/lesson';

// What a lesson looks like from outside the engine. All of it is JSON, and every text but a title is Markdown.

/** A language that a lesson lacks is given the words of one that it has. */
export type Translated<Words> = Record<Language, Words>;

export type StepKind = 'tell' | 'show' | 'ask' | 'goal';

export interface LessonSummary {
  id: string;
  track: string;
  kind: Plan['kind'];
  /** The path of its page under rabbitmq.com. */
  docs: string | undefined;
  minutes: number;
  steps: { id: string; kind: StepKind }[];
  words: Translated<SummaryWords>;
}

export interface SummaryWords {
  title: string;
  summary: string;
  stepTitles: string[];
  /** `step` counts from 0. */
  beliefs: (Belief & { step: number })[];
  /** To search by: what the steps have in bold or as code, and the last step, which sums up. */
  keywords: string[];
}

/** What is wrong with a lesson in the teacher's folder. Each problem begins with a file and a place in it. */
export interface OwnReport {
  track: string;
  id: string;
  problems: string[];
  /** Until then it has only been read, and not played. */
  isVerified: boolean;
}

export interface ChoiceWords {
  id: string;
  label: string;
  explanation: string;
}

/** What people believe, and what a step shows to be so. */
export interface Belief {
  belief: string;
  truth: string;
}

export interface StepWords {
  title: string;
  text: string;
  button: string | undefined;
  question: string | undefined;
  choices: ChoiceWords[];
  checks: { id: string; text: string }[];
  hints: string[];
  solution: string | undefined;
  /** For when the step has played, or its goal is met. */
  after: string | undefined;
  beliefs: Belief[];
}

/** Something that happened to a probe, at a queue, an exchange or a client. */
export interface Stop {
  what:
    | 'no-queue'
    | 'unroutable'
    | 'discarded'
    | 'enqueued'
    | 'requeued'
    | 'dead-lettered'
    | 'dropped'
    | 'node-down'
    | 'queue-down'
    | 'not-persistent'
    | 'unsynchronised-mirror'
    | 'split-brain'
    | 'retention'
    | 'relayed'
    | 'processed'
    | 'failed'
    | 'abandoned'
    | 'lost-with'
    | 'answered'
    | 'mistaken'
    | 'unanswered'
    | 'returned'
    | 'nacked'
    | 'resent'
    | 'skipped'
    | 'parked'
    | 'expired'
    | 'link-cut';
  place: string;
  /** Since it was published. */
  afterMs: number;
}

export interface ProbeView {
  body: string;
  routingKey: string;
  stops: Stop[];
  hasMoreStops: boolean;
}

export type ProbeFault = 'missing' | 'unwanted' | 'repeated' | 'early' | 'late' | 'overtook';

export type Measure =
  | 'count'
  | 'window'
  | 'percentBusy'
  | 'emptyPolls'
  | 'elapsed'
  | 'longestGap'
  | `most.${Level}`
  | `final.${Standing}`
  | `ledger.${LedgerCheck['ledger']}`;

export interface Miscount {
  /** `uneven`: it is no multiple of `limit`. */
  fault: 'too-few' | 'too-many' | 'uneven';
  measure: Measure;
  actual: number;
  limit: number;
  /** The queue or the clients that it was read from. */
  place?: string;
  windowMs?: number;
  counted?: Counted | undefined;
  /** The broker's error, if closed channels were counted. */
  reply?: string;
}

/** Why a check does not hold. `probe` is the first of those at fault, and `unreached` where it was awaited in vain. */
export type Finding =
  | { fault: 'not-sent'; isByKey?: boolean }
  | { fault: 'never' }
  | Miscount
  | (Miscount & { probe: ProbeView })
  | { fault: 'other-sequence'; actual: string[] }
  | { fault: ProbeFault; probe: ProbeView; faultyCount: number; total: number; unreached?: string[] };

export interface Failure {
  id: string;
  finding: Finding;
  /** Where the probes strike each node in turn, the first one with which this check fails. */
  node?: string | undefined;
  /** The same, where the goal names its profiles. */
  profile?: string;
  /** In an incident, the first fault run in which this check fails. It counts from 1. */
  faultRun?: number;
}

/** Waiting messages that a repair threw away. */
export interface Discard {
  queue: string;
  count: number;
}

export type GoalVerdict =
  | { outcome: 'passed' }
  | { outcome: 'failed'; failures: Failure[] }
  | { outcome: 'client-missing'; client: string }
  | ({ outcome: 'discarded' } & Discard)
  | { outcome: 'runaway' };

export interface LessonView {
  id: string;
  /** Counts from 0. */
  step: number;
  kind: StepKind;
  words: Translated<StepWords>;
  /** What the canvas shows when the step opens. */
  view: Step['view'];
  vhost: Step['vhost'];
  drawer: Step['drawer'];
  inspect: ItemKey | undefined;
  covered: boolean;
  spotlight: ItemKey[];
  /** The names of the consumers whose finished messages are to be listed. */
  tally: string[];
  /** Of the step's script, or of a goal's probes on the canvas. `strayed`: it played, but not as the text says. */
  phase: 'ready' | 'playing' | 'played' | 'strayed';
  /** It has played as told at least once since the step opened. */
  seen: boolean;
  /** What the learner predicted, and the truth. */
  prediction: { choice: string; answer: string } | undefined;
  hintCount: number;
  solutionShown: boolean;
  verdict: GoalVerdict | undefined;
  /** The lab has been edited since the verdict. */
  verdictIsStale: boolean;
  /** Whether an incident's repair held, for each fault run of the check so far. */
  faultRuns: boolean[] | undefined;
}
