import { type FieldValue, integerOf, isList } from '../../../amqp/table';
import { isQueueTypeName } from '../../../broker/queues/types';
import { jsonTerm } from '../../../broker/terms';
import { isJsonObject } from '../../json-values';
import { setVhost } from '../setting';
import { Fault, isTextOrAtom, tagsIn, termOf, textIn, wordOf } from './fault';
import { type Adder, findVhost } from './importing';

function vhostTags(tags: FieldValue | undefined, field: string[]): FieldValue {
  if (tags === undefined || tags === null || typeof tags === 'string') return tags ?? '';
  if (isList(tags) && (tags.every(isTextOrAtom) || tags.every(Number.isInteger))) return tagsIn(tags);
  const [first] = isList(tags) ? tags : [];
  const isOddFirst = !isTextOrAtom(first) && integerOf(first) === undefined;
  throw new Fault(isOddFirst ? `{case_clause,${termOf(first)}}` : 'function_clause', field, 'array');
}

/**
 * A new vhost may also name a type by its module. One that exists takes any word that Erlang happens to know, which a
 * word in lower case is taken to be, and it is then the queues that fail.
 */
function checkOddDefault(type: FieldValue, exists: boolean): void {
  const field = ['metadata', 'default_queue_type'];
  if (/^rabbit_(classic|quorum|stream)_queue$/.test(wordOf(type) ?? '')) return;
  if (!exists) throw new Fault(`{case_clause,{error,invalid_queue_type,${jsonTerm(type)}}}`, field);
  if (!isTextOrAtom(type)) throw new Fault('function_clause', field, 'string');
  if (/[^a-z_]/.test(String(type))) throw new Fault('badarg', field);
}

export const addVhost: Adder = (importing, entry) => {
  const { metadata = {}, tracing = false } = entry;
  if (!isJsonObject(metadata))
    throw new Fault(isList(metadata) ? '{badmap,[]}' : 'function_clause', ['metadata'], 'object');
  const tags = 'tags' in entry ? vhostTags(entry.tags, ['tags']) : vhostTags(metadata.tags, ['metadata', 'tags']);
  if (typeof tracing !== 'boolean') throw new Fault(`{case_clause,${jsonTerm(tracing)}}`, ['tracing'], 'boolean');
  const name = textIn(entry, 'name');

  const { default_queue_type: type = 'classic' } = metadata;
  const isUsable = isQueueTypeName(type) || type === 'undefined';
  if (!isUsable) checkOddDefault(type, findVhost(importing, name) !== undefined);
  if (isUsable || typeof type !== 'string') importing.badDefaults.delete(name);
  else importing.badDefaults.set(name, type);

  const description = metadata.description ?? entry.description;
  const given = {
    description: typeof description === 'string' ? description : '',
    tags: isList(metadata.tags) ? tagsIn(metadata.tags) : tags,
    default_queue_type: isUsable ? type : 'classic',
  };
  setVhost(importing.world, name, given, importing.user);
  return undefined;
};
