import { ensureBuilt } from './build.js';

await ensureBuilt('cli', 'renderer', 'desktop', 'preload');
