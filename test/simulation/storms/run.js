// `npm run simulate -- [COUNT [FIRST_SEED]]` plays that many storms, and prints each seed that fails.
import { build } from 'vite';

// Bundled like the product, because a test runner's module wrappers would slow every call between files.
const outDir = 'dist/simulation';
await build({ configFile: false, logLevel: 'error', build: { ssr: 'test/simulation/storms/main.ts', outDir } });
await import(`../../../${outDir}/main.js`);
