import type { Fault } from '../lab/cluster';
import type { Path } from './reading/plan';
import type { Check, MessageFilter, Selector } from './schema/checks';
import type { Goal, Step } from './schema/lesson';
import { type Action, isForEachNode } from './schema/script';

interface NameUse {
  name: string;
  path: Path;
}

/** Every client, queue, exchange and node that a step points at, scripts or checks. */
export function namesUsedBy({ spotlight, tally, setup = [], play = [], claims, goal }: Step): NameUse[] {
  const uses = <Part>(path: Path, parts: Part[], namesIn: (part: Part) => string[]): NameUse[] =>
    parts.flatMap((part, index) => namesIn(part).map((name) => ({ name, path: [...path, index] })));
  return [
    ...uses(['spotlight'], spotlight, (name) => [name]),
    ...uses(['tally'], tally, (name) => [name]),
    ...uses(['setup'], setup, namesInAction),
    ...uses(['play'], play, namesInAction),
    ...uses(['claims'], claims, namesInCheck),
    ...uses(['goal', 'probes'], goal?.probes ?? [], namesInProbe),
    ...uses(['goal', 'faults'], goal?.faults ?? [], ({ oneOf }) => oneOf.flat().flatMap(namesInProbe)),
    ...uses(['goal', 'aftermath'], goal?.aftermath ?? [], namesInAction),
    ...uses(['goal', 'mayDiscard'], goal?.mayDiscard ?? [], (name) => [name]),
    ...Object.entries(goal?.checks ?? {}).flatMap(([id, checks]) => uses(['goal', 'checks', id], checks, namesInCheck)),
  ];
}

const namesInProbe = (action: Action): string[] => (isForEachNode(action) ? [] : namesInAction(action));

function namesInAction(action: Action): string[] {
  if ('publish' in action) return [action.publish];
  if ('client' in action) return [action.client];
  if ('send' in action) return [action.by];
  if ('purge' in action) return [action.purge];
  if ('node' in action) return [action.node];
  if ('leaderOf' in action) return [action.leaderOf];
  if ('nodeOf' in action) return [action.nodeOf];
  if ('fault' in action) return namesInFault(action.fault);
  return 'until' in action ? namesInSelector(action.until) : [];
}

function namesInFault(fault: Fault): string[] {
  if ('nodes' in fault) return fault.nodes;
  if ('node' in fault) return [fault.node];
  return 'client' in fault ? [fault.client] : [];
}

function namesInCheck(check: Check): string[] {
  return filtersOf(check).flatMap(namesInSelector);
}

/** The clients that a goal cannot be checked without. */
export function clientsNamedBy({ probes, faults = [], aftermath, checks }: Goal): string[] {
  const scripted = [...probes, ...faults.flatMap(({ oneOf }) => oneOf.flat()), ...aftermath].flatMap((action) => {
    if ('publish' in action) return action.publish;
    if ('send' in action) return action.by;
    if ('nodeOf' in action) return action.nodeOf;
    if ('fault' in action) return 'client' in action.fault ? action.fault.client : [];
    return 'client' in action ? action.client : [];
  });
  const filters = Object.values(checks).flat().flatMap(filtersOf);
  return [...scripted, ...filters.flatMap(({ client = [] }) => client)];
}

function filtersOf(check: Check): MessageFilter[] {
  if ('anyOf' in check) return check.anyOf.flat().flatMap(filtersOf);
  if ('count' in check) return [check.count, check.since ?? {}];
  if ('sequence' in check) return [check.sequence];
  if ('each' in check) return [check.each, ...(check.where ?? []), ...(check.unless ?? []), ...check.has];
  if ('most' in check || 'final' in check) return [check];
  if ('percentBusy' in check) return [{ client: check.percentBusy }];
  if ('emptyPolls' in check) return [{ client: check.emptyPolls }];
  return 'ledger' in check ? [] : ['elapsed' in check ? check.elapsed : check.longestGap, check.since ?? {}];
}

function namesInSelector({
  client = [],
  queue = [],
  exchange = [],
  node = [],
}: MessageFilter & Partial<Selector>): string[] {
  return [...client, ...queue, ...exchange, ...node];
}
