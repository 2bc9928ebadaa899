import { type FieldTable, type FieldValue, isList } from '../../../amqp/table';
import { patternComplaint } from '../../../broker/access/patterns';
import type { Right } from '../../../broker/access/user';
import { UNSAFE_PATTERN } from '../../../broker/policies/pattern';
import { complaintTerm } from '../../../broker/policies/pcre';
import { binaryTerm } from '../../../broker/terms';
import { putPermissions, putTopicPermissions } from '../../access';
import { Fault, Unsimulated, blame, isTextOrAtom, textIn } from './fault';
import { type Adder, type Importing, usersOf, vhostFor } from './importing';

function patternIn(entry: FieldTable, right: Right, quote: (pattern: string) => string): string {
  const pattern = textIn(entry, right, 'badarg');
  const complaint = patternComplaint([pattern]);
  if (complaint?.reason === UNSAFE_PATTERN) throw new Unsimulated(UNSAFE_PATTERN, [right]);
  blame(complaint && `{invalid_regexp,${quote(pattern)},${complaintTerm(complaint)}}`, right);
  return pattern;
}

function granteeIn(importing: Importing, entry: FieldTable): [vhost: string, user: string] {
  const user = textIn(entry, 'user');
  if (!usersOf(importing).has(user)) throw new Fault(`{no_such_user,${binaryTerm(user)}}`, ['user']);
  return [vhostFor(importing, entry).name, user];
}

export const addPermissions: Adder = (importing, entry) => {
  const pattern = (right: Right): string => patternIn(entry, right, JSON.stringify);
  const given = { configure: pattern('configure'), write: pattern('write'), read: pattern('read') };
  blame(putPermissions(importing.world, ...granteeIn(importing, entry), given));
  return undefined;
};

export const addTopicPermissions: Adder = (importing, entry) => {
  // Here a list of texts passes for one.
  const joined = (given: FieldValue = null): FieldValue =>
    isList(given) && given.every((part) => typeof part === 'string') ? given.join('') : given;
  const pattern = (right: Right): string => patternIn({ [right]: joined(entry[right]) }, right, binaryTerm);
  const [write, read] = [pattern('write'), pattern('read')];
  const { exchange } = entry;
  if (!isTextOrAtom(exchange)) throw new Fault('function_clause', ['exchange'], 'string');
  blame(
    putTopicPermissions(importing.world, ...granteeIn(importing, entry), { exchange: String(exchange), write, read }),
  );
  return undefined;
};
