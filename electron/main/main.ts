import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Menu, app } from 'electron';
import { z } from 'zod';
import { PROFILE_NAMES } from '../../core';
import type { Launch } from '../host/host';
import { dataFolder } from '../host/places';
import { placeCaches } from './caches';
import { prepareEngine } from './engines';
import { confineSession, confineWindows } from './security';

const launchSchema = z.object({
  path: z.string().optional(),
  profile: z.enum(PROFILE_NAMES).optional().catch(undefined),
});

/** What a second launch tells the first. A URL is ASCII: a path with both Chinese and a space crashes Electron. */
const handoverSchema = z.object({ url: z.string().optional() });

/** `electron [SWITCHES] APP [--profile=P] [FILE]`. A packaged app is given no APP. */
function readLaunch(): Launch {
  const file = process.argv.filter((argument) => !argument.startsWith('-'))[app.isPackaged ? 1 : 2];
  return launchSchema.parse({ path: file && resolve(file), profile: app.commandLine.getSwitchValue('profile') });
}

async function openWindow(launch: Launch): Promise<void> {
  // A file can be named before there is a window. macOS does so in an event even for the one that started the app.
  let present = (path: string | undefined): void => {
    launch.path = path ?? launch.path;
  };
  app.on('open-file', (event, path) => {
    event.preventDefault();
    present(path);
  });
  app.on('second-instance', (_event, _arguments, _folder, other) => {
    const { url } = handoverSchema.parse(other);
    present(url && fileURLToPath(url));
  });
  await app.whenReady();
  prepareEngine();
  confineSession();
  // These hold most of the code, which is read while the engine starts on another core.
  const [{ Host }, { AppWindow }] = await Promise.all([import('../host/host'), import('./window')]);
  const window = new AppWindow(new Host(dataFolder(), launch));
  present = (path) => window.present(path);
  await window.load();
  // The `warren` command waits for this word, and opens a browser if it never comes.
  process.send?.('opened');
}

placeCaches(dataFolder());
const launch = readLaunch();

if (app.requestSingleInstanceLock({ url: launch.path && pathToFileURL(launch.path).href })) {
  confineWindows();
  Menu.setApplicationMenu(null);
  app.on('window-all-closed', () => app.quit());
  // The command was interrupted. Nobody is there to answer a question, and unsaved work comes back.
  process.on('disconnect', () => app.exit());
  openWindow(launch).catch((error: unknown) => {
    console.error(error);
    app.exit(1);
  });
} else {
  app.exit();
}
