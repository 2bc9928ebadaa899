// A lesson may come from anyone, and is played whole before it opens. Each limit is far above what Warren's own need.
import type { Problem } from './reading/problem';
import type { Change, Contents } from './schema/change';
import type { Plan } from './schema/lesson';
import { checksOf, designsOf, scriptsOf, singleChecksOf } from './uses';

export const MAX_LESSON_FILE_BYTES = 500_000;

/** A script that causes more is given up, so that messages going round for ever hang nothing. */
export const MAX_SCRIPT_EVENTS = 50_000;
/** For all the steps of a lesson together, and for all the rounds of one check of a goal. */
export const MAX_TOTAL_EVENTS = 60_000;
/** What leaves no event, such as polling an empty queue, counts as one for every so many tasks. */
export const TASKS_PER_EVENT = 20;

/** How much of those limits a run has used. */
export const weightOf = (eventCount: number, taskCount: number): number =>
  Math.max(eventCount, taskCount / TASKS_PER_EVENT);

const MAX_COUNTS = { steps: 100, actions: 1000, checks: 300, designs: 50, items: 2000 };

/** What a plan has too many of. */
export function excessesOf({ lab, steps }: Plan): Problem[] {
  const actions = steps.flatMap(scriptsOf).flatMap(({ parts }) => parts);
  const designs = steps.flatMap(({ goal }) => (goal ? designsOf(goal) : []));
  const changes = [
    lab,
    ...steps.flatMap((step) => [step.lab ?? [], step.change ?? []].flat()),
    ...actions.flatMap((action) => ('change' in action ? action.change : [])),
    ...designs.map(({ design }) => design),
  ];
  const counts: typeof MAX_COUNTS = {
    steps: steps.length,
    actions: actions.length,
    checks: steps.flatMap(checksOf).flatMap(({ parts }) => parts.flatMap(singleChecksOf)).length,
    designs: designs.length,
    items: changes.flatMap(namesIn).length,
  };
  return Object.entries(MAX_COUNTS).flatMap(([kind, limit]): Problem[] => {
    const count = counts[kind as keyof typeof counts];
    return count > limit ? [[[], `The lesson has ${count} ${kind}, and may have ${limit}. Split it`]] : [];
  });
}

/** The names in all of its tables. */
const namesIn = (change: Change): unknown[] =>
  [change, ...change.vhosts.values()].flatMap((contents: Contents | null) =>
    Object.values(contents ?? {}).flatMap((table) => (table instanceof Map ? [...table.keys()] : [])),
  );
