import { bytesToHex } from '@noble/hashes/utils.js';
import { preconditionFailed } from '../../amqp/errors';
import {
  type FieldTable,
  type FieldValue,
  bareValue,
  fieldOf,
  isSameValue,
  isTable,
  typeClass,
  wireType,
} from '../../amqp/table';
import { fieldTerm } from '../terms';
import type { Binding, HeaderVerdict, Verdict } from './binding';
import type { ExchangeType } from './exchange-type';

const MATCH = 'x-match';
const MATCH_MODES = ['all', 'any', 'all-with-x', 'any-with-x'];

const utf8 = new TextEncoder();

/** RabbitMQ compares values and not their types, so a timestamp is a number, and text is its bytes. */
function comparable(value: FieldValue, other: FieldValue, timestampUnits: number): FieldValue {
  if (isTable(value) && wireType(value) === 'timestamp') return Number(bareValue(value)) * timestampUnits;
  const meetsBytes = typeof value === 'string' && isTable(other) && wireType(other) === 'binary';
  return meetsBytes ? { '!': 'bytes', value: bytesToHex(utf8.encode(value)) } : value;
}

function compare(wanted: FieldValue, actual: FieldValue | undefined): HeaderVerdict['result'] {
  if (actual === undefined) return 'missing';
  // A void value asks only that the header be there.
  if (wanted === null) return 'match';
  // A message's timestamp is taken in milliseconds, and a binding's in seconds.
  if (isSameValue(comparable(wanted, actual, 1), comparable(actual, wanted, 1000))) return 'match';
  return typeClass(wanted) === typeClass(actual) ? 'differs' : 'type-differs';
}

function judge(binding: Binding, _keys: readonly string[], actuals: FieldTable | undefined): Verdict {
  const mode = fieldOf(binding.arguments, MATCH);
  const needs = mode === 'any' || mode === 'any-with-x' ? 'any' : 'all';
  const withX = mode === 'all-with-x' || mode === 'any-with-x';
  const pairs = Object.entries(binding.arguments)
    .filter(([name]) => name !== MATCH)
    .map(([name, wanted]): HeaderVerdict => {
      const actual = fieldOf(actuals, name);
      const result = name.startsWith('x-') && !withX ? 'ignored' : compare(wanted, actual);
      return actual === undefined ? { name, wanted, result } : { name, wanted, actual, result };
    });
  const matched =
    needs === 'any'
      ? pairs.some(({ result }) => result === 'match')
      : pairs.every(({ result }) => result === 'match' || result === 'ignored');
  return { binding, matched, because: 'headers', needs, headers: pairs };
}

export const headers: ExchangeType = {
  name: 'headers',
  glyph: 'k:v',
  ignoresKeys: true,
  words: {
    en: {
      about: 'Routes by the message’s headers, and ignores its key.',
      bindingKey: 'A headers exchange ignores it.',
    },
    'zh-CN': { about: '按消息头路由，不看路由键。', bindingKey: 'headers 交换机不看它。' },
  },

  index: (bindings) => (keys, actuals) => bindings.filter((binding) => judge(binding, keys, actuals).matched),
  judge,

  checkBinding(binding) {
    const mode = fieldOf(binding.arguments, MATCH);
    if (mode === undefined || (typeof mode === 'string' && MATCH_MODES.includes(mode))) return undefined;
    return preconditionFailed(
      typeof mode === 'string'
        ? `Invalid x-match field value ${fieldTerm(mode)}; expected all, any, all-with-x, or any-with-x`
        : `Invalid x-match field type ${wireType(mode)} (value ${fieldTerm(mode)}); expected longstr`,
    );
  },
};
