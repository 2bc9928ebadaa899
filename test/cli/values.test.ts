import { expect, test } from 'vitest';
import { parseDuration, wholeNumberUpTo } from '../../electron/cli/values';

test.each([
  ['500ms', 500],
  ['60s', 60_000],
  [' 60 S ', 60_000],
  ['1.1s', 1100],
  ['5m', 300_000],
  ['5min', 300_000],
  ['1m30s', 90_000],
  ['24h', 86_400_000],
  ['0', 0],
])('%j is %i ms', (text, ms) => {
  expect(parseDuration(text)).toBe(ms);
});

test.each(['', '60', 's', '-5s', '1e3s', '5 bananas', '1m30', '1,5s'])('%j is no length of time', (text) => {
  expect(() => parseDuration(text)).toThrow('with its unit');
});

test('a run has a longest length', () => {
  expect(() => parseDuration('25h')).toThrow('24h');
});

test.each(['', '1.5', '-1', '0x10', '11', 'ten'])('%j is no whole number up to 10', (text) => {
  expect(() => wholeNumberUpTo(10)(text)).toThrow('from 0 to 10');
});
