import { byteLength } from '../amqp/message';
import { operatorPoliciesOf, usersOf } from '../lab/access';
import { MAX_NAME_BYTES } from '../lab/clients';
import {
  type ItemKey,
  type ItemRef,
  clientKey,
  exchangeKey,
  noteKey,
  operatorPolicyKey,
  policyKey,
  queueKey,
  upstreamKey,
  userKey,
} from '../lab/keys';
import type { Lab } from '../lab/lab';
import { itemKeysOf } from './find';
import type { EditProblem } from './outcome';

export function keyOf(ref: ItemRef): ItemKey {
  switch (ref.kind) {
    case 'exchange':
      return exchangeKey(ref.vhost, ref.name);
    case 'queue':
      return queueKey(ref.vhost, ref.name);
    case 'policy':
      return policyKey(ref.vhost, ref.name);
    case 'operator-policy':
      return operatorPolicyKey(ref.vhost, ref.name);
    case 'user':
      return userKey(ref.name);
    case 'federation-upstream':
      return upstreamKey(ref.kind, ref.vhost, ref.name);
    case 'client':
      return clientKey(ref.name);
    case 'note':
      return noteKey(ref.name);
  }
}

/** The keys of all that has a name in the lab. */
export const takenKeys = (lab: Lab): Set<ItemKey> =>
  new Set([
    ...itemKeysOf(lab),
    ...lab.definitions.policies.map(({ vhost, name }) => policyKey(vhost, name)),
    ...operatorPoliciesOf(lab.definitions).map(({ vhost, name }) => operatorPolicyKey(vhost, name)),
    ...usersOf(lab.definitions).map(({ name }) => userKey(name)),
  ]);

export const isTooLong = (text: string): boolean => byteLength(text) > MAX_NAME_BYTES;

/** The name as part of a policy's pattern. */
export const literally = (name: string): string => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export const isReserved = ({ kind, name }: ItemRef): boolean =>
  (kind === 'exchange' || kind === 'queue') && name.startsWith('amq.');

export function nameProblem(name: string, taken: boolean): EditProblem | undefined {
  if (name.trim() === '') return 'empty';
  if (isTooLong(name)) return 'too-long';
  return taken ? 'taken' : undefined;
}

/** `wanted` if it is free, and otherwise the next free one of `orders-2`, `orders-3`; `worker 1` goes on to `worker 2`. */
export function freshName(wanted: string, isTaken: (name: string) => boolean): string {
  const [, stem = `${wanted}-`, digits = '1'] = /^(.*[-_. ])(\d{1,6})$/s.exec(wanted) ?? [];
  const characters = Array.from(stem);
  let name = wanted;
  for (let number = Number(digits) + 1; isTaken(name); number++) {
    while (isTooLong(`${characters.join('')}${number}`)) characters.pop();
    name = `${characters.join('')}${number}`;
  }
  return name;
}
