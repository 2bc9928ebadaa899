import type { Command } from 'commander';
import { type CheckReport, type ImportProblem, checkFile } from '../../core';
import { wordFileFailure } from '../../core/present/file-failures';
import { wordCounts, wordImportProblem, wordVerdict } from '../../core/present/import-problems';
import { type Phrase, plainText } from '../../core/present/phrase';
import { diskFailure, readBytes } from '../host/files';
import { Failure } from './failure';
import { FILE_HELP, JSON_OPTION } from './help';
import { type SharedOptions, t } from './input';
import { printable } from './printable';

interface Options extends SharedOptions {
  vhost?: string;
  json?: true;
}

/** The fixes that have a command of their own. */
const HINTS: Partial<Record<ImportProblem['cause'], string>> = {
  mirroring: ' See warren migrate, and --profile 3.13.',
  'single-vhost': ' To check it so, add --vhost.',
};

const fixOf = ({ cause }: ImportProblem, fix: Phrase): string => plainText(fix) + (HINTS[cause] ?? '');

function linesOf(file: string, problem: ImportProblem): string[] {
  const { path, answer, meaning, fix } = wordImportProblem(t, problem);
  const place = [file, problem.line, problem.column].filter((part) => part !== undefined).join(':');
  const details = [answer && `RabbitMQ: ${answer}`, plainText(meaning), `${t('check.fix')} ${fixOf(problem, fix)}`];
  return [`${place}: ${problem.level} at ${path}`, ...details.flatMap((line) => (line ? [`  ${line}`] : [])), ''];
}

function textOf(file: string, report: CheckReport): string {
  const counts = wordCounts(t, report).join(', ');
  const summary = `${report.verdict}: ${wordVerdict(t, report)}${counts && ` ${counts}.`}`;
  return [...report.problems.flatMap((problem) => linesOf(file, problem)), summary].map(printable).join('\n');
}

function jsonOf({ verdict, profile, problems }: CheckReport): object {
  return {
    verdict,
    profile,
    problems: problems.map((problem) => {
      const { level, line, column, cause } = problem;
      const { path, answer, meaning, fix } = wordImportProblem(t, problem);
      const message = answer === undefined ? plainText(meaning) : `${answer} — ${plainText(meaning)}`;
      return { level, path, line, column, message, fix: fixOf(problem, fix), cause, status: problem.answer?.status };
    }),
  };
}

async function check(path: string, { profile, vhost, json }: Options): Promise<void> {
  const bytes = await readBytes(path).catch((error: unknown) => {
    throw new Failure(`cannot open ${path}. ${wordFileFailure(t, diskFailure(path, error))}`);
  });
  const report = checkFile(bytes, { profile, vhost });
  console.log(json ? JSON.stringify(jsonOf(report)) : textOf(path, report));
  if (report.verdict === 'refused') throw new Failure(`${path} did not pass.`);
}

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description('say what RabbitMQ would do on importing a file, with every problem in it')
    .argument('<FILE>', FILE_HELP)
    .option('--vhost <name>', 'on importing it into this vhost')
    .option(...JSON_OPTION);
  command.action((file: string) => check(file, command.optsWithGlobals()));
}
