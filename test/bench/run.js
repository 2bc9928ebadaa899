// `npm run bench [WORD]` runs each `test/bench/*.bench.ts`, or those with WORD in their name, in a process of its own.
// A benchmark is a plain script that prints its figures. One that misses its target sets `process.exitCode = 1`.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ensureBuilt } from '../../electron/launcher/build.js';

const [word = ''] = process.argv.slice(2);
const names = readdirSync('test/bench').filter((name) => name.endsWith('.bench.ts') && name.includes(word));
// As deep as `test/bench`, so that paths relative to a script's own URL still lead to the same place.
const outDir = 'dist/bench';

await ensureBuilt('cli');
for (const name of names) {
  console.log(`\n${name}`);
  // Bundled like the product, because a test runner's module wrappers would slow every call between files.
  const rolldownOptions = { output: { topLevelVar: false } };
  await build({
    configFile: false,
    logLevel: 'error',
    build: { ssr: join('test/bench', name), outDir, rolldownOptions },
  });
  const script = join(outDir, name.replace(/ts$/, 'js'));
  if (spawnSync(process.execPath, ['--expose-gc', script], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
