import { readFile } from 'node:fs/promises';
import { queue } from '../run/labs';
import { jsonFile } from './filing';
import { expect, test } from './fixtures';
import { item, laidOut, select } from './gestures';

const LAB = {
  format: 'warren-lab',
  version: 1,
  definitions: { queues: [queue('<b>jobs</b>')] },
  clients: [{ kind: 'consumer', name: 'worker', queues: ['<b>jobs</b>'], prefetch: 7 }],
};

test('the inspector shows the selected thing in code, and the picture is saved as a PNG', async ({ launch }) => {
  const file = jsonFile('code.warren.json', LAB);
  const page = await launch(file);
  await laidOut(page);
  const fold = page.locator('summary', { hasText: 'The same in code' });
  const code = page.getByRole('region', { name: 'The same in code' });

  await select(item(page, 'Queue', '<b>jobs</b>'));
  await fold.click();
  await expect(code).toContainText('channel.queue_declare("<b>jobs</b>"');
  await page.getByRole('button', { name: 'Java', exact: true }).press('Enter');
  await expect(code).toContainText('channel.queueDeclare("<b>jobs</b>"');

  await select(item(page, 'Consumer', 'worker'));
  await fold.click();
  await expect(code).toContainText('channel.basicQos(7)');
  await page.getByRole('button', { name: 'Enlarge' }).click();
  await expect(page.getByRole('dialog')).toContainText('channel.basicQos(7)');
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await page.getByRole('radio', { name: /^PNG/ }).check();
  const preview = page.getByRole('dialog').locator('img');
  const width = await preview.evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth));
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save file' }).click();
  const png = await readFile(await (await downloading).path());
  expect([png.toString('ascii', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 2 * width]);
});
