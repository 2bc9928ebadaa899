// What the specs about files share, in a browser and on the desktop.
import { cpSync, existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Page, expect, test } from '@playwright/test';
import { ROOT } from './programs';

/** Writes it to the test's own folder, and gives its path. */
export function jsonFile(name: string, content: object) {
  const path = test.info().outputPath(name);
  writeFileSync(path, JSON.stringify(content));
  return path;
}

/** A lab with the one queue `inbox`, in the test's own folder. */
export function smallLab(name = 'small.warren.json') {
  const definitions = { queues: [{ name: 'inbox', vhost: '/', durable: true }] };
  return jsonFile(name, { format: 'warren-lab', version: 1, definitions });
}

export function shopDefinitions() {
  const path = test.info().outputPath('shop.json');
  cpSync(join(ROOT, 'test/fixtures/definitions/shop-4.2.json'), path);
  return path;
}

export const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
export const queuesOnCanvas = (page: Page) => page.locator('.svelte-flow__node[data-id^="queue/"]');

/** Adds a queue to a lab that has some. */
export async function makeAChange(page: Page) {
  await expect(queuesOnCanvas(page).first()).toBeVisible();
  await page.keyboard.press('q');
  await expect(page).toHaveTitle(/^• /);
  await page.keyboard.press('Escape');
}

export function draftsIn(home: string) {
  const folder = join(home, 'unsaved');
  return existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
}

/** Drops real files on the window, as the system does. */
export async function drop(page: Page, ...files: string[]) {
  const session = await page.context().newCDPSession(page);
  const drag = { x: 600, y: 300, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver'] as const)
    await session.send('Input.dispatchDragEvent', { type, ...drag });
  await expect(page.getByText(/Drop a lab|松开即可/)).toBeVisible();
  await session.send('Input.dispatchDragEvent', { type: 'drop', ...drag });
}

/** The window offers a restart, after which the changed small lab is there and runs. */
export async function restartEngine(page: Page) {
  await expect(page.getByRole('alert')).toContainText('The engine has stopped');
  await page.getByRole('button', { name: 'Restart the engine' }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Pause', exact: true })).toBeVisible();
  await expect(page.getByText('The engine has stopped')).toBeHidden();
  await expect(queuesOnCanvas(page)).toHaveCount(2);
}
