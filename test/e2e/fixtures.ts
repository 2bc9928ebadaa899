import { type Page, test as base, expect } from '@playwright/test';
import { startWeb } from './programs';

interface Fixtures {
  /** The command that starts Warren's server, if it is not started directly. */
  wrapper: { command: string[] };
  /** The data folder, which is empty when a test begins. */
  home: string;
  /** Those that `launch` has started, in order. They are stopped when the test ends. */
  servers: Awaited<ReturnType<typeof startWeb>>[];
  /** Starts Warren with these arguments, such as a file, and gives its window. A page error fails the test. */
  launch: (...args: string[]) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  home: ({}, use, testInfo) => use(testInfo.outputPath('home')),

  wrapper: [{ command: [] }, { option: true }],

  servers: async ({}, use) => {
    const servers = [];
    await use(servers);
    for (const server of servers) await server.stop();
  },

  launch: async ({ context, home, servers, wrapper }, use) => {
    const errors = [];
    await use(async (...args) => {
      const server = await startWeb(home, args, wrapper.command);
      servers.push(server);
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.stack));
      await page.goto(server.url);
      return page;
    });
    expect(errors).toEqual([]);
  },
});

export { expect };
