import { writeFileSync } from 'node:fs';
import { LARGE } from '../present/large-definitions';
import { expect, test } from './fixtures';
import { canvas, edge, item, select } from './gestures';

test('a thousand queues are read from afar, filtered and focused on, and none of it changes the lab', async ({
  launch,
}, info) => {
  const file = info.outputPath('large.json');
  writeFileSync(file, JSON.stringify(LARGE.groups(1000)));
  const page = await launch(file);
  const faces = canvas(page).locator('.svelte-flow__node');
  const bar = canvas(page).getByRole('group', { name: 'Focus and filter' });
  const queue = item(page, 'Queue', 'stock-43.step-2');

  await test.step('from afar it is a sketch, and what is found gets its face', async () => {
    await expect(canvas(page).getByRole('button', { name: 'Bring it to life' })).toBeVisible({ timeout: 30_000 });
    await expect(canvas(page).locator('.sketch')).toBeVisible();
    await expect(faces).toHaveCount(0);
    await page.keyboard.press('Control+F');
    await page.getByRole('combobox', { name: 'Find on the canvas' }).fill('stock-43.step-2');
    await page.keyboard.press('Enter');
    await expect(edge(page, 'stock-43', 'stock-43.step-3', 'all')).toBeAttached();
    expect(await faces.count()).toBeLessThan(60);
  });
  const place = await queue.boundingBox();

  await test.step('a filter leaves the names that pass it, on the canvas and in the outline', async () => {
    await page.keyboard.press('/');
    await bar.getByRole('textbox', { name: 'Filter by name' }).fill('stock-43 mail-5.*0 -step-4');
    await expect(bar).toContainText('1,194 of 1,200 hidden');
    await expect(faces).toHaveCount(6);
    await page.keyboard.press('Enter');
    await page.keyboard.press('o');
    await expect(page.getByRole('dialog').getByRole('button', { name: /^(Queue|Exchange) / })).toHaveCount(6);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('a focus shows what feeds an item, and moving it there is no edit', async () => {
    await select(queue);
    await page.keyboard.press('Shift+F');
    await expect(bar).toContainText('1,198 of 1,200 hidden');
    await expect(item(page, 'Exchange', 'stock-43')).toBeInViewport();
    const before = await queue.boundingBox();
    await queue.press('ArrowDown');
    await expect.poll(async () => (await queue.boundingBox()).y).toBeGreaterThan(before.y);
    await expect(page.getByText('not saved')).toBeHidden();
  });

  await test.step('Escape lets go of the selection, then of the focus, and all is as it was left', async () => {
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await expect(bar).toBeHidden();
    await expect.poll(() => queue.boundingBox()).toEqual(place);
  });

  await test.step('from afar an item is still pointed at, dragged and renamed', async () => {
    // The queues beneath it lie under their exchange's name.
    const first = item(page, 'Queue', 'stock-43.step-0');
    await select(first);
    await page.keyboard.press('f');
    await expect(faces).toHaveCount(1);
    const { x, y, width, height } = await first.boundingBox();
    await page.keyboard.press('Escape');
    await page.mouse.move(x + width / 3, y + height / 2);
    await expect(first).toBeAttached();
    await page.mouse.down();
    await page.mouse.up();
    await expect(first).toContainClass('selected');
    await page.mouse.down();
    await page.mouse.move(x + 60, y + 40, { steps: 4 });
    await page.mouse.up();
    await expect(page.getByText('not saved')).toBeVisible();
    await page.keyboard.press('F2');
    await canvas(page).getByRole('textbox', { name: 'Name' }).fill('moved');
    await page.keyboard.press('Enter');
    await expect(item(page, 'Queue', 'moved')).toBeInViewport();
  });
});
