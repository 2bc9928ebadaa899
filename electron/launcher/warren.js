#!/usr/bin/env node
// The `warren` command. It is JavaScript, because it runs before anything has been built.
import { ensureBuilt } from './build.js';

await ensureBuilt('cli');

/** @type {typeof import('../cli/main')} */
// eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- the built form of the module named above
const cli = await import(new URL('../../dist/cli/main.js', import.meta.url).href);
await cli.main(process.argv.slice(2), ensureBuilt);
