import { isList, isTable, wireType } from '../../../core/amqp/table';
import { bodyToJson } from '../real/lib/values.mjs';

// Between the broker's methods and the way that a scenario writes them.

const TEXT_FIELDS = ['queue', 'exchange', 'type', 'source', 'destination', 'routingKey', 'consumerTag'];
const DEFAULTS = {
  ...Object.fromEntries(TEXT_FIELDS.map((name) => [name, ''])),
  arguments: {},
  deliveryTag: 0,
  prefetchCount: 0,
};

export const withDefaults = (is, fields) => ({ ...DEFAULTS, ...fields, is });

const ALWAYS_TYPED = ['timestamp', 'decimal', 'bytes'];
const RECORDED_TYPES = {
  byte: 'int8',
  unsignedbyte: 'uint8',
  short: 'int16',
  unsignedshort: 'uint16',
  signedint: 'int32',
  unsignedint: 'uint32',
  long: 'int64',
};

function recordedValue(value, wireTypes) {
  if (isList(value)) return value.map((item) => recordedValue(item, wireTypes));
  if (isTable(value) && !('!' in value)) {
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, recordedValue(item, wireTypes)]));
  }
  if (ALWAYS_TYPED.includes(value?.['!'])) return value;
  const bare = isTable(value) ? value.value : value;
  const type = wireType(value);
  return wireTypes && typeof bare === 'number' ? { '!': RECORDED_TYPES[type] ?? type, value: bare } : bare;
}

function recordedProperties({ headers, ...properties }, wireTypes) {
  if (!headers) return properties;
  const shown = recordedValue(headers, wireTypes);
  for (const death of isList(shown['x-death']) ? shown['x-death'] : []) {
    if (death?.time?.['!'] === 'timestamp') death.time = '<time>';
  }
  return { ...properties, headers: shown };
}

export function asRecorded({ message, copy, multiple, ...fields }, wireTypes) {
  if (!message) return fields;
  const { exchange, routingKey, body } = message;
  const properties = recordedProperties(message.properties, wireTypes);
  const hasProperties = Object.keys(properties).length > 0;
  return { ...fields, exchange, routingKey, ...(hasProperties && { properties }), body: bodyToJson(Buffer.from(body)) };
}
