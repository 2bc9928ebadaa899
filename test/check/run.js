// `npm run mutate` compares `warren check` with a real RabbitMQ on spoiled definitions.
// See docs/reference/testing.md.
import { build } from 'vite';

const outDir = 'dist/mutate';
await build({ configFile: false, logLevel: 'error', build: { ssr: 'test/check/main.ts', outDir } });
await import(`../../${outDir}/main.js`);
