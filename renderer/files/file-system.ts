import { preload } from '../host/lines';
import { browserFiles } from './browser';
import { desktopFiles } from './desktop';

export const fileSystem = preload ? desktopFiles(preload) : browserFiles;
