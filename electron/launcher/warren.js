#!/usr/bin/env node
// The `warren` command. It is JavaScript, because it runs before anything has been built.
import { ensureBuilt } from './build.js';

// npm runs our two scripts in the package's folder, but the user's paths start from where they typed the command.
const { npm_package_name: npmPackage, npm_lifecycle_event: npmScript, INIT_CWD: typedIn } = process.env;
if (npmPackage === 'warren' && (npmScript === 'warren' || npmScript === 'start') && typedIn) process.chdir(typedIn);

// A reader such as `head` may leave before the end.
process.stdout.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === 'EPIPE') process.exit();
  console.error(`error: cannot write the result. ${error.message}`);
  process.exit(1);
});

await ensureBuilt('cli');

/** @type {typeof import('../cli/main')} */
// eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- the built form of the module named above
const cli = await import(new URL('../../dist/cli/main.js', import.meta.url).href);
process.exitCode = await cli.main(process.argv.slice(2), ensureBuilt);
