// JavaScript rounds 9007199254740993, and forgets that 1.0 is a double, which RabbitMQ refuses as a TTL. Such a number
// is held as a typed field value that also carries its spelling: plain JSON, which any process or schema passes on.

interface SpelledNumber {
  '!': 'int64' | 'double';
  value: number;
  literal: string;
}

export function numberFrom(literal: string): number | SpelledNumber {
  const value = Number(literal);
  if (/^-?\d+$/.test(literal)) return Number.isSafeInteger(value) ? value : { '!': 'int64', value, literal };
  return Number.isInteger(value) || !Number.isFinite(value) ? { '!': 'double', value, literal } : value;
}

export const isSpelledNumber = (value: unknown): value is SpelledNumber =>
  typeof value === 'object' &&
  value !== null &&
  '!' in value &&
  'literal' in value &&
  typeof value.literal === 'string';

// A JSON string cannot hold a raw line break, so this never matches inside a user's text.
const SPELLED_NUMBER =
  /\{\n *"!": "(?:int64|double)",\n *"value": [\w.+-]+,\n *"literal": "(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)"\n *\}/g;

/** Puts each number's own spelling back into indented JSON. */
export const respellNumbers = (json: string): string => json.replace(SPELLED_NUMBER, '$1');
