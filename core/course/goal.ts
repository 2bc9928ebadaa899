import { nodeViews } from '../control/cluster-views';
import type { Lab } from '../lab/lab';
import { type Run, applyInput, createRun, forkRun } from '../run/run';
import { judgeFromNow } from './judge';
import { clientsNamedBy } from './names';
import type { Goal } from './schema/lesson';
import type { Action } from './schema/script';
import { perform } from './script';
import type { Take } from './take';
import type { GoalVerdict } from './views';

/** A real network's, so that a time limit in a goal means what it would in production. */
const PROBE_PACE_MS = 1;

/** Sends a goal's probes through a fork of the run, which itself is left as it was. */
export function checkGoal(run: Run, goal: Goal): GoalVerdict {
  const absent = clientsNamedBy(goal).find((name) => !run.lab.clients.some((client) => client.name === name));
  if (absent !== undefined) return { outcome: 'client-missing', client: absent };

  const trial = forkRun(run);
  applyInput(trial, { type: 'edit', lab: { ...silenced(run.lab), paceMs: PROBE_PACE_MS } });
  if (perform(trial, clearing(trial)).runaway) return { outcome: 'runaway' };

  const judge = judgeFromNow(trial);
  if (perform(trial, goal.probes).runaway) return { outcome: 'runaway' };
  const failures = Object.entries(goal.checks).flatMap(([id, checks]) => {
    const finding = checks.map(judge).find((found) => found !== undefined);
    return finding ? [{ id, finding }] : [];
  });
  return failures.length > 0 ? { outcome: 'failed', failures } : { outcome: 'passed' };
}

/** The probes at the lab's own pace, for the learner to watch. */
export const probesToWatch = (lab: Lab, goal: Goal): Take => perform(createRun(silenced(lab)), goal.probes);

/** With only probes to carry. */
const silenced = (lab: Lab): Lab => ({
  ...lab,
  clients: lab.clients.map((client) => (client.kind === 'producer' ? { ...client, shape: 'manual' } : client)),
});

/** A design is judged, and not whatever the learner's experiments have left stopped or waiting. */
const clearing = ({ lab, world }: Run): Action[] => [
  ...nodeViews(world).flatMap(({ name, state }): Action[] =>
    state === 'running' ? [] : [{ node: name, do: 'start' }],
  ),
  ...lab.definitions.queues.map(({ vhost, name }) => ({ purge: name, vhost })),
  ...lab.clients.flatMap(({ name }): Action[] => [
    { client: name, do: 'resume' },
    { client: name, do: 'start' },
  ]),
];
