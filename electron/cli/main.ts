import { CommanderError } from 'commander';
import type { Build } from './app';
import { Failure } from './failure';
import { createProgram } from './program';

const EXIT = { done: 0, failed: 1, wrongUsage: 2 };

/** Gives the exit code. A server goes on after that. */
export async function main(args: string[], build: Build): Promise<number> {
  try {
    await createProgram(build).parseAsync(args, { from: 'user' });
    return EXIT.done;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.wrongUsage;
    if (!(error instanceof Failure)) throw error;
    console.error(`error: ${error.message}`);
    return EXIT.failed;
  }
}
