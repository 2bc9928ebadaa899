import type { Refusal } from '../../amqp/errors';
import { type FieldValue, bareValue } from '../../amqp/table';
import type { ChannelClosed } from '../direct-connection';
import { Rejection } from '../rejection';
import type { ApiResponse } from './messages';

/** Ends a request with an answer other than RabbitMQ's plain `bad_request`, for which there is `Rejection`. */
export class Refused extends Error {
  constructor(readonly response: ApiResponse) {
    super(response.body);
  }
}

/** JSON has no place for the wire type of a table's field. */
export const json = (value: unknown, status = 200): ApiResponse => ({
  status,
  body: JSON.stringify(value, (_key, item: FieldValue) => bareValue(item)),
});

export const DONE: ApiResponse = { status: 204 };

export const saved = (existed: boolean): ApiResponse => (existed ? DONE : { status: 201 });

export const refused = (status: number, error: string, reason: FieldValue): Refused =>
  new Refused(json({ error, reason }, status));

export const notAuthorised = (reason: string): Refused => refused(401, 'not_authorised', reason);
export const unavailable = (reason: string): Refused => refused(503, 'service_unavailable', reason);
export const noSuchObject = (): Refused => refused(404, 'Object Not Found', 'Not Found');

/** For what a `GET` or a `DELETE` is about. */
export function found<Item>(item: Item | undefined): Item {
  if (item === undefined) throw noSuchObject();
  return item;
}

/** For what another request needs. */
export function needed<Item>(item: Item | undefined, kind: 'vhost' | 'exchange' | 'queue'): Item {
  if (item === undefined) throw refused(404, 'not_found', `${kind}_not_found`);
  return item;
}

/** Answers for an AMQP method that the API has carried out. */
export function mustPass(refusal: Refusal): void {
  if (refusal?.name === 'ACCESS_REFUSED') throw notAuthorised('Access refused.');
  if (refusal?.name === 'NOT_FOUND') throw refused(404, 'not_found', refusal.detail);
  if (refusal?.name === 'INTERNAL_ERROR') throw unavailable(refusal.detail);
  if (refusal) throw new Rejection(refusal.detail);
}

/** For the channel of a publish or a get. */
export function channelFailure(closed: ChannelClosed): Error {
  const { replyCode, replyText } = closed.close;
  if (closed.is('INTERNAL_ERROR')) return unavailable(replyText);
  if (closed.is('NOT_ALLOWED')) return notAuthorised(replyText);
  return new Rejection(`${replyCode} ${replyText.replace(/^NOT_IMPLEMENTED - /, '')}`);
}
