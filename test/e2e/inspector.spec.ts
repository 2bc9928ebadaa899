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
    queues: [queue('created'), queue('cancelled')],
    bindings: [binding('orders', 'created', 'order.created.*'), binding('orders', 'cancelled', 'order.cancelled.*')],
  },
  clients: [
    producer({ name: 'checkout', targets: [{ exchange: 'orders' }], keys: [{ key: 'order.created.eu' }] }),
    consumer({ name: 'billing', queues: ['created'], byHand: true }),
  ],
};

async function open(launch, changes = {}): Promise<Page> {
  const file = jsonFile('shop.warren.json', { ...SHOP, ...changes });
  const page = await launch(file);
  await expect(item(page, 'Queue', 'created')).toBeVisible();
  await laidOut(page);
  return page;
}

const playback = (page: Page) => page.getByRole('region', { name: 'Playback' });
const events = (page: Page) => page.getByRole('listbox', { name: 'Events' });
const field = (page: Page, name: string) => inspector(page).getByLabel(name, { exact: true });
const button = (within, name: string) => within.getByRole('button', { name, exact: true });
const unfold = (page: Page, title: string) => inspector(page).locator('summary', { hasText: title }).click();

async function enter(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}

test('steps through a message, reads its story and settles it by hand', async ({ launch }) => {
  const page = await open(launch);
  await select(item(page, 'Producer', 'checkout'));
  await button(inspector(page), 'Publish one message').click();
  await expect(playback(page)).toContainText('checkout published message 1 to orders');
  await page.keyboard.press('.');
  await expect(playback(page)).toContainText('orders routed message 1 to created');
  await expect(page.getByRole('timer')).toHaveText('00:00.010');
  await button(playback(page), 'Play').click();

  await select(item(page, 'Consumer', 'billing'));
  await field(page, 'Messages that it holds').getByRole('button', { name: '#1' }).press('Enter');
  await expect(inspector(page)).toBeFocused();
  await expect(inspector(page)).toContainText('orders matched 1 of 2 bindings');
  await expect(inspector(page)).toContainText('word 2 is created, not cancelled');
  await button(inspector(page), 'Nack').click();
  await expect(inspector(page)).toContainText('billing received it, marked redelivered');
  await button(inspector(page), 'Ack').click();
  await expect(inspector(page)).toContainText('created got the ack for it');
  await expect(button(inspector(page), 'Ack')).toBeHidden();

  await button(playback(page), 'Pause').click();
  await button(playback(page), 'Restart').click();
  await expect(page.getByRole('timer')).toHaveText('00:00.000');
});

test('the ledger names the cause of a loss, and shows its event', async ({ launch }) => {
  const page = await open(launch);
  await button(playback(page), 'Play').click();
  await select(item(page, 'Producer', 'checkout'));
  await unfold(page, 'Write the message yourself');
  await field(page, 'Body').first().fill('<b>hello</b>');
  await field(page, 'Routing key').fill('refund.eu');
  await button(inspector(page), 'Publish one message').click();

  await page.getByRole('tab', { name: 'Ledger 1 lost' }).click();
  const lost = page.getByRole('row', { name: /^1 lost/ });
  await expect(lost).toContainText('no route from orders, and not mandatory; last key refund.eu');
  await button(lost, 'show me').click();
  await expect(inspector(page).locator('[aria-current=true]').last()).toContainText('orders found no queue for it');
  await expect(inspector(page)).toContainText('<b>hello</b>');

  await page.getByRole('tab', { name: 'Events' }).click();
  await page.getByLabel('Kind of event').selectOption('Problems');
  await expect(events(page).getByRole('option')).toHaveText([/orders found no queue for message 1/]);
  await page.getByLabel('Kind of event').selectOption('Topology');
  await page.getByLabel('Search the events').fill('queue.declare cancelled');
  await events(page).press('ArrowUp');
  await expect(inspector(page).getByRole('heading')).toHaveText(/Queue · classic\s*cancelled/);
});

test('bad input changes nothing, and a good edit recreates the queue once', async ({ launch }) => {
  const page = await open(launch);
  await page.getByLabel('Search the events').fill('recreated');
  await select(item(page, 'Queue', 'cancelled'));
  await unfold(page, 'Time limits');
  await enter(page, 'Message TTL', '-5');
  await expect(inspector(page).getByRole('alert')).toHaveText('It must be at least 0. Nothing was changed.');
  await expect(field(page, 'Message TTL')).toHaveValue('-5');

  await field(page, 'Message TTL').clear();
  await field(page, 'Message TTL').pressSequentially('5000');
  // Clicking away keeps what was typed, for the item that it was typed for.
  await select(item(page, 'Queue', 'created'));
  await expect(page.getByText('“cancelled” was deleted, with any messages in it')).toBeVisible();
  await expect(events(page).getByRole('option')).toHaveText([/Warren recreated queue cancelled/]);
  await expect(field(page, 'Message TTL')).toBeHidden();

  await field(page, 'Type').selectOption('quorum');
  await field(page, 'Auto-delete').check();
  await expect(inspector(page).getByRole('alert')).toContainText(/invalid property 'auto-delete'.*always durable/s);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(field(page, 'Auto-delete')).not.toBeChecked();
  await expect(inspector(page).getByRole('alert')).toBeHidden();

  await field(page, 'Name').fill('made');
  await page.keyboard.press('Tab');
  await expect(item(page, 'Queue', 'made')).toBeVisible();
  await expect(inspector(page).locator('summary:focus')).toBeVisible();

  await button(inspector(page), 'orders → made').click();
  await button(inspector(page), 'Add a pair').click();
  await page.keyboard.type('__proto__');
  await field(page, 'Type').selectOption('number');
  await enter(page, 'Value', 'seven');
  await expect(inspector(page).getByRole('alert')).toContainText('Type a number');
  await enter(page, 'Value', '7');
  await expect(button(inspector(page), 'Remove “__proto__”')).toBeVisible();
  await expect(button(inspector(page), 'Add a pair')).toBeFocused();
});

test('the policy editor shows which policy won', async ({ launch }) => {
  const policies = [{ name: 'short', pattern: '^created', priority: 5, definition: { 'max-length': 3 } }];
  const page = await open(launch, { definitions: { ...SHOP.definitions, policies } });
  await button(inspector(page), 'Add a policy').click();
  await enter(page, 'Pattern', '(');
  await expect(inspector(page).getByRole('alert')).toContainText('pattern should be regular expression');
  await enter(page, 'Pattern', '^c');
  const match = (name) =>
    inspector(page)
      .getByRole('listitem')
      .filter({ has: button(page, name) });
  await expect(match('created')).toContainText('loses to short');
  await expect(match('cancelled')).toContainText('applies');

  await enter(page, 'Priority', '9');
  await expect(match('created')).toContainText('applies');
  await button(inspector(page), 'created').click();
  await expect(inspector(page)).toContainText('max-length 1000 from the policy “policy-1”');
  await button(inspector(page), 'policy-1').click();
  await button(inspector(page), 'Delete').click();
  await expect(match('short')).toContainText('applies to 1 of 1 matched');
});

test('steers a client, purges a queue and stops the node', async ({ launch }) => {
  const [checkout, billing] = SHOP.clients;
  const page = await open(launch, {
    clients: [{ ...checkout, shape: 'count', count: 3, ratePerSecond: 100 }, billing],
  });
  await button(playback(page), 'Play').click();
  await select(item(page, 'Consumer', 'billing'));
  for (const [action, status] of Object.entries({ Pause: 'paused', Resume: 'running', Crash: 'crashed' })) {
    await button(inspector(page), action).click();
    await expect(inspector(page).getByRole('status')).toHaveText(status);
  }
  await select(item(page, 'Queue', 'created'));
  await expect(field(page, 'Messages in the queue').getByRole('button')).toHaveCount(3);
  await button(inspector(page), 'Purge').click();
  await expect(page.getByRole('tab', { name: 'Ledger 3 lost' })).toBeVisible();

  await button(inspector(page), 'Close').click();
  await button(inspector(page), 'Stop rabbit@node1 cleanly').click();
  await expect(inspector(page).getByRole('status')).toHaveText('stopped');
  await select(item(page, 'Producer', 'checkout'));
  await expect(inspector(page).getByRole('alert')).toContainText('320 CONNECTION_FORCED');
});

test('the event list draws only what is in sight, and holds still while it is read', async ({ launch }) => {
  const [checkout, billing] = SHOP.clients;
  const page = await open(launch, { clients: [{ ...checkout, shape: 'steady', ratePerSecond: 200 }, billing] });
  await button(playback(page), 'Play').click();
  await expect(page.getByRole('timer')).not.toHaveText(/^00:00/);
  await events(page).press('Home');
  const chosen = events(page).getByRole('option', { selected: true });
  const text = await chosen.textContent();
  await expect(button(page, 'Back to the latest')).toBeVisible();
  await expect(chosen).toHaveText(text);
  await expect(chosen).toBeInViewport();
  expect(await events(page).getByRole('option').count()).toBeLessThan(15);
  await button(page, 'Back to the latest').click();
  await expect(chosen).toBeHidden();
  await expect(events(page).getByRole('option').last()).toBeInViewport();
});

test('a mirroring policy is refused on 4.2, and edited key by key on 3.13', async ({ launch }) => {
  const policies = [{ name: 'ha', pattern: '^created', definition: { 'ha-mode': 'all' } }];
  const page = await open(launch, { definitions: { ...SHOP.definitions, policies } });
  await button(inspector(page), 'ha').click();
  await expect(inspector(page).getByRole('alert')).toContainText('RabbitMQ 4.0 removed mirrored queues');

  await page.locator('.svelte-flow__pane').click({ position: { x: 200, y: 100 } });
  await inspector(page).getByLabel('Version').selectOption('3.13');
  await button(inspector(page), 'ha').click();
  await inspector(page).getByLabel('Mirror to').selectOption('nodes');
  await expect(inspector(page).getByRole('textbox', { name: 'Nodes' })).toHaveValue('rabbit@node1');
  await expect(inspector(page).getByRole('alert')).toHaveCount(0);
});

test('the top bar shows the version and the partition handling, and changes both', async ({ launch }) => {
  const page = await launch('test/fixtures/definitions/mirrored-3.13.json');
  await page.getByRole('button', { name: 'RabbitMQ 3.13 ignore' }).click();
  await page.getByRole('menuitem', { name: /pause_minority/ }).click();
  await expect(inspector(page).getByLabel('In a partition').locator('option:checked')).toHaveText('pause_minority');

  await page.getByRole('button', { name: 'RabbitMQ 3.13 pause_minority' }).click();
  await page.getByRole('menuitem', { name: 'Behave as RabbitMQ 4.2' }).click();
  await expect(page.getByRole('button', { name: 'RabbitMQ 4.2', exact: true })).toBeVisible();
  await expect(inspector(page).getByLabel('In a partition')).toHaveCount(0);
});
