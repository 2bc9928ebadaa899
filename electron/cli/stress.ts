import { type Command, Option } from 'commander';
import {
  DEFAULT_SEEDS,
  MAX_SEEDS,
  NODE_NAMES,
  type StressOptions,
  type StressProgress,
  type StressReport,
  hasPassed,
} from '../../core';
import { plainText } from '../../core/present/phrase';
import {
  wordAllClear,
  wordCause,
  wordExample,
  wordHint,
  wordKind,
  wordMishap,
  wordScope,
} from '../../core/present/stress';
import { formatClock } from '../../core/present/units';
import { MAX_THREADS, stressOnThreads } from '../host/stress/threads';
import { Failure } from './failure';
import { FILE_HELP, JSON_OPTION } from './help';
import { type SharedOptions, loadLab, t } from './input';
import { warnOfErrors } from './run';
import { wholeNumberUpTo } from './values';

interface Options extends SharedOptions, StressOptions {
  threads?: number;
  json?: true;
}

const CLEAR_LINE = '\r\u001b[K';

function showProgress({ phase, done, total }: StressProgress): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + t(`stress.${phase}`, { done, total }));
}

function textOf(report: StressReport): string {
  const { runs, kinds, excused } = report;
  const failures = kinds.map((kind) =>
    [
      plainText(wordKind(t, kind, runs)),
      `  ${wordExample(t, kind)}`,
      ...kind.example.mishaps.map((mishap) => `    ${formatClock(mishap.atMs)}  ${plainText(wordMishap(t, mishap))}`),
    ].join('\n'),
  );
  const notes = excused.map((kind) => plainText(wordKind(t, kind, runs)));
  return [wordAllClear(t, report) ?? [], failures, wordHint(t, report) ?? [], notes, wordScope(t, report)]
    .flat()
    .join('\n');
}

function jsonOf({ runs, published, failures, kinds, excused }: StressReport): object {
  return {
    runs,
    published,
    failures: failures.map(({ harm, ...counts }) => {
      const kind = kinds.find((each) => each.harm.cause === harm.cause && each.harm.place === harm.place);
      return { ...counts, cause: plainText(wordCause(t, harm, kind?.example.culprit)), outcome: harm.outcome };
    }),
    kinds: kinds.map(({ harm, runCount, messageCount, example: { seed, mishaps, atMs, culprit } }) => ({
      outcome: harm.outcome,
      cause: plainText(wordCause(t, harm, culprit)),
      runs: runCount,
      messages: messageCount,
      example: { seed, faults: mishaps, atMs },
    })),
    excused: excused.map(({ harm, runCount, messageCount }) => ({
      cause: plainText(wordCause(t, harm)),
      runs: runCount,
      messages: messageCount,
    })),
  };
}

async function stressFile(path: string, options: Options): Promise<void> {
  const lab = await loadLab(path, options);
  const report = await stressOnThreads(lab, options, { threads: options.threads, onProgress: showProgress });
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  if (!report) return;
  warnOfErrors(report);
  if (report.isMadeUp && report.published > 0 && !options.json) console.error(t('stress.madeUp'));
  if (report.published === 0 && hasPassed(report) && options.json) console.error(`warning: ${t('stress.silent')}`);
  console.log(options.json ? JSON.stringify(jsonOf(report)) : textOf(report));
  if (!hasPassed(report)) throw new Failure(`${path} did not pass.`);
}

export function addStressCommand(program: Command): void {
  const nodeCount = wholeNumberUpTo(NODE_NAMES.length, 1);
  const command = program
    .command('stress')
    .description('run a file under random faults, and say what it loses')
    .argument('<FILE>', FILE_HELP)
    .option('--nodes <N>', 'the size of the cluster, in place of the file’s', nodeCount)
    .addOption(
      new Option('--seeds <N>', 'how many runs').argParser(wholeNumberUpTo(MAX_SEEDS, 1)).default(DEFAULT_SEEDS),
    )
    .option('--max-down <N>', 'how many nodes may be away at once, in place of a minority', nodeCount)
    .option('--threads <N>', 'in place of one for each core; the result is the same', wholeNumberUpTo(MAX_THREADS, 1))
    .option(...JSON_OPTION);
  command.action((file: string) => stressFile(file, command.optsWithGlobals()));
}
