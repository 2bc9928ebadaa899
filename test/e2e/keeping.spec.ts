// What the window remembers, and what it does when the disk or another program gets in the way.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { draftsIn, drop, makeAChange, queuesOnCanvas, readJson, smallLab } from './filing';
import { expect, test } from './fixtures';
import { AS_A_USER } from './programs';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const tab = (page, name) => page.getByRole('tab', { name });

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
}

test('the drawer is tall only for the tabs that need it, and is remembered', async ({ launch, servers, home }) => {
  const expectDrawer = (page, percent) =>
    expect(page.getByRole('separator', { name: /^Resize/ })).toHaveAttribute('aria-valuenow', String(100 - percent));
  const page = await launch(smallLab());
  await expect(queuesOnCanvas(page)).toHaveCount(1);
  await tab(page, 'Charts').click();
  await expectDrawer(page, 42);
  await tab(page, 'Events').click();
  await expectDrawer(page, 23);

  const resizer = page.getByRole('separator', { name: /^Resize/ });
  await resizer.press('ArrowUp');
  await tab(page, 'Charts').click();
  await resizer.hover();
  await page.mouse.down();
  await page.mouse.move(700, 10);
  await page.mouse.up();
  await expectDrawer(page, 65);
  await page.keyboard.press('Shift+M');
  await page.keyboard.press('Control+j');
  await expect.poll(() => readJson(join(home, 'settings.json')).drawerOpen).toBe(false);
  await servers[0].stop();
  await page.close();

  const again = await launch();
  await expect(again.getByRole('img', { name: 'Minimap' })).toBeVisible();
  await expect(tab(again, 'Charts')).toHaveAttribute('aria-selected', 'true');
  await expectDrawer(again, 5);
  await tab(again, 'Charts').click();
  await expectDrawer(again, 65);
  await tab(again, 'Ledger').click();
  await expectDrawer(again, 33);
});

test('a file that another program changes or deletes while it is open', async ({ launch, home }) => {
  const path = smallLab();
  const page = await launch(path);
  await expect(queuesOnCanvas(page)).toHaveCount(1);
  const withQueues = (...names) => ({ ...readJson(path), definitions: { queues: names.map((name) => ({ name })) } });

  write(path, withQueues('a', 'b'));
  await expect(page.getByRole('alert')).toContainText('Another program has changed small.warren.json');
  await press(page, 'Open the changed file');
  await expect(queuesOnCanvas(page)).toHaveCount(2);
  await expect(page.getByRole('alert')).toBeHidden();

  write(path, withQueues('a', 'b', 'c'));
  await press(page, 'Keep mine');
  await expect.poll(() => draftsIn(home)).toHaveLength(1);
  await page.keyboard.press('Control+s');
  await press(page, 'Save over it');
  await expect(page).toHaveTitle('small.warren.json – Warren');

  rmSync(path);
  await expect(page.getByText('small.warren.json has been moved or deleted')).toBeVisible();
  await expect(page).toHaveTitle(/^• /);
  await page.keyboard.press('Control+s');
  await expect(page).toHaveTitle('small.warren.json – Warren');
  expect(readJson(path).definitions.queues).toHaveLength(2);
});

test('damaged progress, and newer settings and labs, are named in Chinese and stay whole', async ({ launch, home }) => {
  const settings = { version: 2, language: 'zh-CN' };
  write(join(home, 'settings.json'), settings);
  write(join(home, 'progress.json'), '{"version": 1, "less');
  const page = await launch(smallLab());
  await expect(page.getByRole('dialog')).toContainText(
    /已损坏.*progress\.json\.unreadable.*settings\.json 来自更新版本/s,
  );
  await press(page, '知道了');

  await makeAChange(page);
  const newer = test.info().outputPath('newer.warren.json');
  write(newer, { format: 'warren-lab', version: 99 });
  await drop(page, newer);
  await expect(page.getByRole('dialog', { name: '无法打开 newer.warren.json' })).toContainText('99');
  await expect(queuesOnCanvas(page)).toHaveCount(2);
  expect(readJson(join(home, 'settings.json'))).toEqual(settings);
});

test.describe('a disk that refuses', () => {
  test.skip(process.platform !== 'linux');
  test.use({ wrapper: { command: AS_A_USER } });

  test('unsaved work outlasts read-only folders and a disk that is full', async ({ launch, servers, home }) => {
    mkdirSync(test.info().outputPath('labs'));
    const path = smallLab('labs/small.warren.json');
    const original = readFileSync(path, 'utf8');
    const crashed = await launch(path);
    await makeAChange(crashed);
    await expect.poll(() => draftsIn(home)).toHaveLength(1);
    await servers[0].stop('SIGKILL');
    await crashed.close();

    const setMode = (mode) => [dirname(path), home, join(home, 'unsaved')].forEach((folder) => chmodSync(folder, mode));
    setMode(0o555);
    const page = await launch();
    await expect(page.getByText(`unsaved work in ${home}. You do not have permission.`)).toBeVisible();
    await expect(queuesOnCanvas(page)).toHaveCount(2);
    async function expectSaveToFail(cause) {
      await page.keyboard.press('Control+s');
      await expect(page.getByRole('dialog', { name: 'Warren cannot write small.warren.json' })).toContainText(cause);
      await press(page, 'OK');
      await expect(page).toHaveTitle(/^• /);
      expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual([original, ['small.warren.json']]);
    }
    await expectSaveToFail('You do not have permission.');

    setMode(0o755);
    // A limit on the size of files cuts a write short, just as a disk that fills does.
    const limit = (bytes) => execFileSync('prlimit', [`--pid=${servers[1].pid}`, `--fsize=${bytes}:`]);
    limit(100);
    await expectSaveToFail('The disk does not take a file of this size.');
    limit('unlimited');
    await page.keyboard.press('Control+s');
    await expect(page).toHaveTitle('small.warren.json – Warren');
    expect(readJson(path).definitions.queues).toHaveLength(2);
    await expect.poll(() => draftsIn(home)).toEqual([]);
  });
});
