export { onlyVhost, writeDefinitions } from './definitions';
export { writeLab } from './lab-file';
export { MAX_FILE_BYTES } from './limits';
export type { FileProblem } from './problem';
export { readLab } from './read';
