import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { fileNameFor, shellWord } from '../../core/present/file-names';

test.each([
  ['shop-4.2.json', 'lab', 'shop-4.2.warren.json'],
  ['shop.warren.json', 'lab', 'shop.warren.json'],
  ['shop.warren.json', 'definitions', 'shop.definitions.json'],
  [' 订单.JSON ', 'lab', '订单.warren.json'],
  ['shop.definitions.json', 'lab', 'shop.warren.json'],
  ['Untitled', 'lab', 'Untitled.warren.json'],
])('%s as %s is %s', (name, format, expected) => {
  expect(fileNameFor(name, format)).toBe(expected);
});

test.each(['shop (1).json', "Ann's $HOME *.json", '订单.json'])('a shell reads %s back as one word', (name) => {
  expect(execFileSync('sh', ['-c', `printf '%s|' ${shellWord(name)}`], { encoding: 'utf8' })).toBe(`${name}|`);
});
