import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkText } from '../../core/check';
import { translator } from '../../core/present/language';
import { wordImportProblem } from '../../core/present/import-problems';
import { differenceFrom } from './agreement';
import { mutantOf } from './mutator';

// Each line is a file, and what `POST /api/definitions` of a new RabbitMQ 4.2.5 answered.
const linesOf = (name) =>
  readFileSync(new URL(`recorded/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe.each(['cases.jsonl', 'mutants.jsonl'])('the check answers as RabbitMQ did in %s', (name) => {
  test.each(linesOf(name).map(({ about, ...answered }) => [about, answered]))('%s', (_about, answered) => {
    expect(differenceFrom(answered)).toBeUndefined();
  });
});

test('every problem of a spoiled file has a line, a meaning and a fix', () => {
  const t = translator('en');
  for (let seed = 1; seed <= 100; seed++) {
    const { text, vhost } = mutantOf(seed);
    for (const problem of checkText(text, { vhost }).problems) {
      const { meaning, fix } = wordImportProblem(t, problem);
      expect(problem.line, `seed ${seed}`).toBeGreaterThan(0);
      expect(JSON.stringify([meaning, fix]), `seed ${seed}`).not.toMatch(/check\.cause|\{\{|\\"\\"/);
    }
  }
});
