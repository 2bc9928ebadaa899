// Which item of a lab a name in a change means.
import type { Lab } from '../../lab/lab';
import { type Parameter, parametersOf } from '../../lab/parameters';

export type Item = { name: string; vhost: string };
/** The vhost that the tables stand under. Those at the top of a change have none, and reach into any. */
export type Scope = string | undefined;

export const RELAYS = { shovel: 'shovel', upstream: 'federation-upstream' } as const;

export const relaysOf = ({ definitions }: Lab, kind: keyof typeof RELAYS): Parameter[] =>
  parametersOf(definitions).filter(({ component }) => component === RELAYS[kind]);

/** Where several vhosts have the name, a change that names no vhost means the one in `/`. */
export function itemNamed<Found extends Item>(items: Found[], name: string, scope: Scope): Found | undefined {
  const named = items.filter((item) => item.name === name);
  return named.find(({ vhost }) => vhost === (scope ?? '/')) ?? (scope === undefined ? named[0] : undefined);
}

export const isNamedIn = (changes: Map<string, unknown>, items: Item[], item: Item, scope: Scope): boolean =>
  changes.has(item.name) && itemNamed(items, item.name, scope) === item;

export const vhostOf = (items: Item[], name: string, scope: Scope): string =>
  scope ?? itemNamed(items, name, scope)?.vhost ?? '/';
