export { app } from './app';
export { canvas } from './canvas';
export { files } from './files';
export { formats } from './formats';
export { inspector } from './inspector';
export { insight } from './insight';
export { learn } from './learn';
export { patterns } from './patterns';
