import { byteLength } from '../../amqp/message';
import { type FieldTable, type FieldValue, int64, integerOf } from '../../amqp/table';
import { MAX_NAME_BYTES } from '../../lab/clients';
import { type ArgumentKind, argumentFault } from '../queues/arguments';
import { jsonTerm } from '../terms';
import {
  type Complaint,
  type Rule,
  type Rules,
  allUnder,
  asTable,
  flag,
  mustBe,
  number,
  oneOf,
  tableComplaints,
  text,
} from '../validation';
import { type VhostCheck, ackMode, urisRule } from './shared-rules';

// What RabbitMQ has against the settings of a shovel.

export const SHOVEL_PROTOCOLS = ['amqp091', 'amqp10', 'local'];

const queueName: Rule = (key, value) =>
  typeof value === 'string' && byteLength(value) > MAX_NAME_BYTES
    ? `${key} should be less than ${MAX_NAME_BYTES} bytes, actually was ${byteLength(value)}`
    : text(key, value);

const countOr = (wording: string, ...words: FieldValue[]): Rule =>
  mustBe(
    `a number greater than or equal to 0${wording}`,
    (value) => words.includes(value) || (integerOf(value) ?? -1) >= 0,
  );

const deleteAfter = countOr(', "never" or "queue-length"', 'never', 'queue-length');

const argumentsOf =
  (kind: ArgumentKind): Rule =>
  (key, value) => {
    const table = asTable(value);
    if (!table) return `${key} not a list ${jsonTerm(value)}`;
    return Object.entries(table).flatMap(([name, given]) => {
      const fault = argumentFault(kind, name, {
        ...table,
        [name]: Number.isInteger(given) ? int64(Number(given)) : given,
      });
      return fault ? [{ text: `invalid arg '${name}' in ${key}: ${fault}`, field: [name] }] : [];
    });
  };

const PROPERTIES: Rules = {
  ...allUnder(text, 'content_type', 'content_encoding', 'correlation_id', 'reply_to', 'expiration', 'message_id'),
  ...allUnder(text, 'type', 'user_id', 'app_id', 'cluster_id'),
  ...allUnder(number, 'delivery_mode', 'priority', 'timestamp'),
};

const properties: Rule = (key, value) => tableComplaints(key, value, PROPERTIES);
const texts: Rule = (key, value) => tableComplaints(key, value, allUnder(text, ...Object.keys(asTable(value) ?? {})));

const LOCAL_SOURCE: Rules = {
  ...allUnder(text, 'src-exchange', 'src-exchange-key', 'src-queue'),
  'src-queue-args': argumentsOf('queueArguments'),
  'src-consumer-args': argumentsOf('consumerArguments'),
  'src-delete-after': deleteAfter,
  'src-predeclared': flag,
};

const LOCAL_DESTINATION: Rules = {
  ...allUnder(text, 'dest-exchange', 'dest-exchange-key'),
  'dest-queue': queueName,
  'dest-queue-args': argumentsOf('queueArguments'),
  ...allUnder(flag, 'dest-add-forward-headers', 'dest-add-timestamp-header', 'dest-predeclared'),
};

function sourceRules(protocol: FieldValue | undefined): Rules {
  if (protocol === 'local') return LOCAL_SOURCE;
  if (protocol !== 'amqp10') {
    return {
      ...LOCAL_SOURCE,
      ...allUnder(number, 'prefetch-count', 'src-prefetch-count'),
      'delete-after': deleteAfter,
    };
  }
  const count = countOr(' or "never"', 'never');
  return { 'src-address': text, 'src-prefetch-count': number, 'src-delete-after': count };
}

function destinationRules(protocol: FieldValue | undefined): Rules {
  if (protocol === 'local') return LOCAL_DESTINATION;
  if (protocol !== 'amqp10') {
    return {
      ...LOCAL_DESTINATION,
      ...allUnder(flag, 'add-forward-headers', 'add-timestamp-header'),
      ...allUnder(properties, 'publish-properties', 'dest-publish-properties'),
    };
  }
  return {
    'dest-address': text,
    ...allUnder(flag, 'dest-add-forward-headers', 'dest-add-timestamp-header'),
    ...allUnder(texts, 'dest-application-properties', 'dest-message-annotations', 'dest-properties'),
  };
}

/** The settings that are wrong only together. */
function* conflicts(table: FieldTable): Generator<Complaint> {
  const has = (key: string): boolean => Object.hasOwn(table, key);
  if (table['src-protocol'] !== 'amqp10' && has('src-queue') === has('src-exchange')) {
    yield has('src-queue')
      ? { text: "Cannot specify 'src-exchange' and 'src-queue'", field: ['src-exchange'] }
      : { text: "Must specify 'src-exchange' or 'src-queue'", field: ['src-queue'] };
  }
  if (table['ack-mode'] === 'no-ack' && integerOf(table['src-delete-after'] ?? table['delete-after']) !== undefined) {
    yield { text: "Cannot specify 'no-ack' and numerical 'delete-after'", field: ['ack-mode'] };
  }
  if (table['dest-protocol'] !== 'amqp10' && has('dest-queue') && has('dest-exchange')) {
    yield { text: "Cannot specify 'dest-exchange' and 'dest-queue'", field: ['dest-exchange'] };
  }
}

export function shovelComplaints(name: string, value: FieldValue, checkVhost?: VhostCheck): Complaint[] {
  const table: FieldTable = asTable(value) ?? {};
  const { 'src-protocol': from, 'dest-protocol': to } = table;
  const uris = (protocol: FieldValue | undefined): Rule => urisRule(protocol === 'amqp10' ? undefined : checkVhost);
  const rules = {
    internal: flag,
    internal_owner: texts,
    'reconnect-delay': number,
    'ack-mode': ackMode,
    ...allUnder(oneOf(...SHOVEL_PROTOCOLS), 'src-protocol', 'dest-protocol'),
    'src-uri': uris(from),
    ...sourceRules(from),
    'dest-uri': uris(to),
    ...destinationRules(to),
  };
  const needed = ['src-uri', 'dest-uri', 'src-address', 'dest-address'];
  return [...conflicts(table), ...tableComplaints(name, value, rules, needed)];
}
