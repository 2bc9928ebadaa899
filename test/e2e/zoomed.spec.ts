import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { inspector, item, laidOut, press } from './gestures';
import { smallLab } from './filing';

// What 200% zoom leaves of 1280 by 720.
test.use({ viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 });

test('at 200% zoom, a lab is edited, played and exported without scrolling sideways', async ({ launch }) => {
  const page = await launch(smallLab());
  const expectToFit = async () => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(640);
  };
  await laidOut(page);
  await page.getByLabel('Add a queue').click();
  await inspector(page).getByRole('textbox', { name: 'Name' }).fill('invoices');
  await page.keyboard.press('Enter');
  await expect(item(page, 'Queue', 'invoices')).toBeAttached();
  await expectToFit();

  await press(page, 'Play');
  await press(page, 'Pause');
  await page.getByRole('tab', { name: 'Ledger' }).click();
  await expect(page.getByRole('tabpanel', { name: /^Ledger/ })).toBeVisible();
  await expectToFit();

  await press(page, 'Export');
  await expect(page.getByRole('dialog')).toBeInViewport({ ratio: 1 });
  await expectToFit();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save file')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('invoices');
});
