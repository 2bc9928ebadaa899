import { type Command, Option } from 'commander';
import { MAX_PORT } from '../../core';
import { type Build, openInBrowser } from './app';
import { FILE_HELP } from './help';
import { wholeNumberUpTo } from './values';

export function addWebCommand(program: Command, build: Build): void {
  const command = program
    .command('web')
    .description('serve the app to a browser, and print its address')
    .argument('[FILE]', FILE_HELP)
    .addOption(new Option('--port <N>', 'the port, on loopback').argParser(wholeNumberUpTo(MAX_PORT)).default(0, 'any'))
    .option('--no-open', 'do not start a browser');
  command.action((file?: string) => openInBrowser(build, file, command.optsWithGlobals()));
}
