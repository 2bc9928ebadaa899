import { type FieldTable, type FieldValue, isList } from '../../amqp/table';
import { FULL_PERMISSIONS, tagList } from '../../broker/access/user';
import type { Policy } from '../../broker/policies/policy';
import { policyComplaints } from '../../broker/policies/validate';
import { PROFILES } from '../../broker/profiles';
import { jsonTerm } from '../../broker/terms';
import { validationFailed, validationFailure } from '../../broker/validation';
import { parameterSchema } from '../../lab/parameters';
import type { World } from '../../world';
import { type UserChange, putPermissions } from '../access';
import { describeVhost, putVhost } from '../admin';
import { managementNode } from '../info/nodes';
import type { ParameterInfo } from '../info/parameters';
import { isJsonObject, textFrom } from '../json-values';
import { deleteOperatorPolicy, deleteParameter, putOperatorPolicy, putParameter, putVhostLimits } from '../parameters';
import { Rejection, must } from '../rejection';

// What a `PUT`, an import and rabbitmqctl set in the same way, from JSON. Each function throws a `Rejection` if it cannot.

const invalid = (fault: string): Rejection => new Rejection(validationFailed(fault));

const tagsFrom = (tags: FieldValue | undefined): string[] =>
  tagList(isList(tags) ? tags.map((tag) => textFrom(tag)) : textFrom(tags ?? ''));

/** With neither a password nor a hash, the user loses the one that they had. */
export function userFrom(name: string, given: FieldTable, defaultHashing?: string): UserChange {
  const { password, password_hash: hash, hashing_algorithm: hashing = defaultHashing, tags, limits } = given;
  if (tags === undefined) throw new Rejection('tags_not_present');
  if (password !== undefined && hash !== undefined) throw new Rejection('both_password_and_password_hash_are_provided');
  return {
    name,
    tags: tagsFrom(tags),
    ...(password === undefined ? { passwordHash: textFrom(hash ?? '') } : { password: textFrom(password) }),
    ...(typeof hashing === 'string' && { hashingAlgorithm: hashing }),
    ...(isJsonObject(limits) && { limits }),
  };
}

/** What is left out is reset. Whoever makes a vhost may do everything in it. */
export function setVhost(world: World, name: string, given: FieldTable, maker: string | undefined): void {
  const { vhosts, users } = managementNode(world).metadata;
  const isNew = !vhosts.has(name);
  const about = { description: textFrom(given.description ?? ''), tags: tagsFrom(given.tags) };
  must(putVhost(world, name, textFrom(given.default_queue_type ?? 'classic')));
  must(describeVhost(world, name, about));
  if (isNew && maker !== undefined && users.has(maker)) must(putPermissions(world, name, maker, FULL_PERMISSIONS));
}

export function policyFrom(name: string, given: FieldTable): Policy {
  const { pattern, definition, priority = 0, 'apply-to': applyTo = 'all' } = given;
  if (typeof pattern !== 'string') throw invalid('pattern should be regular expression but is invalid');
  if (typeof priority !== 'number') throw invalid(`priority should be a number, actually was ${jsonTerm(priority)}`);
  if (!isJsonObject(definition)) throw invalid('definition must be a dictionary');
  return { name, pattern, definition, priority, applyTo: textFrom(applyTo ?? 'all') };
}

export function setParameter(world: World, given: ParameterInfo, user?: string): void {
  const { vhost, component, name, value } = given;
  const table = isJsonObject(value) ? value : undefined;
  if (component === 'policy') throw new Rejection('policies may not be set using this method');
  if (component === 'operator_policy') {
    must(validationFailure(policyComplaints(name, value, PROFILES[world.profile], 'operator')));
    return must(putOperatorPolicy(world, vhost, policyFrom(name, table ?? {})));
  }
  if (component === 'vhost-limits' && table) return must(putVhostLimits(world, vhost, table));
  const parameter = parameterSchema.safeParse(given).data;
  if (parameter) return must(putParameter(world, parameter, user));
  const isKnown = component === 'vhost-limits' || parameterSchema.shape.component.safeParse(component).success;
  throw invalid(isKnown ? `${name} not a list ${jsonTerm(value)}` : `component ${component} not found`);
}

export function clearParameter(world: World, given: ParameterInfo): void {
  const { vhost, component, name } = given;
  if (component === 'operator_policy') must(deleteOperatorPolicy(world, vhost, name));
  else if (component === 'vhost-limits') must(putVhostLimits(world, vhost, {}));
  else must(deleteParameter(world, parameterSchema.parse(given)));
}
