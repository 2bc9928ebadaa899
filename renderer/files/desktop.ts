import type { Preload, Writing } from '../../core/present/bridge';
import { call } from '../host/calls';
import { upload } from './browser';
import type { FileSystem } from './system';

async function chooseAndWrite(name: string, text: string): Promise<Writing | undefined> {
  const path = await call('chooseFileToSave', { name });
  return path === undefined ? undefined : call('writeFile', { path, text });
}

export const desktopFiles = (preload: Preload): FileSystem => ({
  async chooseAndRead() {
    const path = await call('chooseFileToOpen', null);
    return path === undefined ? undefined : call('readFile', { path });
  },
  async readDropped(file) {
    const path = await preload.admitFile(file);
    return path ? call('readFile', { path }) : upload(file);
  },
  saveAs: chooseAndWrite,
  export: chooseAndWrite,
  askToSave: (name) => call('askToSave', { name }),
});
