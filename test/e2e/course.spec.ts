import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { item, select } from './gestures';

const panel = (page: Page) => page.getByRole('region', { name: 'Lesson', exact: true });
const press = (page: Page, name: string | RegExp) => panel(page).getByRole('button', { name, exact: true }).click();

async function choose(page: Page, name: string) {
  await page.getByRole('button', { name: 'Lessons', exact: true }).first().click();
  await page.getByRole('menuitem', { name }).click();
}

async function download(page: Page, path: string, start: () => Promise<void>) {
  const [file] = await Promise.all([page.waitForEvent('download'), start()]);
  await file.saveAs(path);
  return path;
}

async function upload(page: Page, path: string, action: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose(page, action)]);
  await chooser.setFiles(path);
}

test('a learner solves an incident, looks things up, and takes the progress along', async ({ launch }, testInfo) => {
  const page = await launch();
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  await press(page, 'All lessons');
  await page.getByRole('searchbox', { name: 'Search the course' }).fill('never ship');
  await press(page, /^Vanishing orders/);
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  await expect(panel(page).getByRole('button', { name: 'Post-mortem', exact: true })).toBeDisabled();
  await page.getByRole('tab', { name: 'Advice' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('Advice is off');
  await press(page, 'Hint');
  await expect(
    page
      .getByRole('tabpanel')
      .getByRole('button', { name: /^Lesson: / })
      .first(),
  ).toBeVisible();
  await page
    .getByRole('region', { name: /Auto/ })
    .getByRole('button', { name: /^Fix all/ })
    .click();
  await press(page, 'Check my repair');
  await expect(panel(page)).toContainText('In fault run 1:');

  await select(item(page, 'Producer', 'checkout'));
  await inspector.locator('[data-term=producer]').hover();
  await expect(page.getByRole('tooltip')).toContainText('A program that publishes');
  await inspector.getByLabel('Persistent').check();
  await press(page, 'Check my repair');
  await expect(panel(page)).toContainText('It held in 20 of 20 fault runs');
  await press(page, 'Post-mortem');
  await panel(page).getByText('auto-ack').focus();
  await expect(page.getByRole('tooltip')).toContainText('forgets a message as it sends it');

  await choose(page, 'Common confusions');
  await press(page, /Every consumer of a queue gets every message/);
  await press(page, 'Skip to the end');
  await expect(panel(page)).toContainText('Two customers got a mail and no parcel');
  await expect(panel(page).getByText(/Every consumer of a queue gets every message/)).toBeInViewport();
  await press(page, /What to remember/);
  await expect(panel(page).getByRole('link')).toHaveAttribute('href', /^https:\/\/www.rabbitmq.com\/tutorials/);
  await press(page, 'The same in code');
  await page.getByRole('button', { name: 'The whole program' }).click();
  await expect(page.getByRole('dialog')).toContainText('fanout');
  await page.keyboard.press('Escape');

  const saved = await download(page, testInfo.outputPath('progress.json'), () => choose(page, 'Export progress'));
  await choose(page, 'Reset progress');
  await page.getByRole('button', { name: 'Reset', exact: true }).click();
  await expect(panel(page)).toContainText('Your first message');
  await page.reload();
  await expect(page.getByRole('banner')).toContainText(/0 of \d+ lessons done/);
  await upload(page, saved, 'Import progress');
  await expect(page.getByRole('banner')).toContainText(/1 of \d+ lessons done/);
});

test('a teacher starts a lesson from a lab, mends it in an editor, and packs it for a student', async ({
  launch,
}, testInfo) => {
  const folder = testInfo.outputPath('course');
  mkdirSync(folder);
  const edit = (file: string, from: string, to: string) => {
    const path = join(folder, 'my-lessons/welcome', file);
    writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
  };
  const page = await launch();
  await expect(item(page, 'Queue', 'hello')).toBeVisible();
  await press(page, 'Open in the lab');
  await choose(page, 'Teach with Warren');
  await page.getByLabel('The folder’s path').fill(folder);
  await press(page, 'Open');
  await page.getByLabel('The lesson’s id').fill('welcome');
  await press(page, 'Create');
  const row = page.getByRole('group', { name: 'my-lessons/welcome' });
  await expect(row).toContainText('Verified');
  await row.getByRole('button', { name: 'Open' }).click();

  edit('en.md', 'Say what this system is for', 'Everyone gets a mail');
  await expect(panel(page)).toContainText('Everyone gets a mail');
  edit('lesson.yaml', 'order:', 'ordre:');
  await expect(panel(page).getByRole('alert')).toContainText('lesson.yaml:3:1: ordre: Unknown field');
  edit('lesson.yaml', 'ordre:', 'order:');
  await choose(page, 'Teach with Warren');
  const pack = await download(page, testInfo.outputPath('welcome.warren-lesson.json'), () =>
    press(page, 'Pack for students…'),
  );
  await press(page, 'Close the folder');
  await expect(row).toBeHidden();

  const student = await launch(pack);
  await expect(panel(student)).toContainText('Everyone gets a mail');
  await expect(item(student, 'Queue', 'hello')).toBeVisible();
  await choose(student, 'Presenter mode');
  await student.keyboard.press('PageDown');
  await expect(panel(student)).toContainText('Follow a message');
  await student.reload();
  await expect(panel(student)).toContainText('Follow a message');
});
