import { join, resolve } from 'node:path';
import { Menu, app } from 'electron';
import { z } from 'zod';
import { PROFILE_NAMES } from '../../core';
import { Host, type Launch } from '../host/host';
import { dataFolder } from '../host/places';
import { confineSession, confineWindows } from './security';
import { AppWindow } from './window';

const launchSchema = z.object({
  path: z.string().optional(),
  profile: z.enum(PROFILE_NAMES).optional().catch(undefined),
});

/** `electron [SWITCHES] APP [--profile=P] [FILE]` */
function readLaunch(): Launch {
  const [, , file] = process.argv.filter((argument) => !argument.startsWith('-'));
  return launchSchema.parse({ path: file && resolve(file), profile: app.commandLine.getSwitchValue('profile') });
}

async function openWindow(launch: Launch): Promise<void> {
  await app.whenReady();
  confineSession();
  const window = new AppWindow(new Host(dataFolder(), launch));
  app.on('second-instance', (_event, _arguments, _folder, other) => window.present(launchSchema.parse(other).path));
  await window.load();
  // The `warren` command waits for this word, and opens a browser if it never comes.
  process.send?.('opened');
}

app.setPath('userData', join(dataFolder(), 'electron'));
const launch = readLaunch();

if (app.requestSingleInstanceLock(launch)) {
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
