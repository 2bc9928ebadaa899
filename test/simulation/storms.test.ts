import { expect, test } from 'vitest';
import { confirmBeforeCommit, forgetLog, voteTwice } from './storms/breakages';
import { violations } from './storms/play';

test('two dozen storms break no promise', () => {
  expect([...violations(1, 24)]).toEqual([]);
});

test.each([
  [1757, 'a consumer asks for a stream whose listed writer has no process'],
  [3673, 'a frozen node holds a delivery, and its line breaks'],
  [4510, 'a frozen node holds an append, and its sender loses its disk'],
  [4383, 'one commit covers a delivery and the loss of its node'],
])('seed %i: %s', (seed) => {
  expect([...violations(seed, 1)]).toEqual([]);
});

test.each([
  ['confirms before it commits', confirmBeforeCommit, 'confirmed messages were lost'],
  ['votes twice in a term', voteTwice, 'two leaders'],
  ['forgets its log on a restart', forgetLog, 'committed logs differ'],
])('the checker catches a Raft that %s', (_how, breakage, complaint) => {
  const heard = [];
  for (const line of violations(1, 300, breakage)) {
    heard.push(line);
    if (line.includes(complaint)) break;
  }
  expect(heard.at(-1)).toContain(complaint);
});
