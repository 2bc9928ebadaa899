import type { ItemKey } from '../lab/keys';
import type { Lab } from '../lab/lab';
import type { JournalEntry } from '../run/state';
import { type Harm, isSameHarm, kindOf } from './harm';
import type { Mishap } from './mishaps';
import type { Sighting } from './sighting';
import type { Trial } from './trial';

export interface Played extends Trial {
  harms: Harm[];
}

/** One outcome and cause, over all the runs. */
export interface HarmKind {
  /** At the place where it happened in the most runs. */
  harm: Harm;
  otherPlaceCount: number;
  runCount: number;
  messageCount: number;
}

/** The run with the fewest faults that shows a kind of failure. */
export interface Example extends Sighting {
  seed: number;
  mishaps: Mishap[];
  journal: JournalEntry[];
}

export interface FailureKind extends HarmKind {
  example: Example;
}

export interface FailedRun {
  seed: number;
  lost: number;
  duplicated: number;
  /** The gravest thing that happened in it. */
  harm: Harm;
}

export interface StressReport {
  runs: number;
  /** In all the runs together. */
  published: number;
  /** With the nodes and the clients that it ran with. */
  lab: Lab;
  isMadeUp: boolean;
  sparesDeadLetters: boolean;
  maxDown: number;
  /** RabbitMQ's text for each item of the lab that it refused. The runs went ahead without them. */
  errors: Record<ItemKey, string>;
  failures: FailedRun[];
  /** The gravest first. */
  kinds: FailureKind[];
  /** What went without being a failure. */
  excused: HarmKind[];
}

export interface StressProgress {
  phase: 'running' | 'shrinking';
  done: number;
  total: number;
}

const GRAVITY: Harm['outcome'][] = ['unfinished', 'lost', 'stuck', 'duplicated', 'limited'];

const byGravity = (a: Harm, b: Harm): number => GRAVITY.indexOf(a.outcome) - GRAVITY.indexOf(b.outcome);

const countOf = (harms: readonly Harm[]): number => harms.reduce((sum, { count }) => sum + count, 0);

export function failedRunOf({ seed, harms }: Played): FailedRun | undefined {
  const [harm] = harms.toSorted((a, b) => byGravity(a, b) || b.count - a.count);
  const total = (outcome: Harm['outcome']): number => countOf(harms.filter((each) => each.outcome === outcome));
  return harm && { seed, lost: total('lost'), duplicated: total('duplicated'), harm };
}

export const showing = (runs: readonly Played[], harm: Harm): Played[] =>
  runs.filter(({ harms }) => harms.some((each) => isSameHarm(each, harm)));

export function kindsIn(runs: readonly Played[]): HarmKind[] {
  const kinds = new Map<string, { seeds: Set<number>; places: Map<string, Harm[]> }>();
  for (const { seed, harms } of runs) {
    for (const harm of harms) {
      const kind = kinds.get(kindOf(harm)) ?? { seeds: new Set(), places: new Map<string, Harm[]>() };
      const place = `${harm.vhost}\n${harm.place}`;
      const there = kind.places.get(place) ?? [];
      there.push(harm);
      kinds.set(kindOf(harm), { seeds: kind.seeds.add(seed), places: kind.places.set(place, there) });
    }
  }
  return [...kinds.values()]
    .flatMap(({ seeds, places }) => {
      const lists = [...places.values()].sort((a, b) => b.length - a.length);
      const harm = lists[0]?.[0];
      const counts = { otherPlaceCount: places.size - 1, runCount: seeds.size, messageCount: countOf(lists.flat()) };
      return harm ? [{ harm, ...counts }] : [];
    })
    .sort((a, b) => byGravity(a.harm, b.harm) || b.runCount - a.runCount);
}

/** Duplicates alone are no reason to fail: delivery at least once allows them. */
export const hasPassed = ({ kinds }: StressReport): boolean => kinds.every(({ harm }) => harm.outcome === 'duplicated');
