import { ensureBuilt } from '../../electron/launcher/build.js';

export default () => ensureBuilt('cli', 'renderer', 'desktop', 'preload');
