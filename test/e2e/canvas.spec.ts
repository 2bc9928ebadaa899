import type { Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import {
  canvas,
  clickMessage,
  clickMovingMessage,
  connect,
  dragIn,
  edge,
  item,
  laidOut,
  rename,
  select,
  typeBindingKey,
} from './gestures';
import { ROOT } from './programs';

const SHOP = join(ROOT, 'test/fixtures/definitions/shop-4.2.json');

const JOBS = {
  definitions: {
    exchanges: [{ name: 'work', type: 'direct' }],
    queues: [{ name: 'jobs' }, { name: 'scratch', durable: false }],
    bindings: [{ source: 'work', destination: 'jobs', destination_type: 'queue', routing_key: 'job' }],
  },
  clients: [
    { kind: 'producer', name: 'boss', shape: 'manual', targets: [{ exchange: 'work' }], keys: [{ key: 'job' }] },
  ],
};

function labFile(fields = {}) {
  const path = test.info().outputPath('test.warren.json');
  writeFileSync(path, JSON.stringify({ format: 'warren-lab', version: 1, ...fields }));
  return path;
}

const items = (page: Page) => canvas(page).locator('.svelte-flow__node');
const selected = (page: Page) => canvas(page).locator('.svelte-flow__node.selected');
const publish = (page: Page, name: string) =>
  page.getByRole('button', { name: `Publish a message from ${name}` }).click();
const notice = (page: Page, text: string) => page.getByRole('status').getByText(text);

async function command(page: Page, words: string) {
  await page.keyboard.press('ControlOrMeta+K');
  await page.getByRole('dialog').getByRole('combobox').fill(words);
  await page.getByRole('dialog').getByRole('option', { name: words }).click();
}

async function pick(page: Page, shortcut: string, name: string) {
  await page.keyboard.press(shortcut);
  await page.getByRole('dialog').getByRole('combobox').fill(name);
  await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toContainText(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function expectTidyAndFitted(page: Page) {
  const frame = await canvas(page).boundingBox();
  const boxes = await items(page).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const outside = boxes.filter(
    (box) =>
      box.left < frame.x ||
      box.top < frame.y ||
      box.right > frame.x + frame.width ||
      box.bottom > frame.y + frame.height,
  );
  const overlapping = boxes.filter((a) =>
    boxes.some((b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
  );
  expect({ outside, overlapping }).toEqual({ outside: [], overlapping: [] });
}

test('a real export opens laid out on its busiest vhost, and comes to life', async ({ launch }) => {
  const page = await launch(SHOP);
  await expect(items(page)).toHaveCount(23);
  await expect(edge(page, 'notify.sms', 'dead-letters', 'dead letters')).toBeAttached();
  await expect(edge(page, 'shipping', 'orders.unrouted', 'unroutable')).toBeAttached();
  await expectTidyAndFitted(page);
  await expect(page.getByText('not saved')).toBeHidden();

  await page.getByRole('button', { name: 'Bring it to life' }).click();
  await expect(item(page, 'Queue', 'orders.audit')).toContainText(/[1-9]\d* in the log/);
  await expectTidyAndFitted(page);

  await page.getByRole('button', { name: 'Virtual host shop' }).click();
  await page.getByRole('menuitem', { name: 'analytics' }).click();
  await expect(items(page)).toHaveCount(5);
  await expect(page.getByRole('button', { name: 'Bring it to life' })).toBeVisible();
});

test('a topology is built with the mouse, and carries messages', async ({ launch }) => {
  const page = await launch(labFile());
  await expect(canvas(page)).toContainText('Build something');
  const producer = item(page, 'Producer', await dragIn(page, 'Producer', 0.12, 0.4));
  const exchange = item(page, 'Exchange', await dragIn(page, 'Exchange', 0.34, 0.4));
  const queue = item(page, 'Queue', await dragIn(page, 'Queue', 0.64, 0.4));
  const consumer = item(page, 'Consumer', await dragIn(page, 'Consumer', 0.85, 0.7));

  await connect(page, producer, consumer);
  await expect(notice(page, 'Clients never talk to each other directly')).toBeVisible();
  await connect(page, exchange, queue);
  await typeBindingKey(page, '订单.new');
  await expect(edge(page, 'exchange-1', 'queue-1', '订单.new')).toBeAttached();
  await connect(page, producer, exchange);
  await publish(page, 'producer-1');
  await expect(queue).toContainText(/[1-9] ready · no consumer/);
  await connect(page, queue, consumer);
  await expect(queue).toContainText('1 unacked');
  await expect(consumer.getByRole('button', { name: /订单.new: held/ })).toBeVisible();
});

test('one exchange is bound to two queues in a row, and a click on a key edits or deletes it', async ({ launch }) => {
  const page = await launch(labFile({ definitions: { ...JOBS.definitions, bindings: [] } }));
  for (const name of ['jobs', 'scratch'])
    await connect(page, item(page, 'Exchange', 'work'), item(page, 'Queue', name));
  await expect(edge(page, 'work', 'scratch', 'key-2')).toBeAttached();

  const field = canvas(page).getByRole('textbox', { name: 'Binding key' });
  await canvas(page).getByRole('button', { name: 'key-1' }).click();
  await expect(field).toBeFocused();
  await page.keyboard.type('info\n');
  await expect(edge(page, 'work', 'jobs', 'info')).toBeAttached();

  await canvas(page).getByRole('button', { name: 'key-2' }).click();
  await expect(field).toBeFocused();
  await page.keyboard.press('Delete');
  await expect(canvas(page).locator('.svelte-flow__edge')).toHaveCount(1);
});

test('the same can be done with the keyboard alone', async ({ launch }) => {
  const page = await launch(labFile());
  await laidOut(page);
  for (const key of ['c', 'q', 'F2']) await page.keyboard.press(key);
  await expect(canvas(page).getByRole('textbox')).toBeFocused();
  await page.keyboard.type('amq.mine\n');
  await expect(notice(page, 'reserved for the broker')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('a/b c\n');
  const queue = item(page, 'Queue', 'a/b c');
  await expect(queue).toBeFocused();

  const before = await queue.boundingBox();
  await page.keyboard.press('Shift+ArrowDown');
  await expect.poll(async () => (await queue.boundingBox()).y).toBeGreaterThan(before.y);
  await pick(page, 'l', 'consumer-1');
  await page.keyboard.press('p');
  await pick(page, 'l', 'a/b c');
  await expect(edge(page, '(default)', 'a/b c', 'a/b c')).toBeAttached();
  await expectTidyAndFitted(page);

  await pick(page, 'ControlOrMeta+F', 'producer-1');
  await page.keyboard.press('m');
  await expect(queue).toContainText('1 unacked');
});

test('items are moved, copied, renamed and deleted, and each step is undone', async ({ launch }) => {
  const page = await launch(labFile(JOBS));
  const jobs = item(page, 'Queue', 'jobs');
  await jobs.locator('.name').hover();
  const before = await jobs.boundingBox();
  await page.mouse.down();
  await page.mouse.move(before.x + 60, before.y - 90, { steps: 5 });
  await page.mouse.up();
  await expect.poll(async () => (await jobs.boundingBox()).y).toBeLessThan(before.y - 50);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect.poll(() => jobs.boundingBox()).toEqual(before);

  await select(jobs);
  await select(item(page, 'Exchange', 'work'), { modifiers: ['ControlOrMeta'] });
  await expect(selected(page)).toHaveCount(2);
  await page.keyboard.press('ControlOrMeta+C');
  await page.keyboard.press('ControlOrMeta+V');
  await expect(edge(page, 'work-2', 'jobs-2', 'job')).toBeAttached();
  await expectTidyAndFitted(page);
  await page.keyboard.press('Delete');
  await expect(items(page)).toHaveCount(4);

  await select(jobs, { button: 'right' });
  await page.getByRole('menuitem', { name: 'Duplicate' }).click();
  await rename(page, item(page, 'Queue', 'jobs-2'), '__proto__');
  await expect(edge(page, 'work', '__proto__', 'job')).toBeAttached();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(item(page, 'Queue', 'jobs-2')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await expect(item(page, 'Queue', '__proto__')).toBeVisible();

  await page.keyboard.press('n');
  await canvas(page).getByRole('textbox', { name: 'Note' }).fill('<b>plain</b>');
  await page.keyboard.press('Escape');
  await expect(item(page, 'Note', '<b>plain</b>')).toHaveText('<b>plain</b>');
});

test('a click on a message, moving or waiting, lights up its path', async ({ launch }) => {
  const page = await launch(labFile({ ...JOBS, clients: [{ ...JOBS.clients[0], shape: 'count', count: 1 }] }));
  const lit = canvas(page).locator('.item.travelled');
  await expect(items(page)).toHaveCount(4);
  await page.keyboard.press('.');
  await expect(canvas(page).getByRole('img', { name: 'On the move: 1' })).toBeAttached();
  await clickMovingMessage(page);
  await expect(lit.first()).toContainText('boss');

  await page.keyboard.press('Escape');
  await expect(lit).toHaveCount(0);
  await page.keyboard.press('Space');
  expect(await clickMessage(item(page, 'Queue', 'jobs'))).toBe(1);
  await expect(lit).toHaveCount(3);
  await expect(canvas(page).locator('.label.travelled')).toHaveText('job');
});

test('each message of a crowd is drawn and can be clicked, and the run rests when all have arrived', async ({
  launch,
}) => {
  const boss = { ...JOBS.clients[0], shape: 'count', count: 600, ratePerSecond: 100_000 };
  const page = await launch(labFile({ ...JOBS, paceMs: 1000, clients: [boss] }));
  await laidOut(page);
  await page.keyboard.press('Space');
  await expect(page.getByRole('region', { name: 'Playback' }).getByText('Idle')).toBeVisible({ timeout: 30_000 });
  await expect(item(page, 'Queue', 'jobs')).toContainText('600 ready');

  await page.keyboard.press('Space');
  const slider = page.getByRole('region', { name: 'Playback' }).getByRole('slider');
  await slider.click({ position: { x: (await slider.boundingBox()).width / 10, y: 7 } });
  await expect(canvas(page).getByRole('img', { name: 'On the move: 600' })).toBeAttached();
  await clickMovingMessage(page);
  await expect(canvas(page).locator('.item.travelled').first()).toContainText('boss');
});

test('no frame is drawn while the run is paused', async ({ launch }) => {
  const page = await launch(labFile({ ...JOBS, paceMs: 10_000 }));
  await publish(page, 'boss');
  await expect(canvas(page).getByRole('img', { name: 'On the move: 1' })).toBeAttached();
  const drawnInTenFrames = () =>
    canvas(page)
      .locator('canvas:not(.sketch)')
      .evaluate(async (layer: HTMLCanvasElement) => {
        let drawn = 0;
        layer.getContext('2d').clearRect = () => void drawn++;
        for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
        return drawn;
      });
  expect(await drawnInTenFrames()).toBeGreaterThan(5);
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  expect(await drawnInTenFrames()).toBe(0);
});

test('what the broker has lost stays as a ghost that says why', async ({ launch }) => {
  const page = await launch(labFile(JOBS));
  await expect(item(page, 'Queue', 'scratch')).toContainText('0 ready');
  await command(page, 'Kill rabbit@node1');
  await expect(item(page, 'Queue', 'jobs')).toContainText('its node is down');
  await command(page, 'Start rabbit@node1');
  await expect(item(page, 'Queue', 'jobs')).toContainText('0 ready');
  await expect(item(page, 'Queue', 'scratch')).toContainText('lost: not durable');
});

test('patterns drop in as working groups, in a vhost that was just added', async ({ launch }) => {
  const page = await launch(labFile(JOBS));
  await page.getByRole('button', { name: 'Virtual host /' }).click();
  await page.getByRole('menuitem', { name: 'Add a vhost' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('试验');
  await page.keyboard.press('Enter');
  await expect(items(page)).toHaveCount(0);

  await page.getByRole('button', { name: 'RPC', exact: true }).dragTo(canvas(page));
  await expect(items(page)).toHaveCount(5);
  await page.getByRole('button', { name: 'Work queue', exact: true }).click();
  await expect(items(page)).toHaveCount(9);
  await expectTidyAndFitted(page);
  await page.keyboard.press('Space');
  await expect(item(page, 'Queue', 'tasks')).toContainText('unacked');
  await expect(canvas(page).getByRole('group', { name: /^Queue amq\.gen-[\w-]+$/ })).toContainText('exclusive');
});
