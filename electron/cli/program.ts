import { existsSync } from 'node:fs';
import { Command, Option } from 'commander';
import { DEFAULT_PORTS, MAX_PORT, NODE_NAMES, PROFILE_NAMES } from '../../core';
import { version } from '../../package.json';
import { type Build, openApp } from './app';
import { addCheckCommand } from './check';
import { CTL_DESCRIPTION } from './ctl';
import { addExportCommand } from './export';
import { FILE_HELP, JSON_OPTION } from './help';
import { addLessonCommands } from './lessons';
import { addRemoteCommands } from './remote';
import { addMigrateCommand } from './migrate';
import { RUN_GLOSSARY, runFile } from './run';
import { addStressCommand } from './stress';
import { serveBroker } from './serve';
import { parseDuration, wholeNumberUpTo } from './values';
import { addWebCommand } from './web';

const MAX_SEED = 0xffff_ffff;

/** With no dot or slash, and no file of that name, it was meant as a command. */
const isMistypedCommand = (word: string): boolean => /^[a-z-]+$/i.test(word) && !existsSync(word);

export function createProgram(build: Build): Command {
  const program: Command = new Command('warren')
    .description('A lab for learning RabbitMQ. Without a command, it opens the app.')
    .usage('[options] [FILE | command]')
    .version(version)
    .addOption(
      new Option('--profile <version>', 'the RabbitMQ to behave as, in place of the file’s').choices(PROFILE_NAMES),
    )
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help to see the usage.')
    .helpCommand(true)
    .exitOverride();

  addWebCommand(program, build);

  const serve = program
    .command('serve')
    .description('run the broker with no window, for real clients and the management API, on loopback')
    .argument('[FILE]', FILE_HELP)
    .option(
      '--amqp-port <N>',
      'the first node’s; the others follow it',
      wholeNumberUpTo(MAX_PORT),
      DEFAULT_PORTS.amqpPort,
    )
    .option('--http-port <M>', 'the management API’s', wholeNumberUpTo(MAX_PORT), DEFAULT_PORTS.httpPort)
    .option('--nodes <K>', 'how many nodes, in place of the file’s', wholeNumberUpTo(NODE_NAMES.length, 1));
  serve.action((file?: string) => serveBroker(file, serve.optsWithGlobals()));

  // It is listed here for the help. `main` runs it.
  program
    .command('ctl')
    .description(CTL_DESCRIPTION)
    .argument('[ARGS...]', 'as for rabbitmqctl; see warren ctl --help');

  const run = program
    .command('run')
    .description('run a file on the virtual clock, with made-up traffic if it has no clients')
    .argument('<FILE>', FILE_HELP)
    .addOption(new Option('--for <time>', 'such as 500ms, 60s or 5m').argParser(parseDuration).default(60_000, '60s'))
    .option('--seed <N>', 'the seed of all chance, in place of the file’s', wholeNumberUpTo(MAX_SEED))
    .option(...JSON_OPTION)
    .addHelpText('after', RUN_GLOSSARY);
  run.action((file: string) => runFile(file, run.optsWithGlobals()));

  addCheckCommand(program);
  addMigrateCommand(program);
  addStressCommand(program);
  addExportCommand(program);
  addRemoteCommands(program);
  addLessonCommands(program);

  return program
    .argument('[FILE]', FILE_HELP)
    .allowExcessArguments()
    .action((file?: string) => {
      if (file && isMistypedCommand(file)) program.error(`error: '${file}' is neither a command nor a file`);
      if (program.args.length > 1) program.error('error: the app opens one file at a time');
      return openApp(build, file, program.opts());
    });
}
