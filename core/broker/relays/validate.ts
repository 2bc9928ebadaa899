import { type FieldValue, isList } from '../../amqp/table';
import type { Parameter } from '../../lab/parameters';
import type { Profile } from '../profiles';
import {
  type Complaint,
  type Rules,
  allUnder,
  flag,
  number,
  oneOf,
  tableComplaints,
  text,
  validationFailure,
} from '../validation';
import { type VhostCheck, ackMode, urisRule } from './shared-rules';
import { shovelComplaints } from './shovel-rules';

const linkRules = ({ acceptsMirroringPolicies }: Profile): Rules => ({
  ...allUnder(text, 'exchange', 'queue', 'consumer-tag'),
  ...allUnder(number, 'prefetch-count', 'reconnect-delay', 'max-hops', 'expires', 'message-ttl'),
  'trust-user-id': flag,
  'ack-mode': ackMode,
  'resource-cleanup-mode': oneOf('default', 'never'),
  'queue-type': oneOf('classic', 'quorum'),
  ...(acceptsMirroringPolicies && { 'ha-policy': text }),
  'bind-nowait': flag,
  'channel-use-mode': oneOf('multiple', 'single'),
});

/** What RabbitMQ has against a shovel, an upstream or a set of upstreams that is given as JSON. */
export function parameterComplaints(
  { component, name, value }: Pick<Parameter, 'component' | 'name'> & { value: FieldValue },
  profile: Profile,
  checkVhost?: VhostCheck,
): Complaint[] {
  if (component === 'shovel') return shovelComplaints(name, value, checkVhost);
  if (component === 'federation-upstream')
    return tableComplaints(name, value, { uri: urisRule(), ...linkRules(profile) }, ['uri']);
  return (isList(value) ? value : [value]).flatMap((member, index) =>
    tableComplaints(name, member, { upstream: text, ...linkRules(profile) }, ['upstream']).map((complaint) => ({
      ...complaint,
      field: [index, ...complaint.field],
    })),
  );
}

/** Why the parameter cannot be set, if it cannot. */
export const parameterFault = (parameter: Parameter, profile: Profile, checkVhost?: VhostCheck): string | undefined =>
  validationFailure(parameterComplaints(parameter, profile, checkVhost));
