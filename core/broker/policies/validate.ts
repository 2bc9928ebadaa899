import { type FieldTable, type FieldValue, integerOf, isList } from '../../amqp/table';
import type { Profile } from '../profiles';
import { MAX_SEGMENT_BYTES, isFilterSize, parseAgeMs } from '../queues/arguments';
import { jsonTerm, listTerm } from '../terms';
import {
  type Complaint,
  type Rules,
  asTable,
  number,
  pairTerm,
  tableComplaints,
  validationFailure,
} from '../validation';
import { isMirroringKey, mirroringFault } from './mirroring';
import { OPERATOR_KEYS, OPERATOR_MIRRORING_KEYS } from './operator';
import { UNSAFE_PATTERN, compilePattern } from './pattern';
import { complaintTerm, syntaxComplaint } from './pcre';
import type { Policy } from './policy';

/** What a value must be, and what RabbitMQ says of one that is not. */
type Rule = readonly [accepts: (value: FieldValue) => boolean, complaint: string];

const text = (value: FieldValue): boolean => typeof value === 'string';
const from =
  (least: number) =>
  (value: FieldValue): boolean =>
    (integerOf(value) ?? NaN) >= least;
const oneOf =
  (...allowed: FieldValue[]) =>
  (value: FieldValue): boolean =>
    allowed.includes(value);

const RULES: Record<string, Rule> = {
  'alternate-exchange': [text, 'is not a valid alternate exchange name'],
  'dead-letter-exchange': [text, 'is not a valid dead letter exchange name'],
  'dead-letter-routing-key': [text, 'is not a valid dead letter routing key'],
  'dead-letter-strategy': [oneOf('at-most-once', 'at-least-once'), 'is not a valid dead letter strategy'],
  'message-ttl': [from(0), 'is not a valid message TTL'],
  expires: [from(1), 'is not a valid queue expiry'],
  'max-length': [from(0), 'is not a valid maximum length'],
  'max-length-bytes': [from(0), 'is not a valid maximum length in bytes'],
  'max-in-memory-length': [from(0), 'is not a valid maximum memory in bytes'],
  'max-in-memory-bytes': [from(0), 'is not a valid maximum memory in bytes'],
  'queue-mode': [oneOf('default', 'lazy'), 'is not a valid queue-mode value'],
  'queue-version': [oneOf(1, 2), 'is not a valid queue-version value'],
  overflow: [oneOf('drop-head', 'reject-publish', 'reject-publish-dlx'), 'is not a valid overflow value'],
  'delivery-limit': [from(-Infinity), 'is not a valid delivery limit'],
  'consumer-timeout': [from(0), 'is not a valid consumer timeout'],
  'max-age': [(value) => parseAgeMs(value) !== undefined, 'is not a valid max age'],
  'queue-leader-locator': [
    oneOf('client-local', 'balanced', 'random', 'least-leaders'),
    'is not a valid queue leader locator value',
  ],
  'queue-master-locator': [oneOf('client-local', 'min-masters', 'random'), 'is not a valid master locator'],
  'initial-cluster-size': [from(0), 'is not a valid cluster size'],
  'target-group-size': [from(1), 'is not a valid qq target count value'],
  'stream-max-segment-size-bytes': [
    (value) => from(0)(value) && Number(value) <= MAX_SEGMENT_BYTES,
    'is not a valid segment size',
  ],
  'stream-filter-size-bytes': [
    (value) => isFilterSize(integerOf(value)),
    'is not a valid filter size. Valid range is 16-255',
  ],
  'federation-upstream': [text, 'is not a valid federation upstream name'],
  'federation-upstream-pattern': [text, 'is not a valid federation upstream pattern name'],
  'federation-upstream-set': [text, 'is not a valid federation upstream set name'],
};

const STRICT_DELIVERY_LIMIT: Record<string, Rule> = { 'delivery-limit': [from(0), 'is not a valid delivery limit'] };

export const APPLY_TO = ['queues', 'classic_queues', 'quorum_queues', 'streams', 'exchanges', 'all'];

export type Author = 'user' | 'operator';

function valueFault(key: string, value: FieldValue, [accepts, complaint]: Rule): string | undefined {
  if (!accepts(value)) return `${jsonTerm(value)} ${complaint}`;
  if (key !== 'federation-upstream-pattern' || typeof value !== 'string') return undefined;
  const slip = syntaxComplaint(value);
  return slip && `could not compile pattern ${value} to a regular expression. Error: ${complaintTerm(slip)}`;
}

function settingsComplaint(definition: FieldTable, profile: Profile, author: Author): Complaint | undefined {
  const rules = new Map(Object.entries({ ...RULES, ...(!profile.canLiftDeliveryLimit && STRICT_DELIVERY_LIMIT) }));
  if (author === 'operator') for (const key of rules.keys()) if (!OPERATOR_KEYS.has(key)) rules.delete(key);
  const isMirroring =
    author === 'user' ? isMirroringKey : (key: string): boolean => OPERATOR_MIRRORING_KEYS.includes(key);
  if (Object.keys(definition).length === 0) return { text: 'no policy provided', field: [] };
  const mirroring = profile.acceptsMirroringPolicies ? mirroringFault(definition) : undefined;
  if (mirroring) return { text: mirroring, field: [] };

  const entries = Object.entries(definition).filter(([key]) => !profile.acceptsMirroringPolicies || !isMirroring(key));
  const [, rival] = entries.filter(([key]) => key.startsWith('federation-') && rules.has(key));
  if (rival) {
    const text = 'cannot specify federation-upstream, federation-upstream-set or federation-upstream-pattern together';
    return { text, field: [rival[0]] };
  }
  for (const [key, value] of entries) {
    const rule = rules.get(key);
    const fault = rule && valueFault(key, value, rule);
    if (fault) return { text: fault, field: [key] };
  }
  const unknown = entries.filter(([key]) => !rules.has(key));
  const [first] = unknown;
  return (
    first && { text: `${listTerm(unknown.map(pairTerm).sort())} are not recognised policy settings`, field: [first[0]] }
  );
}

function applyToFault(key: string, value: FieldValue): string | undefined {
  if (APPLY_TO.some((target) => target === value)) return undefined;
  // Erlang prints a list of texts as one.
  const parts = [value].flat().map((part) => (typeof part === 'string' ? part : jsonTerm(part)));
  const known = "'queues', 'classic_queues',  'quorum_queues', 'streams', 'exchanges', or 'all'";
  return `${key} '${parts.join('')}' unrecognised; should be one of: ${known}`;
}

const policyRules = (profile: Profile, author: Author): Rules => ({
  priority: number,
  pattern(key, value) {
    if (typeof value !== 'string') return `${key} should be a binary but was ${jsonTerm(value)}`;
    const slip = syntaxComplaint(value);
    return slip && `${key} should be regular expression but is invalid: ${complaintTerm(slip)}`;
  },
  'apply-to': applyToFault,
  definition(key, value) {
    const table = asTable(value);
    if (table) return [settingsComplaint(table, profile, author) ?? []].flat();
    if (isList(value)) return `${key} must be a dictionary: ${jsonTerm(value)}`;
    const validator = `${author === 'operator' ? 'operator_' : ''}policy_validator`;
    return `parse error while reading policy ${key}: ${jsonTerm(value)}. Validator: ${validator}.`;
  },
});

/** What RabbitMQ has against a policy that is given as JSON. */
export const policyComplaints = (name: string, given: FieldValue, profile: Profile, author: Author): Complaint[] =>
  tableComplaints(name, given, policyRules(profile, author), ['priority', 'pattern', 'definition']);

/** Why the policy cannot be set, if it cannot. */
export function policyFault(policy: Policy, profile: Profile, author: Author = 'user'): string | undefined {
  const { name, applyTo, pattern, priority, definition } = policy;
  const given = { pattern, priority, definition, 'apply-to': applyTo };
  const failure = validationFailure(policyComplaints(name, given, profile, author));
  return failure ?? (typeof compilePattern(pattern) === 'function' ? undefined : UNSAFE_PATTERN);
}
