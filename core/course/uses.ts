// The parts that a step is made of, and the names that they use.
import { targetsOf } from '../lab/targets';
import type { Path } from './reading/problem';
import type { Check, Selector, SingleCheck } from './schema/checks';
import type { Design, Goal, Step } from './schema/lesson';
import { type Action, isForEachNode } from './schema/script';

/** A list, and where it stands in its step. */
interface Listed<Part> {
  path: Path;
  parts: Part[];
}

interface DesignUse {
  path: Path;
  design: Design;
  /** The check that it must fail. A right design has none. */
  fails?: string;
}

interface NameUse {
  name: string;
  /** Only a client will do. */
  isClient: boolean;
}

export const designsOf = ({ solution, alsoRight, wrong }: Goal): DesignUse[] => [
  { path: ['goal', 'solution'], design: solution },
  ...alsoRight.map((design, index) => ({ path: ['goal', 'alsoRight', index], design })),
  ...wrong.map(({ change, fails }, index) => ({ path: ['goal', 'wrong', index], design: change, fails })),
];

const goalScriptsOf = ({ probes, faults = [], aftermath }: Goal): Listed<Action>[] => [
  { path: ['goal', 'probes'], parts: probes },
  ...faults.flatMap(({ oneOf }, fault) =>
    oneOf.map((parts, index) => ({ path: ['goal', 'faults', fault, 'oneOf', index], parts })),
  ),
  { path: ['goal', 'aftermath'], parts: aftermath },
];

const sharedScriptsOf = ({ setup = [], play = [], goal }: Step): Listed<Action>[] => [
  { path: ['setup'], parts: setup },
  { path: ['play'], parts: play },
  ...(goal ? goalScriptsOf(goal) : []),
];

export const scriptsOf = (step: Step): Listed<Action>[] => [
  ...sharedScriptsOf(step),
  ...(step.goal ? designsOf(step.goal) : []).map(({ path, design }) => ({ path, parts: design.actions ?? [] })),
];

export const checksOf = ({ claims, goal }: Step): Listed<Check>[] => [
  { path: ['claims'], parts: claims },
  ...Object.entries(goal?.checks ?? {}).map(([id, parts]) => ({ path: ['goal', 'checks', id], parts })),
];

export const singleChecksOf = (check: Check): SingleCheck[] => ('anyOf' in check ? check.anyOf.flat() : [check]);

/** Every client, queue, exchange and node that a step points at, scripts or checks. A design may have its own. */
export function namesUsedBy(step: Step): (NameUse & { path: Path })[] {
  const uses = <Part>(lists: Listed<Part>[], namesIn: (part: Part) => NameUse[]): ReturnType<typeof namesUsedBy> =>
    lists.flatMap(({ path, parts }) =>
      parts.flatMap((part, index) => namesIn(part).map((use) => ({ ...use, path: [...path, index] }))),
    );
  const pointedAt = [
    { path: ['spotlight'], parts: step.spotlight },
    { path: ['tally'], parts: step.tally },
    { path: ['goal', 'mayDiscard'], parts: step.goal?.mayDiscard ?? [] },
  ];
  return [
    ...uses(pointedAt, (name) => others(name)),
    ...uses(sharedScriptsOf(step), (action) => (step.goal && isForEachNode(action) ? [] : namesInAction(action))),
    ...uses(checksOf(step), namesInCheck),
  ];
}

/** The clients that a goal cannot be checked without. */
export function clientsNamedBy(goal: Goal): string[] {
  const actions = goalScriptsOf(goal).flatMap(({ parts }) => parts.filter((action) => !('until' in action)));
  return [...actions.flatMap(namesInAction), ...Object.values(goal.checks).flat().flatMap(namesInCheck)]
    .filter(({ isClient }) => isClient)
    .map(({ name }) => name);
}

const clients = (...names: string[]): NameUse[] => names.map((name) => ({ name, isClient: true }));
const others = (...names: string[]): NameUse[] => names.map((name) => ({ name, isClient: false }));

function namesInAction(action: Action): NameUse[] {
  if ('publish' in action) return clients(action.publish);
  if ('client' in action) return clients(action.client);
  if ('send' in action) return clients(action.by);
  if ('nodeOf' in action) return clients(action.nodeOf);
  if ('purge' in action) return others(action.purge);
  if ('node' in action) return others(action.node);
  if ('leaderOf' in action) return others(action.leaderOf);
  if ('fault' in action) return ('client' in action.fault ? clients : others)(...targetsOf(action.fault));
  return 'until' in action ? namesInSelector(action.until) : [];
}

const namesInCheck = (check: Check): NameUse[] => singleChecksOf(check).flatMap(selectorsOf).flatMap(namesInSelector);

function selectorsOf(check: SingleCheck): Partial<Selector>[] {
  if ('count' in check) return [check.count, check.since ?? {}];
  if ('sequence' in check) return [check.sequence];
  if ('each' in check) return [check.each, ...(check.where ?? []), ...(check.unless ?? []), ...check.has];
  if ('most' in check || 'final' in check) return [check];
  if ('percentBusy' in check) return [{ client: check.percentBusy }];
  if ('emptyPolls' in check) return [{ client: check.emptyPolls }];
  return 'ledger' in check ? [] : ['elapsed' in check ? check.elapsed : check.longestGap, check.since ?? {}];
}

const namesInSelector = ({ client = [], queue = [], exchange = [], node = [] }: Partial<Selector>): NameUse[] => [
  ...clients(...client),
  ...others(...queue, ...exchange, ...node),
];
