// Frames made by hand, right or wrong.
import { writeTable } from '../../core/amqp/codec/fields';
import { PROTOCOL_HEADER, writeFrames } from '../../core/amqp/codec/frames';
import { methodSpec, readMethod, readProperties, writeProperties } from '../../core/amqp/codec/payloads';
import { ByteReader } from '../../core/amqp/codec/reader';
import { ByteWriter } from '../../core/amqp/codec/writer';

export const HEADER = Buffer.from(PROTOCOL_HEADER);

function written(write) {
  const writer = new ByteWriter();
  write(writer);
  return Buffer.from(writer.written());
}

export const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
export const sized = (...parts) => Buffer.concat([written((w) => w.int32(Buffer.concat(parts).length)), ...parts]);
export const table = (fields) => written((writer) => writeTable(writer, fields));

export const frame = (type, channel, payload, end = 0xce) =>
  Buffer.concat([Buffer.of(type, channel >> 8, channel), sized(payload), Buffer.of(end)]);

export const method = (channel, is, fields = {}) =>
  written((writer) => writeFrames(writer, channel, { is, ...fields }, 131_072));

export function header(channel, size, properties = {}, classId = 60) {
  const flagged = Buffer.isBuffer(properties) ? properties : written((writer) => writeProperties(writer, properties));
  return frame(2, channel, Buffer.concat([Buffer.of(0, classId, 0, 0), written((w) => w.int64(size)), flagged]));
}

export const body = (channel, text) => frame(3, channel, Buffer.from(text));

export const publish = (channel, routingKey, text, properties = {}, fields = {}) =>
  method(channel, 'basic.publish', { ...fields, message: { exchange: '', routingKey, properties, body: text } });

export const CAPABILITIES = {
  authentication_failure_close: true,
  consumer_cancel_notify: true,
  'connection.blocked': true,
};

export const startOk = (fields = {}) =>
  method(0, 'connection.start-ok', {
    clientProperties: { capabilities: CAPABILITIES },
    mechanism: 'PLAIN',
    response: '\0guest\0guest',
    locale: 'en_US',
    ...fields,
  });

export const tuneOk = (fields = {}) =>
  method(0, 'connection.tune-ok', { channelMax: 2047, frameMax: 131_072, heartbeat: 0, ...fields });

export const open = (virtualHost = '/') => method(0, 'connection.open', { virtualHost });

/** What a broker sent, as one object for each frame. */
export function framesIn(bytes) {
  if (bytes.subarray(0, 4).toString() === 'AMQP') return [{ is: 'protocol header', bytes: bytes.toString('hex') }];
  const frames = [];
  for (const reader = new ByteReader(bytes); reader.left > 0; reader.skip(1)) {
    const [type, channel] = [reader.uint8(), reader.uint16()];
    const payload = new ByteReader(reader.bytes(reader.uint32()));
    if (type === 1) frames.push({ channel, ...readMethod(payload, methodSpec(payload.uint16(), payload.uint16())) });
    else if (type === 2) frames.push({ is: 'header', properties: (payload.skip(12), readProperties(payload)) });
    else if (type === 3) frames.push({ is: 'body', size: payload.left });
    else frames.push({ is: 'heartbeat' });
  }
  return frames;
}
