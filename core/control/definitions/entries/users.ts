import { type FieldTable, type FieldValue, integerOf, isList, typeClass } from '../../../amqp/table';
import { USER_LIMITS, limitComplaints } from '../../../broker/access/limits';
import { isBase64 } from '../../../broker/access/passwords';
import { binaryTerm, jsonTerm } from '../../../broker/terms';
import { type Complaint, asTable, pairTerm } from '../../../broker/validation';
import { isSame } from '../../../sim/same';
import { putUser } from '../../access';
import { isJsonObject } from '../../json-values';
import { userFrom } from '../setting';
import { Fault, Unsimulated, blame, isAtom, notAWord, tagsIn, termOf, textIn, wordOf } from './fault';
import { type Adder, type Importing, usersOf } from './importing';
import { addPermissions } from './permissions';

/** Before 2.6, a user had a flag in place of tags. */
function userTags({ tags, administrator }: FieldTable): FieldValue {
  if (typeof tags === 'string') return tags;
  if (isList(tags)) {
    const odd = tags.find((tag) => wordOf(tag) === undefined && integerOf(tag) === undefined && !isSame(tag, {}));
    if (odd === undefined) return tagsIn(tags);
    throw new Fault(typeClass(odd) === 'double' ? 'function_clause' : 'badarg', ['tags', tags.indexOf(odd)], 'string');
  }
  if (tags !== undefined) throw new Fault('function_clause', ['tags'], 'array');
  if (administrator === undefined) throw new Fault('tags_not_present', ['tags'], 'array');
  const word = wordOf(administrator);
  if (word === 'true' || word === 'false') return word === 'true' ? 'administrator' : '';
  throw new Fault(`{not_boolean,${jsonTerm(administrator)}}`, ['administrator'], 'boolean');
}

/** RabbitMQ quotes these complaints without filling them in. */
function limitTerm(limits: FieldValue, { field: [key = ''] }: Complaint): string {
  const table = asTable(limits);
  const label = binaryTerm('user-limits');
  const isKnown = (name: unknown): boolean => USER_LIMITS.some((known) => known === name);
  if (isKnown(key)) return `{"~ts should be a number, actually was ~tp",[${jsonTerm(key)},${termOf(table?.[key])}]}`;
  if (!table && !isList(limits)) return `{"~ts not a list ~tp",[${label},${jsonTerm(limits)}]}`;
  const unknown = table && Object.entries(table).filter(([name]) => !isKnown(name));
  const terms = unknown ? `[${unknown.map(pairTerm).sort().join()}]` : jsonTerm(limits);
  return `{"Unrecognised terms ~tp in ~ts",[${terms},${label}]}`;
}

function checkUserLimits(limits: FieldValue): void {
  const complaints = limitComplaints(limits, USER_LIMITS, 'user-limits');
  const [first] = complaints;
  if (!first) return;
  const terms = complaints.map((complaint) => limitTerm(limits, complaint));
  throw new Fault(`{errors,[${terms.join()}]}`, ['limits', ...first.field], asTable(limits) ? undefined : 'object');
}

function credentialsIn(entry: FieldTable): FieldTable {
  const { password, password_hash: given, hashing_algorithm: algorithm } = entry;
  if (given === undefined) return password === undefined ? {} : { password: textIn(entry, 'password', 'badarg') };
  if (password !== undefined) throw new Fault('both_password_and_password_hash_are_provided', ['password']);
  if (wordOf(algorithm) === undefined) throw notAWord(algorithm, 'hashing_algorithm');
  const hash = isAtom(given) ? undefined : wordOf(given)?.replace(/[ \t\r\n]/g, '');
  if (hash === undefined || !isBase64(hash)) {
    throw new Fault(`{not_base64,${jsonTerm(given)}}`, ['password_hash'], hash === undefined ? 'string' : undefined);
  }
  return { password_hash: hash, ...(algorithm !== undefined && { hashing_algorithm: wordOf(algorithm) ?? '' }) };
}

/** What a hash was made with, if its user does not say. */
export function defaultHashingOf({ rabbitmq_version, rabbit_version }: FieldTable): string | undefined {
  const version = rabbitmq_version ?? rabbit_version;
  return typeof version === 'string' && /^3\.[0-5]\./.test(version) ? 'rabbit_password_hashing_md5' : undefined;
}

/** A new user may bring permissions along, by the name of the vhost. */
function addOwnPermissions(importing: Importing, user: string, permissions: FieldValue): void {
  if (!isJsonObject(permissions)) throw new Fault('function_clause', ['permissions'], 'object');
  for (const [vhost, rights] of Object.entries(permissions)) {
    try {
      if (!isJsonObject(rights)) throw new Fault(`{badmap,${jsonTerm(rights)}}`, [], 'object');
      const lacking = ['configure', 'write', 'read'].find((right) => rights[right] === undefined);
      if (lacking) throw new Fault(`{badkey,${binaryTerm(lacking)}}`, [lacking], 'string');
      addPermissions(importing, { ...rights, user, vhost });
    } catch (error) {
      if (!(error instanceof Fault) || error instanceof Unsimulated) throw error;
      const field = error.field.filter((key) => key !== 'vhost');
      throw new Fault(error.message, ['permissions', vhost, ...field], error.expected);
    }
  }
}

export const addUser: Adder = (importing, entry) => {
  const { limits, permissions } = entry;
  if (entry.name === undefined) throw new Fault('{badkey,name}', ['name'], 'string');
  const tags = userTags(entry);
  if (limits !== undefined) checkUserLimits(limits);
  const name = textIn(entry, 'name');
  const given = { ...credentialsIn(entry), tags, ...(limits !== undefined && { limits }) };
  const isNew = !usersOf(importing).has(name);
  const keepsLimits = !isNew && !('password' in given || 'password_hash' in given);
  if (isList(limits) && !keepsLimits) throw new Fault('{badmap,[]}', ['limits'], 'object');
  blame(putUser(importing.world, userFrom(name, given, defaultHashingOf(importing.file))));
  if (isNew && permissions !== undefined) addOwnPermissions(importing, name, permissions);
  return undefined;
};
