import { type FieldTable, type FieldValue, bareValue, isList } from '../../../amqp/table';
import { VHOST_LIMITS, limitComplaints } from '../../../broker/access/limits';
import { UNSAFE_PATTERN } from '../../../broker/policies/pattern';
import { type Author, policyComplaints } from '../../../broker/policies/validate';
import { PROFILES } from '../../../broker/profiles';
import { SHOVEL_PROTOCOLS } from '../../../broker/relays/shovel-rules';
import { parameterComplaints } from '../../../broker/relays/validate';
import { binaryTerm } from '../../../broker/terms';
import { type Complaint, asTable, validationFailed, validationFailure } from '../../../broker/validation';
import type { JsonPath } from '../../../formats/problem';
import { isJsonObject } from '../../json-values';
import { putGlobalParameter, putOperatorPolicy, putPolicy } from '../../parameters';
import { policyFrom, setParameter } from '../setting';
import { Fault, Misshapen, Unsimulated, blame, isAtom, isTextOrAtom, termOf, wordOf } from './fault';
import { type Adder, type Importing, vhostFor, vhostNameOf } from './importing';
import { tableAt } from './tables';

// These are set by the process that serves the request, so an error that RabbitMQ did not foresee crashes it.

const isContainer = (value: FieldValue | undefined): boolean => isList(value) || isJsonObject(value);

function wordIn(entry: FieldTable, key: string): string {
  const word = wordOf(entry[key]);
  if (word === undefined) throw new Misshapen([key], 'string');
  return word;
}

/** Where a policy or a parameter goes. */
interface Place {
  /** How RabbitMQ names it after a complaint. */
  label: string;
  /** The field of the entry that holds its value. */
  within: JsonPath;
}

function mustBeValid({ label, within }: Place, complaints: readonly Complaint[]): void {
  const [first] = complaints;
  if (first) throw new Fault(`${validationFailure(complaints)} (${label})`, [...within, ...first.field]);
}

function homeOf(importing: Importing, entry: FieldTable): string {
  if (typeof vhostNameOf(importing, entry) !== 'string') throw new Misshapen(['vhost'], 'string');
  if (!isTextOrAtom(entry.name)) throw new Misshapen(['name'], 'string');
  return vhostFor(importing, entry).name;
}

function setPolicy(importing: Importing, entry: FieldTable, given: FieldValue, author: Author, place: Place): void {
  const { world, nameless } = importing;
  const table = asTable(given) ?? {};
  const { 'apply-to': applyTo = 'all', definition, priority = 0 } = table;
  const age = author === 'user' ? asTable(definition)?.['max-age'] : undefined;
  if (age !== undefined && !(typeof age === 'string' && /^\d/.test(age))) {
    throw new Misshapen([...place.within, 'definition', 'max-age']);
  }
  if (wordOf(applyTo) === undefined && !isList(applyTo)) throw new Misshapen([...place.within, 'apply-to'], 'string');
  const name = wordOf(entry.name) ?? termOf(entry.name);
  mustBeValid(place, policyComplaints(name, given, PROFILES[world.profile], author));

  const vhost = homeOf(importing, entry);
  // RabbitMQ tries the pattern on the name of every exchange.
  if (nameless.has(vhost) && (applyTo === 'all' || applyTo === 'exchanges')) throw new Misshapen([]);
  const policy = policyFrom(name, { ...table, priority: bareValue(priority) });
  const refusal = (author === 'user' ? putPolicy : putOperatorPolicy)(world, vhost, policy);
  if (refusal === UNSAFE_PATTERN) throw new Unsimulated(refusal, [...place.within, 'pattern']);
  blame(refusal);
}

const homeWord = (importing: Importing, entry: FieldTable): string =>
  wordOf(vhostNameOf(importing, entry)) ?? termOf(entry.vhost);

export const addPolicy: Adder = (importing, entry) => {
  const { name, pattern, definition, priority = 0, 'apply-to': applyTo = 'all' } = entry;
  const vhost = homeWord(importing, entry);
  if (name === undefined) throw new Fault(`"policy in virtual host '${vhost}' has undefined name"`, ['name'], 'string');
  if (definition !== undefined && !isContainer(definition)) throw new Misshapen(['definition'], 'object');
  const label = `vhost: "${vhost}" key: "${wordIn(entry, 'name')}"`;
  const lacks = (key: string, text: string, expected: 'string' | 'object'): Fault =>
    new Fault(`${validationFailed(text)} (${label})`, [key], expected);
  if (definition === undefined) {
    throw lacks(
      'definition',
      'parse error while reading policy definition: undefined. Validator: policy_validator.',
      'object',
    );
  }
  if (pattern === undefined) throw lacks('pattern', 'pattern should be a binary but was undefined', 'string');
  setPolicy(importing, entry, { pattern, definition, priority, 'apply-to': applyTo }, 'user', { label, within: [] });
  return undefined;
};

const AMQP_TABLES = ['src-queue-args', 'src-consumer-args', 'dest-queue-args'];

function checkShovelShape(settings: FieldTable): void {
  for (const key of ['src-protocol', 'dest-protocol']) {
    const { [key]: protocol = 'amqp091' } = settings;
    if (!SHOVEL_PROTOCOLS.some((known) => known === protocol)) throw new Misshapen(['value', key]);
  }
  for (const key of AMQP_TABLES) {
    if (key in settings && !asTable(settings[key])) throw new Misshapen(['value', key], 'object');
    tableAt(['value', key], settings[key]);
  }
}

/** The value, in the shape that Warren keeps for its component. */
function relayValue(component: string, given: FieldValue | undefined): FieldValue {
  if (component !== 'federation-upstream-set') {
    if (given === undefined || !isContainer(given)) throw new Misshapen(['value'], 'object');
    if (component === 'shovel') checkShovelShape(asTable(given) ?? {});
    return asTable(given) ?? given;
  }
  if (isJsonObject(given) && Object.keys(given).length === 0) return [];
  if (!isList(given)) throw new Misshapen(['value'], 'array');
  const index = given.findIndex((member) => !isContainer(member));
  if (index >= 0) throw new Misshapen(['value', index], 'object');
  return given;
}

export const addParameter: Adder = (importing, entry) => {
  const { world } = importing;
  const [component, name] = [wordIn(entry, 'component'), wordIn(entry, 'name')];
  const label = `vhost: "${homeWord(importing, entry)}" / component: "${component}" / key: "${name}"`;
  const place = { label, within: ['value'] };
  if (entry.value === undefined && ['operator_policy', 'vhost-limits'].includes(component)) {
    mustBeValid(place, [{ text: `${name} not a list undefined`, field: [] }]);
  }
  let { value = null } = entry;
  switch (component) {
    case 'operator_policy':
      setPolicy(importing, entry, value, 'operator', place);
      return undefined;
    case 'vhost-limits':
      mustBeValid(place, limitComplaints(value, VHOST_LIMITS, name));
      if (name !== 'limits') throw new Misshapen(['name']);
      value = asTable(value) ?? {};
      break;
    case 'shovel':
    case 'federation-upstream':
    case 'federation-upstream-set':
      value = relayValue(component, entry.value);
      mustBeValid(place, parameterComplaints({ component, name, value }, PROFILES[world.profile]));
      break;
    case 'policy':
      throw new Fault(`policies may not be set using this method (${label})`, ['component']);
    default: {
      const text =
        component === 'federation' ? `name not recognised: ${binaryTerm(name)}` : `component ${component} not found`;
      const expected = isAtom(entry.component) ? 'string' : undefined;
      throw new Fault(`${validationFailed(text)} (${label})`, ['component'], expected);
    }
  }
  setParameter(world, { vhost: homeOf(importing, entry), component, name, value });
  return undefined;
};

export const addGlobalParameter: Adder = ({ world }, entry) => {
  blame(putGlobalParameter(world, wordIn(entry, 'name'), entry.value ?? null));
  return undefined;
};
