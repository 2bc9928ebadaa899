import { type Command, Option } from 'commander';
import { resolve } from 'node:path';
import { MAX_PORT } from '../../core';
import { readLabFile } from '../host/files';
import { Host, type Launch } from '../host/host';
import { dataFolder } from '../host/places';
import { ListenError } from '../host/ports/listening';
import type { ensureBuilt } from '../launcher/build';
import { serveApp } from '../web/server';
import { desktopBinary, runDesktop } from './desktop';
import { Failure } from './failure';
import { FILE_HELP } from './help';
import { type SharedOptions, loadLab } from './input';
import { wholeNumberUpTo } from './values';

export type Build = typeof ensureBuilt;

interface WebOptions extends SharedOptions {
  port: number;
  open: boolean;
}

/** A file that cannot be read is reported here, before any window opens. */
async function launchFor(file: string | undefined, options: SharedOptions): Promise<Launch> {
  if (file !== undefined && !('lesson' in (await readLabFile(file)))) await loadLab(file, options);
  return { path: file === undefined ? undefined : resolve(file), profile: options.profile };
}

async function serve(build: Build, launch: Launch, { port, open }: WebOptions): Promise<void> {
  await build('renderer');
  const url = await serveApp(new Host(dataFolder(), launch), port).catch((error: unknown) => {
    throw new Failure(`${new ListenError(port, error).message}. Choose another with --port.`);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
  console.log(url);
  if (!open) return;
  const { default: openBrowser } = await import('open');
  await openBrowser(url).catch(() => console.error('No browser could be started. Open the address above in one.'));
}

async function openInBrowser(build: Build, file: string | undefined, options: WebOptions): Promise<void> {
  await serve(build, await launchFor(file, options), options);
}

export async function openApp(build: Build, file: string | undefined, options: SharedOptions): Promise<void> {
  const launch = await launchFor(file, options);
  const binary = desktopBinary();
  if ('path' in binary) await build('renderer', 'desktop', 'preload');
  const obstacle = 'path' in binary ? await runDesktop(binary.path, launch) : binary.obstacle;
  if (obstacle === undefined) return;
  console.error(`${obstacle}, so Warren opens in your browser instead.`);
  await serve(build, launch, { port: 0, open: true });
}

export function addWebCommand(program: Command, build: Build): void {
  const command = program
    .command('web')
    .description('serve the app to a browser, and print its address')
    .argument('[FILE]', FILE_HELP)
    .addOption(new Option('--port <N>', 'the port, on loopback').argParser(wholeNumberUpTo(MAX_PORT)).default(0, 'any'))
    .option('--no-open', 'do not start a browser');
  command.action((file?: string) => openInBrowser(build, file, command.optsWithGlobals()));
}
