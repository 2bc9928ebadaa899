import { byteLength } from './message';
import type { Close } from './methods';
import { MAX_SHORT_STRING_BYTES, METHODS, type MethodName } from './spec';

const REPLY_CODES = {
  CONNECTION_FORCED: 320,
  ACCESS_REFUSED: 403,
  NOT_FOUND: 404,
  RESOURCE_LOCKED: 405,
  PRECONDITION_FAILED: 406,
  FRAME_ERROR: 501,
  SYNTAX_ERROR: 502,
  COMMAND_INVALID: 503,
  CHANNEL_ERROR: 504,
  UNEXPECTED_FRAME: 505,
  RESOURCE_ERROR: 506,
  NOT_ALLOWED: 530,
  NOT_IMPLEMENTED: 540,
  INTERNAL_ERROR: 541,
} as const;

/** A client's mistake. It is returned, never thrown. */
export interface AmqpError {
  readonly name: keyof typeof REPLY_CODES;
  readonly detail: string;
  /** RabbitMQ has no check for this mistake: the channel crashes, and its client learns nothing but 541. */
  readonly crashes?: boolean;
  /** It is a timeout: the channel waits this long first, and goes ahead if the missing nodes come back meanwhile. */
  readonly afterMs?: number;
}

/** What a check or a method comes to: an error, or nothing if all is well. */
export type Refusal = AmqpError | undefined;

export const amqpError = (name: AmqpError['name'], detail: string): AmqpError => ({ name, detail });
export const accessRefused = (detail: string): AmqpError => amqpError('ACCESS_REFUSED', detail);
export const notFound = (detail: string): AmqpError => amqpError('NOT_FOUND', detail);
export const preconditionFailed = (detail: string): AmqpError => amqpError('PRECONDITION_FAILED', detail);
export const notImplemented = (detail: string): AmqpError => amqpError('NOT_IMPLEMENTED', detail);

export const errorText = ({ name, detail }: AmqpError): string => `${name} - ${detail}`;

/** The 400s close one channel, and the rest the whole connection. */
export const closesConnection = ({ name, crashes }: AmqpError): boolean =>
  crashes === true || Math.floor(REPLY_CODES[name] / 100) !== 4;

const ELLIPSIS = '...';

function shortString(text: string): string {
  if (byteLength(text) <= MAX_SHORT_STRING_BYTES) return text;
  const kept = new TextEncoder().encode(text).subarray(0, MAX_SHORT_STRING_BYTES - ELLIPSIS.length);
  return new TextDecoder().decode(kept) + ELLIPSIS;
}

/** The fields of the `channel.close` or `connection.close` that reports an error in `method`. */
export function closeFields(error: AmqpError, method: { is: MethodName } | undefined): Close {
  if (error.crashes)
    return { replyCode: REPLY_CODES.INTERNAL_ERROR, replyText: 'INTERNAL_ERROR', classId: 0, methodId: 0 };
  const [classId, methodId] = method ? METHODS[method.is] : [0, 0];
  return { replyCode: REPLY_CODES[error.name], replyText: shortString(errorText(error)), classId, methodId };
}
