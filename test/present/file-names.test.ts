import { expect, test } from 'vitest';
import { fileNameFor } from '../../core/present/file-names';

test.each([
  ['shop-4.2.json', 'lab', 'shop-4.2.warren.json'],
  ['shop.warren.json', 'lab', 'shop.warren.json'],
  ['shop.warren.json', 'definitions', 'shop.definitions.json'],
  [' 订单.JSON ', 'lab', '订单.warren.json'],
  ['shop.definitions.json', 'lab', 'shop.warren.json'],
  ['../a\\b: why?', 'lab', '.._a_b_ why_.warren.json'],
  ['AUX.json', 'lab', 'AUX_.warren.json'],
  ['console', 'lab', 'console.warren.json'],
  ['Untitled', 'lab', 'Untitled.warren.json'],
])('%s as %s is %s', (name, format, expected) => {
  expect(fileNameFor(name, format)).toBe(expected);
});
