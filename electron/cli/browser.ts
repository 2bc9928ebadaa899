import { Host, type Launch } from '../host/host';
import { dataFolder } from '../host/places';
import { ListenError } from '../host/ports/listening';
import { serveApp } from '../web/server';
import { Failure } from './failure';

export interface Serving {
  port: number;
  open: boolean;
}

/** Serves the app, which must have been built, and prints its address. */
export async function serveToBrowser(launch: Launch, { port, open }: Serving): Promise<void> {
  const url = await serveApp(new Host(dataFolder(), launch), port).catch((error: unknown) => {
    throw new Failure(`${new ListenError(port, error).message}. Choose another with --port.`);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
  console.log(url);
  if (!open) return;
  const { default: openBrowser } = await import('open');
  await openBrowser(url).catch(() => console.error('No browser could be started. Open the address above in one.'));
}
