import { type Harm, isSameHarm } from './harm';
import { journalOf, mishapsOf } from './mishaps';
import {
  type Example,
  type FailureKind,
  type Played,
  type StressProgress,
  type StressReport,
  failedRunOf,
  kindsIn,
  showing,
} from './report';
import type { Setup } from './setup';
import { type Play, shrink } from './shrink';

/** How many of the runs that show a kind of failure are searched for its fewest faults. */
const SHRUNK_RUNS = 3;

/**
 * `calm` is what happens with no fault at all. Messages that are stuck then are not stuck by a fault, and what made-up
 * traffic loses then says more about the guess than about the design.
 */
function isExcused(harm: Harm, calm: readonly Harm[], { isMadeUp }: Setup): boolean {
  if (harm.outcome === 'limited') return true;
  return (isMadeUp || harm.outcome === 'stuck') && calm.some((each) => isSameHarm(each, harm));
}

async function exampleOf(setup: Setup, runs: readonly Played[], harm: Harm, play: Play): Promise<Example> {
  const [first = { seed: 1, mishaps: [] }, ...others] = showing(runs, harm).slice(0, SHRUNK_RUNS);
  // Each further trial of such a run would take as long as the first.
  const isSlow = harm.cause === 'hung' || harm.cause === 'too-busy';
  const { seed, mishaps } = isSlow ? first : await shrink([first, ...others], harm, play);
  const { sighting } = isSlow ? {} : await play({ seed, mishaps, watch: harm });
  // Stuck messages have no event, so their run opens at its last fault.
  const atMs = mishaps.at(-1)?.atMs ?? 0;
  return { seed, mishaps, journal: journalOf(setup, mishaps), atMs, ...sighting };
}

/** Runs the setup under each seed. `play` may do that anywhere and in any order: the report is the same. */
export async function stress(
  setup: Setup,
  seedCount: number,
  play: Play,
  onProgress: (progress: StressProgress) => void = () => undefined,
): Promise<StressReport> {
  let [done, published] = [0, 0];
  async function playSeed(seed: number): Promise<Played> {
    const trial = { seed, mishaps: mishapsOf(setup, seed) };
    const result = await play(trial);
    published += result.published;
    onProgress({ phase: 'running', done: ++done, total: seedCount });
    return { ...trial, harms: result.harms };
  }

  const calm = await play({ seed: 1, mishaps: [] });
  // A lab that cannot finish one calm run will not finish the others.
  const isHopeless = calm.harms.some(({ outcome }) => outcome === 'unfinished');
  const runs = isHopeless
    ? [{ seed: 1, mishaps: [], harms: calm.harms }]
    : await Promise.all(Array.from({ length: seedCount }, (_, index) => playSeed(index + 1)));
  const keeping = (excused: boolean): Played[] =>
    runs.map((run) => ({
      ...run,
      harms: run.harms.filter((harm) => excused === (!isHopeless && isExcused(harm, calm.harms, setup))),
    }));
  const failing = keeping(false);

  const found = kindsIn(failing);
  const kinds: FailureKind[] = [];
  for (const kind of found) {
    onProgress({ phase: 'shrinking', done: kinds.length, total: found.length });
    kinds.push({ ...kind, example: await exampleOf(setup, failing, kind.harm, play) });
  }
  const { lab, isMadeUp, sparesDeadLetters, maxDown, errors } = setup;
  const failures = failing.flatMap((run) => failedRunOf(run) ?? []);
  return {
    runs: runs.length,
    published,
    lab,
    isMadeUp,
    sparesDeadLetters,
    maxDown,
    errors,
    failures,
    kinds,
    excused: kindsIn(keeping(true)),
  };
}
