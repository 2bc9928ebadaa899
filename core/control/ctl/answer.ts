import { MAIN_BROKER, nodesOf } from '../../cluster/state';
import { translator } from '../../present/language';
import type { World } from '../../world';
import { obstacleAt } from '../admin';
import type { Desk } from '../desk';
import type { Command, Job, Report } from './command';
import { commandNames } from './commands';
import { EXIT, Failure, error, invalid, must, tooFew } from './failures';
import { FORMATTERS, type Formatter, formatRows } from './formatters';
import { commandHelp, overview, usageOf } from './help';
import { type Invocation, invocationOf } from './invocation';
import { reach } from './lookups';
import type { CtlAnswer, CtlCall } from './messages';
import { notFound } from './not-found';

const printed = (lines: readonly (string | undefined)[]): string =>
  lines.map((line) => (line === undefined ? '' : `${line}\n`)).join('');

/** Whether the call has to be journaled. */
export function isChanging({ args }: CtlCall): boolean {
  const { command, options } = invocationOf(args);
  return command?.changes !== undefined && !options.has('help') && !options.has('dry-run');
}

/** RabbitMQ's default is the node of the machine that the command is typed on. Here that is the first. */
export function targetOf(world: World, given = 'rabbit'): string {
  return given === 'rabbit' ? (nodesOf(world.cluster, MAIN_BROKER)[0]?.name ?? given) : given;
}

function checkLine({ words = [], rest }: Command, invocation: Invocation, formatter: Formatter): void {
  const { options } = invocation;
  const faults = [...invocation.faults];
  if (options.has('no-table-headers') && formatter !== 'table') faults.push('--no-table-headers : ');
  if ((options.get('formatter') ?? formatter) !== formatter) faults.push(`--formatter : ${options.get('formatter')}`);
  if (faults.length > 0) throw invalid(`Invalid options for this command:\n${faults.join('\n')}`);
  if (invocation.words.length < words.length) throw tooFew();
  if (invocation.words.length > words.length + (rest?.most ?? 0)) throw invalid('too many arguments.');
}

function linesOf({ rows, text, json }: Report, { options, target }: Job, formatter: Formatter): string[] {
  const hasHeaders = !options.has('silent') && !options.has('no-table-headers');
  if (formatter === 'json' && (json !== undefined || !rows)) {
    return [JSON.stringify(json ?? { node: target, result: 'ok', value: text })];
  }
  if (text !== undefined && (formatter === 'table' || !rows)) return [text];
  return rows ? formatRows(rows, formatter, hasHeaders) : [];
}

function perform(desk: Desk, call: CtlCall, invocation: Invocation, command: Command): CtlAnswer {
  const { world } = desk;
  const { tool, options, name = '', args } = invocation;
  const formatter = FORMATTERS.find((known) => known === options.get('formatter')) ?? command.formatter ?? 'table';
  const isQuiet = options.has('quiet') || options.has('silent') || formatter === 'json' || formatter === 'csv';
  let banner: string | undefined;
  try {
    checkLine(command, invocation, formatter);
    const target = targetOf(world, options.get('node'));
    const node = reach(world, target, command.needs);
    const words = invocation.words.slice(0, command.words?.length ?? 0);
    const rest = invocation.words.slice(words.length);
    const job: Job = { desk, world, call, tool, target, node, vhost: options.get('vhost') ?? '/', options, rest };
    if (!isQuiet) banner = command.banner?.(job, ...words);
    if (options.has('dry-run')) return { stdout: printed([banner]), stderr: '', exitCode: 0 };
    if (command.changes === 'definitions') must(obstacleAt(world, node));
    command.act?.(job, ...words);
    const result = command.run?.(job, ...words);
    const report = typeof result === 'object' ? result : { text: result };
    const { hint, file } = report;
    return { stdout: printed([banner, ...linesOf(report, job, formatter)]), stderr: '', exitCode: 0, hint, file };
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    const { showsUsage, ...details } = thrown.details;
    const usage = showsUsage ? [`Arguments given:\n\t${args.join(' ')}\n`, usageOf(tool, name, command)] : [];
    const stdout = printed(showsUsage ? [] : [banner]);
    return { stdout, stderr: printed([thrown.message, ...usage]), exitCode: thrown.exitCode, ...details };
  }
}

const told = (text: string): CtlAnswer => ({ stdout: printed([text]), stderr: '', exitCode: 0 });

const failed = ({ message, exitCode, details: { hint } }: Failure): CtlAnswer => ({
  stdout: '',
  stderr: printed([message]),
  exitCode,
  hint,
});

/** Does what one of RabbitMQ's command line tools does with these arguments. */
export function answerCtl(desk: Desk, call: CtlCall): CtlAnswer {
  const t = translator(call.language ?? 'en');
  const { profile } = desk.world;
  const given = invocationOf(call.args);
  const isHelp = given.name === 'help';
  const invocation = isHelp ? invocationOf(call.args.toSpliced(call.args.indexOf('help'), 1)) : given;
  const { tool, name, command, options } = invocation;
  const wantsHelp = isHelp || options.has('help');
  if (name === undefined || name === 'help') {
    const text = overview(t, invocation, profile);
    return wantsHelp ? told(text) : failed(new Failure(EXIT.usage, text));
  }
  if (!command || !commandNames(profile).includes(name)) {
    return failed(
      isHelp ? error(`\nCommand '${name}' not found.`, EXIT.usage) : notFound(t, invocation, name, profile),
    );
  }
  return wantsHelp ? told(commandHelp(t, tool, name, command)) : perform(desk, call, invocation, command);
}
