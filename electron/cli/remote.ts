import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  type Attempt,
  type Login,
  type PlanEntry,
  type PushPlan,
  isChange,
  narrowLab,
  writeSortedDefinitions,
} from '../../core';
import {
  groupsOf,
  wordDetails,
  wordEntry,
  wordOutcome,
  wordOwnLogin,
  wordPlanSummary,
  wordRemoteFailure,
  wordTarget,
} from '../../core/present/remote';
import { parseAddress } from '../host/remote/address';
import { attempt, planPush, pull, push } from '../host/remote/transfer';
import { FILE_HELP, NO_SECRETS_OPTION, OUTPUT_OPTION, VHOST_OPTION } from './help';
import { type ExtentOptions, requireVhost, warnOfProblems, writeResult } from './output';
import { Failure } from './failure';
import { type SharedOptions, loadLab, t } from './input';
import { printable } from './printable';
import { ask, canAsk } from './prompts';
import { parseDuration } from './values';

interface Options extends SharedOptions, ExtentOptions {
  timeout?: number;
  output?: string;
  yes?: true;
}

const URL_HELP = 'the management page, as http[s]://[USER[:PASSWORD]@]HOST:PORT[/PREFIX]';
const LOGIN_HELP = `
With no user, the login is guest/guest. With a user and no password, the password is
WARREN_BROKER_PASSWORD, or else it is asked for. It is never saved.`;

function must<Result>(attempted: Attempt<Result>): Result {
  if (attempted.ok) return attempted;
  throw new Failure(wordRemoteFailure(t, attempted.failure));
}

async function passwordOf(user: string): Promise<string> {
  const given = process.env.WARREN_BROKER_PASSWORD;
  if (given) return given;
  if (user === '') return 'guest';
  const typed = canAsk() ? await ask(`Password of ${user}: `, { secret: true }) : undefined;
  if (typed !== undefined) return typed;
  throw new Failure(`no password for ${user}. Type it in a terminal, or set WARREN_BROKER_PASSWORD.`);
}

/** Commander's own check of an argument would quote it, password and all. */
async function readAddress(command: Command, url: string): Promise<Login> {
  const parsed = await attempt(() => parseAddress(url));
  return parsed.ok ? parsed : command.error(`error: ${wordRemoteFailure(t, parsed.failure)}`);
}

const completed = async ({ address, user, password }: Login): Promise<Login> => ({
  address,
  user: user || 'guest',
  password: password || (await passwordOf(user)),
});

async function pullFrom(given: Login, options: Options): Promise<void> {
  const { lab, address, version } = must(await pull(await completed(given), options.timeout));
  writeResult(writeSortedDefinitions(narrowLab(requireVhost(lab, address, options.vhost), options)), options.output);
  console.error(printable(t('remote.pull.done', { address, version })));
}

const listOf = (title: string, entries: readonly PlanEntry[]): string[] => [
  `${title} (${entries.length}):`,
  ...entries.flatMap((entry) => [`  ${wordEntry(t, entry)}`, ...wordDetails(t, entry).map((line) => `    ${line}`)]),
];

function showPlan(plan: PushPlan): void {
  const groups = groupsOf(plan.entries).map(({ effect, entries }) => listOf(t(`remote.plan.${effect}`), entries));
  const paragraphs = [[wordTarget(t, plan)], ...groups, [wordPlanSummary(t, plan)]];
  console.log(paragraphs.map((lines) => lines.map(printable).join('\n')).join('\n\n'));
  warnOfProblems(plan.lab, 'remote.plan.refused');
  const ownLogin = wordOwnLogin(t, plan);
  if (ownLogin) console.error(`warning: ${ownLogin}`);
}

async function requireConsent(): Promise<void> {
  if (!canAsk()) throw new Failure('nothing was pushed: there is no terminal to ask in. Add --yes to push this plan.');
  const answer = await ask('Push? [y/N] ');
  if (!/^\s*y(es)?\s*$/i.test(answer ?? '')) throw new Failure('nothing was pushed.');
}

async function pushTo(given: Login, path: string, options: Options): Promise<void> {
  const lab = narrowLab(requireVhost(await loadLab(path, options), path, options.vhost), options);
  const login = await completed(given);
  const plan = must(await planPush(login, lab, options.timeout));
  showPlan(plan);
  if (!plan.entries.some(isChange)) return;
  if (!options.yes) await requireConsent();
  const outcome = await push(login, plan, options.timeout);
  const unmade = outcome.unmade?.length ? listOf(t('remote.outcome.unmade'), outcome.unmade) : [];
  const report = [...wordOutcome(t, outcome), ...unmade].map(printable).join('\n');
  if (outcome.failure) throw new Failure(report);
  console.error(report);
}

function parseTimeout(text: string): number {
  const ms = parseDuration(text);
  if (ms === 0) throw new InvalidArgumentError('Give a time above zero.');
  return ms;
}

const withSharedOptions = (command: Command, usualTimeout: string): Command =>
  command
    .option(...VHOST_OPTION)
    .option(...NO_SECRETS_OPTION)
    .addOption(
      new Option('--timeout <time>', `how long to wait for an answer (${usualTimeout})`).argParser(parseTimeout),
    )
    .addHelpText('after', LOGIN_HELP);

export function addRemoteCommands(program: Command): void {
  const pulling = program
    .command('pull')
    .description('write the definitions of a real RabbitMQ')
    .argument('<URL>', URL_HELP)
    .option(...OUTPUT_OPTION);
  withSharedOptions(pulling, '30s').action(async (url: string) =>
    pullFrom(await readAddress(pulling, url), pulling.optsWithGlobals()),
  );

  const pushing = program
    .command('push')
    .description('show what a file would change on a real RabbitMQ, ask, and import it')
    .argument('<FILE>', FILE_HELP)
    .argument('<URL>', URL_HELP)
    .option('-y, --yes', 'do not ask');
  withSharedOptions(pushing, '30s, and 5m for the import').action(async (file: string, url: string) =>
    pushTo(await readAddress(pushing, url), file, pushing.optsWithGlobals()),
  );
}
