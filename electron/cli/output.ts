// What the commands that write definitions share.

import { existsSync, realpathSync } from 'node:fs';
import { type Extent, type Lab, checkLab, vhostsOf } from '../../core';
import { wordFileFailure } from '../../core/present/file-failures';
import { wordImportProblem } from '../../core/present/import-problems';
import { plainText } from '../../core/present/phrase';
import { writeWholeFile } from '../host/files';
import { Failure } from './failure';
import { t } from './input';
import { printable } from './printable';

export type ExtentOptions = Omit<Extent, 'selection'>;

const MOST_WARNINGS = 20;

/** `source` is the file or the broker that the lab came from. */
export function requireVhost(lab: Lab, source: string, vhost: string | undefined): Lab {
  const vhosts = vhostsOf(lab);
  if (vhost === undefined || vhosts.includes(vhost)) return lab;
  const names = vhosts.map((name) => JSON.stringify(name)).join(', ');
  throw new Failure(`${source} has no vhost ${JSON.stringify(vhost)}. It has ${names}.`);
}

/** What the RabbitMQ of the lab's profile would refuse in its definitions, or get wrong. */
export function warnOfProblems(lab: Lab, refusal: 'files.export.refused' | 'remote.plan.refused'): void {
  const { verdict, profile, problems } = checkLab(lab);
  if (problems.length === 0) return;
  const lines = problems.slice(0, MOST_WARNINGS).flatMap((problem) => {
    const { answer, meaning, fix } = wordImportProblem(t, problem);
    return [
      `  ${problem.level}${problem.entryName ? ` (${problem.entryName})` : ''}: ${plainText(meaning)} ${plainText(fix)}`,
      ...(answer ? [`    RabbitMQ: ${answer}`] : []),
    ];
  });
  if (problems.length > MOST_WARNINGS)
    lines.push(`  ${t('remote.plan.more', { count: problems.length - MOST_WARNINGS })}`);
  console.error(`warning: ${t(verdict === 'refused' ? refusal : 'files.export.doubtful', { profile })}`);
  for (const line of lines) console.error(printable(line));
}

export function requireOtherFile(path: string, output = '-'): void {
  if (output !== '-' && existsSync(output) && realpathSync(output) === realpathSync(path)) {
    throw new Failure(`${output} is the file to read, and an export may hold less. Give -o another name.`);
  }
}

export function writeResult(text: string, output = '-'): void {
  if (output === '-') {
    process.stdout.write(text);
    return;
  }
  const writing = writeWholeFile(output, text);
  if (!writing.ok) throw new Failure(`cannot write ${output}. ${wordFileFailure(t, writing)}`);
}
