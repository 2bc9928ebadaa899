import { type Refusal, accessRefused } from '../amqp/errors';
import { DIRECT_REPLY_TO } from '../amqp/message';
import { type Chance, drawIndex } from '../sim/chance';

export const RESERVED_PREFIX = 'amq.';

/** The broker has these from the start, and no file declares them. */
export const isReservedExchange = (name: string): boolean => name === '' || name.startsWith(RESERVED_PREFIX);

/** How RabbitMQ's error texts refer to an exchange or a queue. */
export const resourceName = (kind: 'exchange' | 'queue', vhost: string, name: string): string =>
  `${kind} '${name}' in vhost '${vhost}'`;

export const checkUnreserved = (kind: 'exchange' | 'queue', name: string): Refusal =>
  name.startsWith(RESERVED_PREFIX)
    ? accessRefused(`${kind} name '${name}' contains reserved prefix 'amq.*'`)
    : undefined;

/** RabbitMQ drops these from the names that it declares, binds and deletes. */
export const withoutLineBreaks = (name: string): string => name.replace(/[\r\n]/g, '');

const BASE64_URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const GUID_LENGTH = 22;

const REPLY_ADDRESS_PREFIX = `${DIRECT_REPLY_TO}.`;

export const generateName = (chance: Chance, prefix: string): string =>
  prefix + Array.from({ length: GUID_LENGTH }, () => BASE64_URL[drawIndex(chance, BASE64_URL.length)]).join('');

export const generateReplyAddress = (chance: Chance): string => generateName(chance, REPLY_ADDRESS_PREFIX);

/** Whether it has the form of a direct reply-to address, though its channel may be gone. */
export const isReplyAddress = (name: string): boolean =>
  name.startsWith(REPLY_ADDRESS_PREFIX) && name.length === REPLY_ADDRESS_PREFIX.length + GUID_LENGTH;

export const isServerNamed = (queue: string): boolean => queue.startsWith('amq.gen-');
