import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import { makePrivateFolder } from '../host/places';

function isWritable(folder: string): boolean {
  try {
    makePrivateFolder(folder);
    rmSync(mkdtempSync(join(folder, 'trial-')), { recursive: true });
    return true;
  } catch {
    return false;
  }
}

/** Where Electron cannot write its lock, it takes the app to be running already, and no window would open. */
export function placeCaches(dataFolder: string): void {
  const usual = join(dataFolder, 'electron');
  const folder = isWritable(usual) ? usual : mkdtempSync(join(tmpdir(), 'warren-'));
  app.setPath('userData', folder);
  if (folder !== usual) app.on('quit', () => rmSync(folder, { recursive: true, force: true }));
}
