import { isList } from '../../amqp/table';
import { jsonTerm } from '../terms';
import { type Rule, oneOf } from '../validation';
import { ACK_MODES } from './plan';
import { directVhostOf } from './uri';
import { uriFault } from './uri-syntax';

// The rules for the settings that shovels and upstreams have alike.

export const ackMode = oneOf(...ACK_MODES.toReversed());

/** Why whoever sets a shovel may not have it connect to this vhost of their own broker. */
export type VhostCheck = (vhost: string) => string | undefined;

export const urisRule =
  (checkVhost?: VhostCheck): Rule =>
  (key, value) => {
    if (isList(value)) return value.map((uri) => urisRule(checkVhost)(key, uri)).find(Boolean);
    if (typeof value !== 'string') return `${key} should be list, actually was ${jsonTerm(value)}`;
    const vhost = directVhostOf(value);
    return uriFault(value) ?? (vhost === undefined ? undefined : checkVhost?.(vhost));
  };
