import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { item, laidOut, select } from './gestures';

const LAB = {
  format: 'warren-lab',
  version: 1,
  paceMs: 100,
  definitions: { queues: [{ name: 'orders' }] },
  faults: [{ atMs: 6000, fault: { type: 'node', node: 'rabbit@node1', action: 'restart' } }],
  clients: [
    { kind: 'producer', name: 'shop', ratePerSecond: 4, targets: [{ exchange: '', routingKey: 'orders' }] },
    { kind: 'consumer', name: 'billing', queues: ['orders'] },
  ],
};

const playback = (page: Page) => page.getByRole('region', { name: 'Playback' });
const button = (page: Page, name: string) => playback(page).getByRole('button', { name, exact: true });
const clock = (page: Page) => playback(page).getByRole('timer');

async function command(page: Page, name: string) {
  await page.keyboard.press('Control+K');
  await page.getByRole('dialog').getByRole('combobox').fill(name);
  await page.keyboard.press('Enter');
}

/** Opens the lab, and plays it until the node's restart loses its transient messages. */
async function playToLoss(launch, path: string): Promise<Page> {
  writeFileSync(path, JSON.stringify(LAB));
  const page = await launch(path);
  await laidOut(page);
  await button(page, 'Pause when').click();
  await page.getByLabel('a message is lost').check();
  await page.getByRole('button', { name: 'Done' }).click();
  await command(page, 'Speed 10');
  await button(page, 'Play').click();
  await expect(playback(page)).toContainText('Paused when a message is lost');
  await expect(clock(page)).toHaveText('00:06.000');
  return page;
}

test('a loss is paused on, gone back from, and avoided in a branch', async ({ launch }, testInfo) => {
  const page = await playToLoss(launch, testInfo.outputPath('shop.warren.json'));
  await button(page, 'Back').click();
  await expect(playback(page)).toContainText('The past');
  await expect(item(page, 'Queue', 'orders')).toContainText(/1\d ready/);

  await playback(page).getByRole('slider').press('Home');
  await expect(clock(page)).toHaveText('00:00.000');
  await page.keyboard.press('Shift+PageDown');
  await expect(clock(page)).toHaveText('00:06.000');
  await playback(page).getByRole('slider').press('Home');

  await select(item(page, 'Producer', 'shop'));
  await page.getByLabel('Persistent', { exact: true }).check();
  await expect(button(page, 'Branches')).toHaveText('Branch 2');
  await button(page, 'Branches').click();
  await page.getByRole('menuitem', { name: 'Branch 1', exact: true }).click();
  await expect(clock(page)).toHaveText('00:06.000');
  await expect(page.getByLabel('Persistent', { exact: true })).not.toBeChecked();
});

test('a run is compared with one thing changed, saved, and replayed from its file', async ({ launch }, testInfo) => {
  const path = testInfo.outputPath('shop.warren.json');
  const page = await playToLoss(launch, path);
  await command(page, 'Change one thing');
  await page.getByLabel('Client or queue').selectOption({ label: 'Queue orders' });
  await page.getByRole('dialog').getByRole('button', { name: 'Compare' }).click();
  await expect(page.getByRole('group', { name: 'Branch 2' })).toContainText('quorum');
  const figures = page.getByRole('table', { name: 'Figures of both branches' });
  await expect(figures.getByRole('row', { name: /^published/ }).getByRole('cell')).toHaveText(['24', '24']);
  await expect(figures.getByRole('row', { name: /^lost/ }).getByRole('cell')).toHaveText([/^\d\d$/, /^\d$/]);

  await command(page, 'Save with the run');
  const downloading = page.waitForEvent('download');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^(Save|Download)/ })
    .click();
  const saved = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'));
  writeFileSync(path, JSON.stringify(saved));
  const elsewhere = await launch(path);
  await expect(elsewhere.getByText('came out the same')).toBeVisible();
  await expect(clock(elsewhere)).toHaveText('00:06.000');

  writeFileSync(path, JSON.stringify({ ...saved, run: { ...saved.run, hash: 'of another release' } }));
  const later = await launch(path);
  await expect(later.getByRole('dialog')).toContainText('cannot replay the saved run');
  await later.keyboard.press('Escape');
  await expect(item(later, 'Queue', 'orders')).toBeVisible();
});
