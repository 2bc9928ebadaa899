import { Command } from 'commander';
import type { ensureBuilt } from '../launcher/build';
import { serveApp } from '../web/server';

export async function main(args: string[], build: typeof ensureBuilt): Promise<void> {
  const program = new Command('warren');
  program
    .command('web [file]')
    .option('--port <n>', 'the port to listen on', Number, 0)
    .option('--no-open', 'do not open a browser')
    .action(async (_: string | undefined, { port }: { port: number }) => {
      await build('renderer');
      console.log(await serveApp(port));
    });
  await program.parseAsync(args, { from: 'user' });
}
