import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { binding, consumer, exchange, producer, queue } from '../run/labs';
import { jsonFile } from './filing';
import { expect, test } from './fixtures';
import { inspector, item, laidOut, select } from './gestures';

const SHOP = {
  format: 'warren-lab',
  version: 1,
  paceMs: 10,
  definitions: {
    exchanges: [exchange('orders', 'topic')],
    queues: [queue('created'), queue('=cancelled')],
    bindings: [binding('orders', 'created', 'order.created.*'), binding('orders', '=cancelled', 'order.cancelled.*')],
  },
  clients: [
    producer({
      name: 'checkout',
      shape: 'count',
      count: 500,
      ratePerSecond: 500,
      targets: [{ exchange: 'orders' }],
      keys: [{ key: 'order.created.eu' }],
    }),
    consumer({ name: 'billing', queues: ['created'], byHand: true }),
  ],
};

const playback = (page: Page) => page.getByRole('region', { name: 'Playback' });
const unfold = (page: Page, title: string) => inspector(page).locator('summary', { hasText: title }).click();
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

test('a key is tried, a message in a long queue is asked about, and its run is charted', async ({ launch }) => {
  const file = jsonFile('shop.warren.json', SHOP);
  const page = await launch(file);
  await laidOut(page);

  await select(item(page, 'Exchange', 'orders'));
  await unfold(page, 'Try a key');
  await inspector(page).getByLabel('Routing key').fill('order.cancelled.us');
  await expect(inspector(page).getByRole('status')).toHaveText(/1 queue:\s*=cancelled/);
  await expect(item(page, 'Queue', '=cancelled').locator('.travelled')).toBeAttached();
  await expect(item(page, 'Queue', 'created').locator('.dimmed')).toBeAttached();

  await playback(page).getByRole('button', { name: 'Play', exact: true }).click();
  await expect(playback(page).getByRole('timer')).toHaveText(/00:0[3-9]|00:[1-5]/);
  await playback(page).getByRole('button', { name: 'Pause', exact: true }).click();

  await openTab(page, 'Messages');
  const grid = page.getByRole('grid', { name: 'The messages in created' });
  await grid.press('End');
  await expect(grid).toContainText('#500');
  await grid.press('Enter');
  await unfold(page, 'Ask why');
  await unfold(page, 'Why is it still waiting?');
  await expect(inspector(page)).toContainText('It is ready in created, behind 498 other messages.');
  await expect(inspector(page)).toContainText('billing has no room');
  await unfold(page, 'Why did it not reach a queue?');
  await expect(inspector(page)).toContainText('word 2 is created, not cancelled');

  await openTab(page, 'Sequence');
  await page.getByRole('option', { name: /basic\.publish #500/ }).click();
  await expect(page.getByRole('region', { name: 'The chosen row' })).toContainText('"order.created.eu"');

  await openTab(page, 'Charts');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export CSV' }).click();
  const csv = await readFile(await (await download).path(), 'utf8');
  expect(csv).toContain('1,2,"/","created",499,1,');
  expect(csv).toContain(`"'=cancelled"`);
  await page.getByRole('slider', { name: /^Length/ }).click({ position: { x: 3, y: 10 } });
  await expect(playback(page).getByRole('timer')).toHaveText(/^00:00/);
});
