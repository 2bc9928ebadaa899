import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { canvas, connect, dragIn, item } from './gestures';

const panel = (page: Page) => page.getByRole('region', { name: 'Lesson', exact: true });
const press = (page: Page, name: string) => panel(page).getByRole('button', { name, exact: true }).click();
const onStep = (page: Page, title: string) => expect(panel(page).getByRole('heading', { name: title })).toBeVisible();

const isAnythingMoving = (page: Page) =>
  canvas(page)
    .locator('canvas:not(.sketch)')
    .evaluate((layer: HTMLCanvasElement) =>
      layer.getContext('2d').getImageData(0, 0, layer.width, layer.height).data.some(Boolean),
    );

async function speedUp(page: Page) {
  await page.getByRole('button', { name: /Speed/ }).click();
  await page.getByRole('menuitem', { name: /10×/ }).click();
}

test('a first start lands in the first lesson, and one click sets a message moving', async ({ launch }) => {
  const page = await launch();
  await onStep(page, 'Hello, world');
  expect(await isAnythingMoving(page)).toBe(false);
  await press(page, 'Send a message');
  await expect.poll(() => isAnythingMoving(page), { intervals: [50] }).toBe(true);
  await expect(panel(page)).toContainText('That was the whole journey');
});

test('a beginner watches, predicts and builds, and finds the progress again next time', async ({ launch }) => {
  const page = await launch();
  await speedUp(page);
  for (const [button, conclusion] of [
    ['Send a message', 'the whole journey'],
    ['Publish with the key “hello”', 'so the message went to the queue'],
    ['Stop the mailer, send three', 'All three are ready'],
    ['Start the mailer', 'First in, first out'],
  ]) {
    await press(page, button);
    await expect(panel(page)).toContainText(conclusion);
    await press(page, 'Next');
  }

  await expect(panel(page).getByRole('button', { name: 'Run it and see' })).toBeDisabled();
  await panel(page).getByRole('radio', { name: 'Yes: the broker holds it' }).check();
  await press(page, 'Run it and see');
  await expect(panel(page)).toContainText('Only queues hold messages');
  await expect(panel(page)).toContainText('the exchange dropped the message');
  await press(page, 'Next');

  await expect(item(page, 'Producer', 'shop')).toBeVisible();
  const queue = item(page, 'Queue', await dragIn(page, 'Queue', 0.6, 0.45));
  await connect(page, item(page, 'Producer', 'shop'), queue);
  await press(page, 'Check my design');
  await expect(panel(page)).toContainText('Not so for 5 of 5 test messages');
  await expect(panel(page)).toContainText('entered the queue queue-1');
  await press(page, 'Hint');
  await expect(panel(page)).toContainText('Hint 1 of 3');
  await connect(page, queue, item(page, 'Consumer', 'printer'));
  await expect(panel(page)).toContainText('You have changed the lab since this check');
  await press(page, 'Check my design');
  await expect(panel(page)).toContainText('Your design passes');
  await expect(page.getByRole('banner')).toContainText(/1 of \d+ lessons done/);

  await press(page, 'Next');
  await onStep(page, 'What to remember');
  await expect(queue).toBeVisible();
  await press(page, 'Next lesson');
  await onStep(page, 'One worker falls behind');
  await press(page, 'Next');
  await onStep(page, 'Add a worker');

  const again = await launch();
  await onStep(again, 'Add a worker');
  await press(again, 'All lessons');
  await expect(panel(again).getByRole('button', { name: 'Hello, world' })).toContainText('Done');
});

test('a learner sees a queue stay down and another fail over, then builds for the loss of any node', async ({
  launch,
}) => {
  const page = await launch();
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const card = (name: string) => page.getByRole('group', { name, exact: true });
  await speedUp(page);
  await press(page, 'All lessons');
  await page.getByRole('button', { name: 'Cluster failover' }).click();

  async function watch(button: string, conclusion: string, seen: string, state: string) {
    await press(page, button);
    await expect(panel(page)).toContainText(conclusion);
    await expect(card(seen).first()).toContainText(state);
    await press(page, 'Next');
  }
  await watch('Send two payments', 'Every node knows', 'payments on rabbit@node1', 'home');
  await panel(page).getByRole('radio', { name: 'with all three payments' }).check();
  await watch('Run it and see', 'No other node has them', 'Node rabbit@node1', 'stopped');
  await watch('Start rabbit@node1', 'came back', 'Node rabbit@node1', 'running');
  await watch('Send a payment', 'The leader wrote', 'payments on rabbit@node2', 'follower');
  await panel(page).getByRole('radio', { name: 'it carries on' }).check();
  await watch('Run it and see', 'You were right', 'payments on rabbit@node2', 'term 2');
  await watch('Kill rabbit@node3', 'nobody bills them', 'Node rabbit@node3', 'killed');

  await press(page, 'Check my design');
  await expect(panel(page)).toContainText('When rabbit@node1 fails');
  await page.getByRole('button', { name: 'payments on rabbit@node1' }).click();
  await inspector.getByLabel('Type', { exact: true }).selectOption('quorum');
  await press(page, 'Check my design');
  await expect(panel(page)).toContainText('When rabbit@node3 fails');
  for (const client of ['checkout', 'billing']) {
    await page.getByRole('group', { name: client }).getByRole('button').first().click();
    await inspector.getByRole('button', { name: 'Add a node to try' }).click();
  }
  await press(page, 'Check my design');
  await expect(panel(page)).toContainText('Your design passes');
  await expect(page.getByRole('banner')).toContainText(/1 of \d+ lessons done/);
});

test('a solution can be watched without losing one’s own design, in either language', async ({ launch }) => {
  const page = await launch();
  await press(page, 'Step 6: Build one yourself');
  await expect(item(page, 'Producer', 'shop')).toBeVisible();
  const mine = item(page, 'Queue', await dragIn(page, 'Queue', 0.6, 0.45));
  await press(page, 'Show a solution');
  await expect(item(page, 'Queue', 'receipts')).toContainText('5 ready');
  await press(page, 'Back to my design');
  await expect(mine).toBeVisible();

  await page.getByRole('button', { name: 'Language' }).click();
  await page.getByRole('menuitem', { name: '简体中文' }).click();
  await expect(page.getByRole('heading', { name: '自己搭一个' })).toBeVisible();
  await page.getByRole('button', { name: '检查我的设计' }).click();
  await expect(page.getByText('生产者没能发出测试消息')).toBeVisible();
});

test('“Open in the lab” takes the topology out, and asks before it replaces unsaved work', async ({ launch }) => {
  const page = await launch();
  await expect(item(page, 'Queue', 'hello')).toBeVisible();
  await press(page, 'Open in the lab');
  await expect(panel(page)).toBeHidden();
  const mine = item(page, 'Queue', await dragIn(page, 'Queue', 0.5, 0.8));

  await page.getByRole('button', { name: 'Learn', exact: true }).click();
  await expect(mine).toBeHidden();
  await press(page, 'Open in the lab');
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Lab', exact: true }).click();
  await expect(mine).toBeVisible();
  await expect(item(page, 'Queue', 'hello')).toBeVisible();
});
