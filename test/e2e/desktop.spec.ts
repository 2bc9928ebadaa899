import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { DOCS_SITE } from '../../core/present/lesson-links';
import { test } from './desktop';
import {
  draftsIn,
  drop,
  makeAChange,
  queuesOnCanvas,
  readJson,
  restartEngine,
  shopDefinitions,
  smallLab,
} from './filing';
import { expect } from './fixtures';
import { ELECTRON_FOLDER, WARREN } from './programs';

const menuLabels = (app) => app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items.map(({ label }) => label));
const lastDialog = (app) => app.evaluate(() => globalThis.lastDialog);
const closeWindow = (app) => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());

test('the window is confined', async ({ launchDesktop }) => {
  const { app, page } = await launchDesktop(smallLab());
  await expect(queuesOnCanvas(page)).toHaveCount(1);
  const preferences = await app.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    webSecurity: true,
    nodeIntegration: false,
    webviewTag: false,
    allowRunningInsecureContent: false,
    experimentalFeatures: false,
  });
  const exposed = await page.evaluate(() => [typeof globalThis.require, ...Object.keys(globalThis.warren)]);
  expect(exposed).toEqual(['undefined', 'openLine', 'admitFile']);

  const inlineScriptRan = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'globalThis.ran = true' }));
    return 'ran' in globalThis;
  });
  expect(inlineScriptRan).toBe(false);

  const stateOf = (name) => page.evaluate(async (name) => (await navigator.permissions.query({ name })).state, name);
  for (const name of ['camera', 'geolocation', 'clipboard-read']) expect(await stateOf(name)).toBe('denied');
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');

  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests))).listen(0, '127.0.0.1');
  await once(server.unref(), 'listening');
  const elsewhere = `http://127.0.0.1:${server.address().port}/`;
  await expect(page.evaluate((url) => fetch(url), elsewhere)).rejects.toThrow('Failed to fetch');
  await expect(app.evaluate(({ net }, url) => net.fetch(url), elsewhere)).rejects.toThrow('BLOCKED_BY_CLIENT');

  await app.evaluate(({ shell }) => {
    globalThis.opened = [];
    shell.openExternal = async (url) => void globalThis.opened.push(url);
  });
  const links = ['/', elsewhere, elsewhere + DOCS_SITE, `${DOCS_SITE}docs`];
  expect(await page.evaluate((links) => links.filter((link) => window.open(link)), links)).toEqual([]);
  await expect.poll(() => app.evaluate(() => globalThis.opened)).toEqual([`${DOCS_SITE}docs`]);

  // A page at any other address gets no line to the host.
  const isAnswered = (url) =>
    page.evaluate((url) => {
      history.replaceState(null, '', url);
      return new Promise((resolve) => {
        const line = globalThis.warren.openLine('host', { onMessage: () => resolve(true), onClose() {} });
        line.send(JSON.stringify({ id: 1, name: 'stressProgress', request: null }));
        if (url !== '/') setTimeout(resolve, 1000, false);
      });
    }, url);
  expect([await isAnswered('/other'), await isAnswered('/')]).toEqual([false, true]);

  await page.evaluate((url) => location.assign(url), elsewhere);
  expect(await isAnswered('/')).toBe(true);
  expect([await page.evaluate(() => location.href), requests]).toEqual(['warren://app/', 0]);
  server.close();
});

test('the window comes back as it was left, and onto a monitor that is there', async ({ launchDesktop, home }) => {
  const placeOf = (app) =>
    app.evaluate(({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows();
      return { ...window.getBounds(), zoom: window.isVisible() && window.webContents.getZoomFactor() };
    });
  const quit = (app) => Promise.all([app.waitForEvent('close'), closeWindow(app)]);
  const bounds = { x: 30, y: 40, width: 1000, height: 600 };

  const first = await launchDesktop(smallLab());
  await first.clickMenu('view.charts');
  await first.clickMenu('window.larger');
  await expect.poll(() => placeOf(first.app)).toMatchObject({ zoom: 1.1 });
  await first.app.evaluate(({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0].setBounds(bounds), bounds);
  const file = join(home, 'window.json');
  await expect.poll(() => existsSync(file) && readJson(file).bounds).toEqual(bounds);
  await quit(first.app);

  const second = await launchDesktop();
  await expect(second.page.getByRole('tab', { name: 'Charts' })).toHaveAttribute('aria-selected', 'true');
  await expect.poll(() => placeOf(second.app)).toEqual({ ...bounds, zoom: 1.1 });
  const area = await second.app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  await quit(second.app);

  writeFileSync(file, JSON.stringify({ ...readJson(file), bounds: { ...bounds, x: -9000, y: -9000 } }));
  const { app } = await launchDesktop();
  await expect.poll(() => placeOf(app)).toMatchObject({ x: area.x, y: area.y, zoom: 1.1 });
});

test('it opens, and says why it keeps nothing, where it cannot have a data folder', async ({ launchDesktop, home }) => {
  const path = smallLab();
  writeFileSync(home, 'a file in its place');
  const { app, page } = await launchDesktop(path);
  await expect(page.getByText(`cannot keep your settings, progress or unsaved work in ${home}`)).toBeVisible();
  await expect(queuesOnCanvas(page)).toHaveCount(1);
  await Promise.all([app.waitForEvent('close'), closeWindow(app)]);
});

test('the native menus follow the page', async ({ launchDesktop }) => {
  const { app, page, clickMenu } = await launchDesktop(smallLab());
  await expect(queuesOnCanvas(page)).toHaveCount(1);
  await expect.poll(() => menuLabels(app)).toEqual(['File', 'Edit', 'View', 'Run', 'Lessons']);
  await clickMenu('add.queue');
  await expect(queuesOnCanvas(page)).toHaveCount(2);
  await clickMenu('language.zh-CN');
  await expect.poll(() => menuLabels(app)).toContain('文件');
});

test('files are opened, saved and exported through native dialogs', async ({ launchDesktop }) => {
  const { app, page, clickMenu, answer } = await launchDesktop();
  const shop = shopDefinitions();
  const original = readJson(shop);
  await answer('showOpenDialog', shop);
  await clickMenu('file.open');
  await expect(page).toHaveTitle('shop.json – Warren');
  await makeAChange(page);

  const saved = test.info().outputPath('shop.warren.json');
  await answer('showSaveDialog', saved);
  await page.keyboard.press('Control+s');
  await expect(page).toHaveTitle('shop.warren.json – Warren');
  expect((await lastDialog(app)).defaultPath).toBe(saved);
  expect(readJson(saved).definitions.queues).toHaveLength(original.queues.length + 1);
  expect(readJson(shop)).toEqual(original);

  // Definitions exported over the lab's own file leave the lab unsaved, and are not saved over.
  await clickMenu('file.export');
  await page.getByRole('button', { name: 'Save file' }).click();
  await expect(page).toHaveTitle('• shop.warren.json – Warren');
  expect(readJson(saved).queues).toHaveLength(original.queues.length + 1);

  const elsewhere = test.info().outputPath('elsewhere.warren.json');
  await answer('showSaveDialog', elsewhere);
  await clickMenu('file.save');
  await expect(page).toHaveTitle('elsewhere.warren.json – Warren');
  expect(readJson(saved).format).toBeUndefined();
  await makeAChange(page);

  const dropped = smallLab();
  await answer('showMessageBox', 'Don’t save');
  await drop(page, dropped);
  await expect(page).toHaveTitle('small.warren.json – Warren');
  await makeAChange(page);
  await clickMenu('file.save');
  await expect.poll(() => readJson(dropped).definitions.queues).toHaveLength(2);
});

test('work outlives the engine and a crash, and closing asks first', async ({ launchDesktop, home }) => {
  const first = await launchDesktop(smallLab());
  await makeAChange(first.page);
  const enginePid = () =>
    first.app.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Warren engine')?.pid);
  await expect.poll(enginePid).toBeDefined();
  process.kill(await enginePid(), 'SIGKILL');
  await restartEngine(first.page);
  await expect.poll(() => draftsIn(home)).toHaveLength(1);
  await Promise.all([once(first.app.process(), 'exit'), first.app.process().kill('SIGKILL')]);

  const { app, page, answer } = await launchDesktop();
  await expect(page).toHaveTitle('• small.warren.json – Warren');
  await expect(queuesOnCanvas(page)).toHaveCount(2);
  await answer('showMessageBox', 'Cancel');
  await closeWindow(app);
  await expect.poll(() => lastDialog(app)).toMatchObject({ message: 'Save the changes to small.warren.json?' });
  await expect(queuesOnCanvas(page)).toHaveCount(2);

  await answer('showMessageBox', 'Don’t save');
  await Promise.all([app.waitForEvent('close'), closeWindow(app)]);
  expect(draftsIn(home)).toEqual([]);
});

test('closing asks about a value that is still being typed', async ({ launchDesktop }) => {
  const { app, page, answer } = await launchDesktop(smallLab());
  await page.getByRole('textbox', { name: 'Seed' }).fill('7');
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await answer('showMessageBox', 'Cancel');
  await closeWindow(app);
  await expect.poll(() => lastDialog(app)).toMatchObject({ message: 'Save the changes to small.warren.json?' });
});

test('a window that crashes is reloaded with its unsaved work', async ({ launchDesktop, home }) => {
  const { app, page, answer } = await launchDesktop(smallLab());
  await makeAChange(page);
  await expect.poll(() => draftsIn(home)).toHaveLength(1);
  const [before] = draftsIn(home);
  await answer('showMessageBox', 'Reload');
  process.kill(await app.evaluate(({ webContents }) => webContents.getAllWebContents()[0].getOSProcessId()), 'SIGKILL');

  // Playwright cannot follow a page past its crash, so the main process reports on it.
  await expect.poll(() => draftsIn(home), { timeout: 30_000 }).toEqual([expect.not.stringContaining(before)]);
  const title = () =>
    app.evaluate(({ webContents }) => webContents.getAllWebContents()[0].executeJavaScript('document.title'));
  await expect.poll(title).toBe('• small.warren.json – Warren');
});

test('warren FILE opens the desktop app, and a second hands its file to the first', async ({ home }) => {
  const env = { ...process.env, WARREN_HOME: home, ELECTRON_OVERRIDE_DIST_PATH: ELECTRON_FOLDER };
  const warren = (file) => spawn(process.execPath, [WARREN, file], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const history = join(home, 'history.json');
  const openFile = () => existsSync(history) && readJson(history).last.file?.name;

  const first = warren(smallLab());
  // Electron shares the command's stderr, which therefore ends only when both have.
  const output = Promise.all([text(first.stdout), text(first.stderr)]);
  try {
    await expect.poll(openFile, { timeout: 30_000 }).toBe('small.warren.json');
    expect(await once(warren(shopDefinitions()), 'exit')).toEqual([0, null]);
    await expect.poll(openFile).toBe('shop.json');
  } finally {
    first.kill();
  }
  expect(await output).toEqual(['', expect.not.stringContaining('browser instead')]);
});
