import type { Locator, Page } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { item, laidOut } from './gestures';

async function command(page: Page, name: string) {
  await page.keyboard.press('ControlOrMeta+K');
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await page.keyboard.insertText(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: /^Command/ })).toBeHidden();
}

async function openLab(launch, lab: object): Promise<Page> {
  const path = test.info().outputPath('shop.warren.json');
  writeFileSync(path, JSON.stringify(lab));
  const page = await launch(path);
  await laidOut(page);
  return page;
}

/** Presses Tab until it has the focus, and then a key. */
async function tabTo(target: Locator, key = 'Enter') {
  const { keyboard } = target.page();
  await expect(target).toBeEnabled();
  for (let stops = 0; !(await target.evaluate((element) => element === document.activeElement)); stops++) {
    expect(stops, 'stops of the Tab key').toBeLessThan(100);
    await keyboard.press('Tab');
  }
  await keyboard.press(key);
}

async function linkTo(page: Page, name: string) {
  await page.keyboard.press('l');
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await page.keyboard.type(name);
  await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toContainText(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('by keyboard alone, a topology is built, read as an outline, heard running and exported', async ({ launch }) => {
  const page = await openLab(launch, { format: 'warren-lab', version: 1, paceMs: 30 });
  for (const key of ['c', 'q']) await page.keyboard.press(key);
  await linkTo(page, 'consumer-1');
  await page.keyboard.press('p');
  await linkTo(page, 'queue-1');

  await page.keyboard.press('o');
  const outline = page.getByRole('dialog', { name: 'Outline of the topology' });
  const entry = outline.getByRole('listitem').filter({ has: page.getByRole('button', { name: 'Queue queue-1' }) });
  await expect(entry.getByRole('listitem')).toHaveText(['From Exchange (default): queue-1', 'To Consumer consumer-1']);
  await tabTo(outline.getByRole('button', { name: 'Producer producer-1' }));
  await expect(item(page, 'Producer', 'producer-1')).toBeFocused();

  await page.keyboard.press('m');
  const playback = page.getByRole('region', { name: 'Playback' });
  await expect(playback.locator('p[aria-live=polite]')).toContainText(/message \d/);

  await tabTo(page.getByRole('banner').getByRole('button', { name: 'Export' }));
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    tabTo(page.getByRole('button', { name: 'Save file' })),
  ]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).queues).toMatchObject([{ name: 'queue-1' }]);
});

test('by keyboard alone, the first lesson is finished in a small window', async ({ launch }) => {
  const page = await launch();
  await page.setViewportSize({ width: 1024, height: 640 });
  const lesson = page.getByRole('region', { name: 'Lesson', exact: true });
  const press = (name: string) => tabTo(lesson.getByRole('button', { name, exact: true }));
  await laidOut(page);
  await command(page, 'Speed 10');
  for (let step = 0; step < 4; step++) await press('Next');
  await tabTo(lesson.getByRole('radio').first(), 'Space');
  await press('Run it and see');
  await expect(lesson).toContainText('the exchange dropped the message');
  await press('Next');

  await tabTo(item(page, 'Producer', 'shop'));
  await page.keyboard.press('q');
  await linkTo(page, 'printer');
  await tabTo(item(page, 'Producer', 'shop'));
  await linkTo(page, 'queue-1');
  await expect(page.getByRole('button', { name: 'Now', exact: true })).toBeInViewport({ ratio: 1 });
  await press('Check my design');
  await expect(page.getByRole('banner')).toContainText(/1 of \d+ lessons done/);
  await press('Next');
  await expect(lesson.getByRole('heading', { name: 'What to remember' })).toBeVisible();
});
