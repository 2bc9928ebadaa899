import { CommanderError } from 'commander';
import { type Build, openApp } from './app';
import { runCtl, splitCtlArgs } from './ctl';
import { Failure } from './failure';

const EXIT = { done: 0, failed: 1, wrongUsage: 2 };

/** Gives the exit code. A server goes on after that. */
export async function main(args: string[], build: Build): Promise<number> {
  try {
    // Scripts run `warren ctl` again and again, so it does without the broker that the other commands load.
    const ctlArgs = splitCtlArgs(args);
    if (ctlArgs) return await runCtl(ctlArgs);
    // So does the bare command, which only starts the app.
    if (args.length === 0) await openApp(build, undefined, {});
    else await (await import('./program')).createProgram(build).parseAsync(args, { from: 'user' });
    return EXIT.done;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.wrongUsage;
    if (!(error instanceof Failure)) throw error;
    console.error(`error: ${error.message}`);
    return EXIT.failed;
  }
}
