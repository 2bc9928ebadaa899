import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { queuesOnCanvas, readJson } from '../e2e/filing';
import { ELECTRON_FOLDER, ROOT } from '../e2e/programs';
import { run, test, userEnv } from './outside';

const SHOP = '我的 商店.json';

const SOURCES = {
  'a tarball': (folder) => `./${run(folder, 'npm', 'pack', '--silent', ROOT).trim()}`,
  // This is the last commit, without what has changed since.
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`Warren is installed from ${name}, and works`, async ({ folder, page }) => {
    writeFileSync(join(folder, 'package.json'), '{}');
    cpSync(join(ROOT, 'test/fixtures/definitions/shop-4.2.json'), join(folder, SHOP));
    const { queues } = readJson(join(folder, SHOP));
    const bin = join(folder, 'node_modules/.bin/warren');
    const warren = (...args) => run(folder, bin, ...args);
    const start = (home, ...args) =>
      spawn(bin, args, {
        cwd: folder,
        env: { ...userEnv, WARREN_HOME: join(folder, home), ELECTRON_OVERRIDE_DIST_PATH: ELECTRON_FOLDER },
      });

    await test.step('it holds only what it needs', () => {
      run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source(folder));
      const installed = join(folder, 'node_modules/warren');
      const parts = readdirSync(installed).filter((part) => !/^(README|LICENSE)/.test(part));
      expect(parts).toEqual(['dist', 'electron', 'examples', 'lessons', 'package.json']);
      expect(readdirSync(join(installed, 'electron'))).toEqual(['launcher']);
      for (const file of ['cli/licenses.md', 'cli/catalogue.json', 'desktop/catalogue.json']) {
        expect(existsSync(join(installed, 'dist', file)), file).toBe(true);
      }
      expect(existsSync(join(folder, 'node_modules/electron/install.js'))).toBe(true);
      expect(existsSync(join(folder, 'node_modules/vite'))).toBe(false);
    });

    await test.step('it runs, stresses and exports a file', () => {
      expect(JSON.parse(warren('run', SHOP, '--for', '5s', '--json')).published).toBeGreaterThan(0);
      const definitions = { queues: [{ name: 'inbox', vhost: '/', durable: true }] };
      writeFileSync(join(folder, 'lab.json'), JSON.stringify({ format: 'warren-lab', version: 1, definitions }));
      expect(JSON.parse(warren('stress', 'lab.json', '--seeds', '2', '--json')).runs).toBe(2);
      warren('export', SHOP, '--format', 'definitions', '-o', '导出 1.json');
      expect(readJson(join(folder, '导出 1.json')).queues).toHaveLength(queues.length);
    });

    await test.step('it verifies its lessons', () => {
      warren('lessons', 'verify', '--only', 'first-steps');
      const lessonFiles = (root) => readdirSync(join(root, 'lessons'), { recursive: true }).sort();
      expect(lessonFiles(join(folder, 'node_modules/warren'))).toEqual(lessonFiles(ROOT));
    });

    await test.step('it opens in a browser', async () => {
      const server = start('web', 'web', '--port', '0', '--no-open', 'lab.json');
      try {
        const [url] = await once(createInterface(server.stdout), 'line');
        await page.goto(url);
        await expect(queuesOnCanvas(page)).toHaveCount(1);
        await page.close();
      } finally {
        server.kill();
      }
    });

    await test.step('it opens in Electron', async () => {
      const app = start('desktop', SHOP);
      const stderr = text(app.stderr);
      const history = join(folder, 'desktop/history.json');
      try {
        await expect.poll(() => existsSync(history) && readJson(history).last?.file?.name).toBe(SHOP);
      } finally {
        app.kill();
      }
      expect(await stderr).not.toContain('browser instead');
    });
  });
}
