import { resolve } from 'node:path';
import { Command } from 'commander';
import { Host } from '../host/host';
import { dataFolder } from '../host/places';
import type { ensureBuilt } from '../launcher/build';
import { serveApp } from '../web/server';

export async function main(args: string[], build: typeof ensureBuilt): Promise<void> {
  const program = new Command('warren');
  program
    .command('web [file]')
    .option('--port <n>', 'the port to listen on', Number, 0)
    .option('--no-open', 'do not open a browser')
    .action(async (file: string | undefined, { port }: { port: number }) => {
      await build('renderer');
      console.log(await serveApp(new Host(dataFolder(), { path: file && resolve(file) }), port));
    });
  await program.parseAsync(args, { from: 'user' });
}
