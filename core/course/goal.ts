import { lastEventId } from '../insight/trace';
import type { Lab } from '../lab/lab';
import { hasClient } from '../lab/targets';
import { type Run, applyInput, createRun, forkRun } from '../run/run';
import { judgeFromNow } from './judging/judge';
import { MAX_TOTAL_EVENTS } from './limits';
import { clearing, mending, silenced } from './playing/clean-slate';
import { clientsNamedBy } from './uses';
import { regroupingLike } from './playing/regrouping';
import type { Goal } from './schema/lesson';
import { type Action, isForEachNode } from './schema/script';
import { perform } from './playing/perform';
import type { Take } from './playing/take';
import type { Failure, GoalVerdict } from './views';

/** The probes, aimed at one node if they are for each. */
interface Round {
  node: string | undefined;
  probes: Action[];
}

function roundsOf({ nodes }: Lab, { probes }: Goal): Round[] {
  if (!probes.some(isForEachNode)) return [{ node: undefined, probes }];
  return nodes.map(({ name: node }) => ({
    node,
    probes: probes.map((action) => (isForEachNode(action) ? { ...action, node } : action)),
  }));
}

/** Sends a goal's probes through forks of the run, which itself is left as it was. */
export function checkGoal(run: Run, goal: Goal): GoalVerdict {
  const missing = missingClient(run.lab, goal);
  if (missing) return missing;
  const runOn = (profile: Lab['profile']): Run =>
    profile === run.lab.profile && !goal.afresh ? run : createRun({ ...run.lab, profile });
  if (goal.profiles.length === 0) return checkOn(runOn(run.lab.profile), goal);
  for (const profile of new Set(goal.profiles)) {
    const verdict = checkOn(runOn(profile), goal);
    if (verdict.outcome === 'passed') continue;
    if (verdict.outcome !== 'failed') return verdict;
    return { ...verdict, failures: verdict.failures.map((failure) => ({ ...failure, profile })) };
  }
  return { outcome: 'passed' };
}

function checkOn(run: Run, goal: Goal): GoalVerdict {
  const cleared = forkRun(run);
  applyInput(cleared, { type: 'edit', lab: { ...silenced(run.lab), paceMs: goal.paceMs } });
  for (const script of [mending, clearing])
    if (perform(cleared, script(cleared)).runaway) return { outcome: 'runaway' };

  const found: Failure[] = [];
  let eventCount = 0;
  for (const { node, probes } of roundsOf(run.lab, goal)) {
    const trial = forkRun(cleared);
    const failures = failuresAfter(trial, probes, goal);
    eventCount += lastEventId(trial.world.trace) - lastEventId(cleared.world.trace);
    if (!failures || eventCount > MAX_TOTAL_EVENTS) return { outcome: 'runaway' };
    found.push(...failures.map((failure) => ({ ...failure, node })));
  }
  const failures = Object.keys(goal.checks).flatMap((id) => found.find((failure) => failure.id === id) ?? []);
  return failures.length > 0 ? { outcome: 'failed', failures } : { outcome: 'passed' };
}

export function missingClient(lab: Lab, goal: Goal): GoalVerdict | undefined {
  const client = clientsNamedBy(goal).find((name) => !hasClient(lab, name));
  return client === undefined ? undefined : { outcome: 'client-missing', client };
}

/** Plays a script, and gives the goal's checks that then fail. Nothing, if the script ran away. */
export function failuresAfter(trial: Run, script: Action[], goal: Goal): Failure[] | undefined {
  const judge = judgeFromNow(trial);
  if (perform(trial, script).runaway) return undefined;
  return Object.entries(goal.checks).flatMap(([id, checks]) => {
    const finding = checks.map(judge).find((any) => any !== undefined);
    return finding ? [{ id, finding }] : [];
  });
}

/** The probes at the lab's own pace, for the learner to watch: of several rounds, that of `node`, or the first. */
export function probesToWatch(built: Run, goal: Goal, node: string | undefined): Take {
  const { lab } = built;
  const rounds = roundsOf(lab, goal);
  const { probes } = rounds.find((round) => round.node === node) ?? rounds[0] ?? goal;
  const run = createRun(silenced(lab));
  // An edit that waits for a majority has changed no members yet.
  const mended = forkRun(built);
  applyInput(mended, { type: 'edit', lab: run.lab });
  perform(mended, mending(mended));
  return perform(run, [...regroupingLike(mended.world, run.world), ...probes]);
}
