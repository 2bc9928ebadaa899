import type { FieldTable } from '../../amqp/table';
import { compareText } from '../terms';
import type { Vhost } from '../vhost';
import { compilePattern } from './pattern';

export interface Policy {
  readonly name: string;
  readonly pattern: string;
  readonly applyTo: string;
  readonly priority: number;
  readonly definition: FieldTable;
}

/** What a policy may be applied to. */
export interface PolicyTarget {
  /** The values of `apply-to` that cover it. */
  readonly applyTo: readonly string[];
  /** A policy with any of these keys passes it over altogether. */
  readonly unsupportedKeys: readonly string[];
}

/** Patterns follow from frozen policies, so they stay out of the world. */
const patterns = new WeakMap<Policy, ReturnType<typeof compilePattern>>();

function matchesName(policy: Policy, name: string): boolean {
  const pattern = patterns.get(policy) ?? compilePattern(policy.pattern);
  patterns.set(policy, pattern);
  return typeof pattern === 'function' && pattern(name);
}

export const covers = (policy: Policy, name: string, { applyTo, unsupportedKeys }: PolicyTarget): boolean =>
  applyTo.includes(policy.applyTo) &&
  matchesName(policy, name) &&
  !unsupportedKeys.some((key) => Object.hasOwn(policy.definition, key));

/** The winner comes first, and is the only one that applies. RabbitMQ leaves a tie open; here the name settles it. */
export function matchingPolicies(vhost: Pick<Vhost, 'policies'>, name: string, target: PolicyTarget): Policy[] {
  return [...vhost.policies.values()]
    .filter((policy) => covers(policy, name, target))
    .sort((a, b) => b.priority - a.priority || compareText(a.name, b.name));
}
