import { type Refusal, accessRefused } from '../amqp/errors';
import { type Chance, drawIndex } from '../sim/chance';

export const RESERVED_PREFIX = 'amq.';

/** How RabbitMQ's error texts refer to an exchange or a queue. */
export const resourceName = (kind: 'exchange' | 'queue', vhost: string, name: string): string =>
  `${kind} '${name}' in vhost '${vhost}'`;

export const checkUnreserved = (kind: 'exchange' | 'queue', name: string): Refusal =>
  name.startsWith(RESERVED_PREFIX)
    ? accessRefused(`${kind} name '${name}' contains reserved prefix 'amq.*'`)
    : undefined;

/** RabbitMQ drops these from the names in most methods. */
export const withoutLineBreaks = (name: string): string => name.replace(/[\r\n]/g, '');

const BASE64_URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const GUID_LENGTH = 22;

export const generateName = (chance: Chance, prefix: string): string =>
  prefix + Array.from({ length: GUID_LENGTH }, () => BASE64_URL[drawIndex(chance, BASE64_URL.length)]).join('');
