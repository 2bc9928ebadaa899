import { type Properties, byteLength } from '../../amqp/message';
import { MAX_SHORT_STRING_BYTES } from '../../amqp/spec';
import { type FieldTable, type FieldValue, isList, isTable } from '../../amqp/table';
import { isJsonObject, tableFrom } from '../json-values';
import { Rejection } from '../rejection';

// A message's properties, under the API's names.

const OCTET = 255;

const TEXTS = {
  content_type: 'contentType',
  content_encoding: 'contentEncoding',
  correlation_id: 'correlationId',
  reply_to: 'replyTo',
  expiration: 'expiration',
  message_id: 'messageId',
  type: 'type',
  user_id: 'userId',
  app_id: 'appId',
  cluster_id: 'clusterId',
} as const;

const NUMBERS = { delivery_mode: 'deliveryMode', priority: 'priority', timestamp: 'timestamp' } as const;

/** RabbitMQ takes a longer one, and then cannot deliver the message. */
export function shortString(name: string, value: FieldValue): string {
  if (typeof value !== 'string') throw new Rejection(['not_string', name]);
  if (byteLength(value) <= MAX_SHORT_STRING_BYTES) return value;
  throw new Rejection(`AMQP cannot carry a ${name} of more than ${MAX_SHORT_STRING_BYTES} bytes`);
}

function wholeNumber(name: string, value: FieldValue): number {
  if (typeof value !== 'number' || !Number.isInteger(value)) throw new Rejection(['not_int', name]);
  if (value >= 0 && (name === 'timestamp' || value <= OCTET)) return value;
  throw new Rejection(`AMQP cannot carry a ${name} of ${value}`);
}

function checkNames(value: FieldValue): void {
  if (isList(value)) value.forEach(checkNames);
  if (!isTable(value)) return;
  for (const name of Object.keys(value)) shortString('header name', name);
  Object.values(value).forEach(checkNames);
}

/** Unknown ones are ignored. */
export function propertiesFrom(value: FieldValue): Properties {
  const given = isJsonObject(value) ? value : tableFrom(value);
  const read = (names: Record<string, string>, convert: (name: string, item: FieldValue) => unknown): Properties =>
    Object.fromEntries(
      Object.entries(names).flatMap(([name, key]) =>
        given[name] === undefined ? [] : [[key, convert(name, given[name])]],
      ),
    );
  const headers = given.headers === undefined ? undefined : tableFrom(given.headers);
  checkNames(headers ?? {});
  return { ...read(TEXTS, shortString), ...read(NUMBERS, wholeNumber), ...(headers && { headers }) };
}

export function shownProperties(properties: Properties): FieldTable | [] {
  const fields = Object.entries({ ...TEXTS, ...NUMBERS, headers: 'headers' } as const).flatMap(([name, key]) => {
    const value = properties[key];
    return value === undefined ? [] : [[name, value] as const];
  });
  return fields.length > 0 ? Object.fromEntries(fields) : [];
}
