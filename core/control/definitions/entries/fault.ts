import { type FieldTable, type FieldValue, isList } from '../../../amqp/table';
import { jsonTerm } from '../../../broker/terms';
import type { JsonPath, ValueType } from '../../../formats/problem';
import { Rejection } from '../../rejection';

/** Why RabbitMQ refuses an entry, and the field of it that is to blame. */
export class Fault extends Rejection {
  constructor(
    reason: string,
    readonly field: JsonPath,
    /** If the field is missing or of another type. */
    readonly expected?: ValueType,
  ) {
    super(reason);
  }

  /** RabbitMQ answers 500, with no reason. It does that too for most reasons that quote a name outside ASCII. */
  get crashes(): boolean {
    if (this instanceof Misshapen) return true;
    return !/^(Validation failed|policies may not|Warren)/.test(this.message) && /\P{ASCII}/u.test(this.message);
  }
}

/** RabbitMQ crashes on it, and so has no words for it. */
export class Misshapen extends Fault {
  constructor(field: JsonPath, expected?: ValueType) {
    super(`${field.join('.') || 'an entry'} is missing or has the wrong shape`, field, expected);
  }
}

/** RabbitMQ takes it, but Warren cannot run it. */
export class Unsimulated extends Fault {}

export function blame(refusal: string | undefined, ...field: JsonPath): void {
  if (refusal !== undefined) throw new Fault(refusal, field);
}

/** `null`, `true` and `false` are atoms to Erlang, as is what stands for a missing field. Many a guard lets them by. */
export const isAtom = (value: FieldValue | undefined): value is null | boolean | undefined =>
  value === undefined || value === null || typeof value === 'boolean';

export const isTextOrAtom = (value: FieldValue | undefined): value is string | null | boolean | undefined =>
  typeof value === 'string' || isAtom(value);

export const termOf = (value: FieldValue | undefined): string => (value === undefined ? 'undefined' : jsonTerm(value));

/** What Erlang makes of a value where it wants a word. It takes an empty list for an empty text. */
export function wordOf(value: FieldValue | undefined): string | undefined {
  if (isTextOrAtom(value)) return String(value);
  return isList(value) && value.length === 0 ? '' : undefined;
}

/** The error that Erlang raises over a value that is no word. */
export const notAWord = (value: FieldValue | undefined, key: string): Fault =>
  new Fault(isList(value) ? 'badarg' : 'function_clause', [key], 'string');

export function textIn(entry: FieldTable, key: string, reason = 'function_clause'): string {
  const value = entry[key];
  if (typeof value !== 'string') throw new Fault(reason, [key], 'string');
  return value;
}

export const tagsIn = (tags: readonly FieldValue[]): string[] => tags.map((tag) => wordOf(tag) ?? jsonTerm(tag));
