import { ensureBuilt, keepCatalogue } from './build.js';

await ensureBuilt('cli', 'renderer', 'desktop', 'preload');
// The lessons may have changed though the code has not.
await keepCatalogue('cli');
await keepCatalogue('desktop');
