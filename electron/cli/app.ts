import { resolve } from 'node:path';
import type { Launch } from '../host/host';
import type { ensureBuilt } from '../launcher/build';
import type { Serving } from './browser';
import { desktopBinary, runDesktop } from './desktop';
import type { SharedOptions } from './input';

// The desktop app starts sooner if this file does not load the broker, so it imports that only where it is needed.

export type Build = typeof ensureBuilt;

type WebOptions = SharedOptions & Serving;

/** A file that cannot be read is reported here, before any window opens. */
async function launchFor(file: string | undefined, options: SharedOptions): Promise<Launch> {
  if (file === undefined) return { profile: options.profile };
  const [{ readLabFile }, { loadLab }] = await Promise.all([import('../host/files'), import('./input')]);
  if (!('lesson' in (await readLabFile(file)))) await loadLab(file, options);
  return { path: resolve(file), profile: options.profile };
}

async function serve(build: Build, launch: Launch, serving: Serving): Promise<void> {
  await build('renderer');
  const { serveToBrowser } = await import('./browser');
  await serveToBrowser(launch, serving);
}

export async function openInBrowser(build: Build, file: string | undefined, options: WebOptions): Promise<void> {
  await serve(build, await launchFor(file, options), options);
}

export async function openApp(build: Build, file: string | undefined, options: SharedOptions): Promise<void> {
  const launch = await launchFor(file, options);
  const binary = desktopBinary();
  if ('path' in binary) await build('renderer', 'desktop', 'preload');
  const obstacle = 'path' in binary ? await runDesktop(binary.path, launch) : binary.obstacle;
  if (obstacle === undefined) return;
  console.error(`${obstacle}, so Warren opens in your browser instead.`);
  await serve(build, launch, { port: 0, open: true });
}
