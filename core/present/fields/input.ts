import type { ZodType } from 'zod';
import { type FieldValue, bareValue, isList } from '../../amqp/table';
import { MAX_NAME_BYTES } from '../../lab/clients';
import type { Translate } from '../language';
import { formatCount } from '../units';
import { quoteValue } from '../values';
import type { NumberControl, TextControl } from './field';

/** What some typing comes to: a value, or why it is none, in words. */
export type Reading<Value = unknown> = { value: Value } | { problem: string };

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const PERCENT = 100;

/** A Chinese keyboard types full-width digits, and `。` for the point. */
export const tidyNumber = (text: string): string => text.normalize('NFKC').replace('。', '.').trim();

/** Without the noise of binary fractions: 0.07 is 7%, and not 7.000000000000001%. */
const rounded = (value: number): number => Number(value.toPrecision(12));

export function readNumber(t: Translate, text: string): Reading<number> {
  const tidy = tidyNumber(text);
  const value = Number(tidy);
  return NUMBER.test(tidy) && Number.isFinite(value) ? { value } : { problem: t('inspector.problem.number') };
}

export function readText(t: Translate, control: TextControl | NumberControl, text: string): Reading {
  if (control.kind === 'text' && control.list) return { value: text.split(/[\s,，、]+/).filter(Boolean) };
  if (control.kind === 'text') return { value: control.optional && text === '' ? undefined : text };
  const tidy = tidyNumber(text);
  if (control.optional && tidy === '') return { value: undefined };
  const { unit } = control;
  const reading = readNumber(t, unit && tidy.endsWith(unit) ? tidy.slice(0, -unit.length) : tidy);
  return 'value' in reading && unit === '%' ? { value: rounded(reading.value / PERCENT) } : reading;
}

/** A value of the wrong type, as a file may hold, is shown for what it is. */
export function writeText(control: TextControl | NumberControl, value: unknown): string {
  if (value === undefined) return '';
  const bare = bareValue(value as FieldValue);
  if (control.kind === 'text' && typeof bare === 'string') return bare;
  if (control.kind === 'text' && control.list && isList(bare) && bare.every((name) => typeof name === 'string'))
    return bare.join(', ');
  if (control.kind === 'number' && control.unit === '%') return String(rounded(Number(bare) * PERCENT));
  return quoteValue(value as FieldValue);
}

/** What a schema has against a value, if anything. Limits are given in the unit that the user types. */
export function problemWith(t: Translate, schema: ZodType, value: unknown, unit?: string): string | undefined {
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  const limit = (bound: number | bigint): string => formatCount(Number(bound) * (unit === '%' ? PERCENT : 1));
  switch (issue?.code) {
    case undefined:
      return undefined;
    case 'too_small':
      return t('inspector.problem.tooSmall', { limit: limit(issue.minimum) });
    case 'too_big':
      return t(`inspector.problem.${issue.origin === 'string' ? 'tooLong' : 'tooBig'}`, {
        limit: limit(issue.maximum),
      });
    case 'invalid_type':
      return t(issue.expected === 'int' ? 'inspector.problem.whole' : 'inspector.problem.invalid');
    case 'invalid_format':
      return t('inspector.problem.format');
    case 'custom':
      return t('inspector.problem.tooManyBytes', { limit: MAX_NAME_BYTES });
    default:
      return t('inspector.problem.invalid');
  }
}
