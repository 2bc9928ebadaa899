import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { smallLab } from '../e2e/filing';
import { ELECTRON_FOLDER, ROOT } from '../e2e/programs';
import { run, test, userEnv } from './outside';

function buildUnpacked(folder) {
  const version = readFileSync(join(ELECTRON_FOLDER, 'version'), 'utf8').trim();
  const settings = { electronDist: ELECTRON_FOLDER, electronVersion: version, 'directories.output': folder };
  const flags = Object.entries(settings).map(([name, value]) => `-c.${name}=${value}`);
  run(ROOT, 'npm', 'run', 'package', '--', '--linux', 'dir', '--x64', ...flags);
  return join(folder, 'linux-unpacked/warren');
}

test('the packaged Linux app teaches, opens a second file, stresses and exports', async ({ folder }) => {
  test.skip(process.platform !== 'linux');
  const binary = buildUnpacked(folder);
  const home = join(folder, 'home');
  const switches = [...(process.getuid() === 0 ? ['--no-sandbox'] : []), '--lang=en-US'];
  // Were its fuse not set, this variable would turn the app into plain Node.
  const env = { ...userEnv, WARREN_HOME: home, ELECTRON_RUN_AS_NODE: '1' };
  const start = (...args) =>
    spawn(binary, [...switches, ...args], {
      cwd: folder,
      env,
      stdio: 'ignore',
      timeout: 120_000,
      killSignal: 'SIGKILL',
    });

  // Another fuse shuts Playwright out of the main process, so it drives the page alone.
  const app = start('--remote-debugging-port=0');
  try {
    const portFile = join(home, 'electron/DevToolsActivePort');
    const port = () => (existsSync(portFile) ? parseInt(readFileSync(portFile, 'utf8')) : 0);
    await expect.poll(port).toBeGreaterThan(0);
    const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port()}`)).contexts();
    context.setDefaultTimeout(30_000);
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    const press = (name) => page.getByRole('button', { name, exact: true }).click();

    await press('Send a message');
    await expect(page.getByRole('region', { name: 'Lesson', exact: true })).toContainText('the whole journey');

    cpSync(smallLab(), join(folder, '我的 实验.warren.json'));
    expect(await once(start('我的 实验.warren.json'), 'exit')).toEqual([0, null]);
    await expect(page).toHaveTitle('我的 实验.warren.json – Warren');

    await page.getByRole('tab', { name: 'Stress' }).click();
    await page.getByLabel('Runs').selectOption('20');
    await press('Stress this lab');
    await expect(page.getByText('None of 20 runs lost a message.')).toBeVisible();

    await press('Export');
    await page.getByRole('dialog').getByRole('button', { name: /^Copy/ }).click();
    await expect(page.getByText('Copied to the clipboard.')).toBeVisible();
    // The page may not read the clipboard, but a user can paste from it.
    await page.getByRole('dialog').evaluate((dialog) => {
      dialog.append(Object.assign(document.createElement('textarea'), { id: 'pasted' }));
    });
    await page.locator('#pasted').press('Control+v');
    await expect(page.locator('#pasted')).toHaveValue(/"queues"/);
    expect(JSON.parse(await page.locator('#pasted').inputValue()).queues).toMatchObject([
      { name: 'inbox', durable: true },
    ]);
  } finally {
    if (app.kill('SIGKILL')) await once(app, 'exit');
  }
});
