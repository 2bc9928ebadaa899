import { readFileSync } from 'node:fs';
import { START_TIMEOUT_MS, startRabbitMQ, topologyOf } from '../interop/rabbitmq';
import { readJson, shopDefinitions } from './filing';
import { expect, test as base } from './fixtures';
import { clickMessage, connect, dragIn, edge, item, rename } from './gestures';

const test = base.extend({
  rabbit: [
    async ({}, use) => {
      const rabbit = await startRabbitMQ();
      await use(rabbit);
      await rabbit.stop();
    },
    { timeout: START_TIMEOUT_MS },
  ],
});

test('a real export comes to life, explains a message, gains a queue and goes into RabbitMQ', async ({
  launch,
  rabbit,
}) => {
  const path = shopDefinitions();
  const page = await launch(path);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  await press('Bring it to life');
  const audit = item(page, 'Queue', 'orders.audit');
  await expect(audit).toContainText(/[1-9]\d* in the log/);
  await press('Pause');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();

  // From afar a queue is only a shape.
  await audit.dblclick();
  await clickMessage(audit);
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  await expect(inspector).toContainText('Why did it go there?');
  await expect(inspector).toContainText(/orders matched \d of 8 bindings/);
  await expect(inspector).toContainText(/order\W*#\s*→\s*orders\.audit/);

  await press('Fit to the window');
  await rename(page, item(page, 'Queue', await dragIn(page, 'Queue', 0.5, 0.95)), 'orders.refunded');
  await press('Fit to the window');
  await connect(page, item(page, 'Exchange', 'orders'), item(page, 'Queue', 'orders.refunded'));
  // From afar the new binding shows no key, but it is selected.
  await page.keyboard.press('F2');
  await page.getByRole('textbox', { name: 'Binding key' }).first().fill('order.refunded.*');
  await page.keyboard.press('Enter');
  await expect(edge(page, 'orders', 'orders.refunded', 'order.refunded.*')).toBeAttached();

  await press('Export');
  await page.getByLabel('Users and secrets').check();
  const [download] = await Promise.all([page.waitForEvent('download'), press('Save file')]);
  await rabbit.importDefinitions(readFileSync(await download.path(), 'utf8'));

  const expected = readJson(path);
  expected.queues.push({
    vhost: 'shop',
    name: 'orders.refunded',
    durable: true,
    auto_delete: false,
    arguments: { 'x-queue-type': 'classic' },
  });
  expected.bindings.push({
    vhost: 'shop',
    source: 'orders',
    destination: 'orders.refunded',
    destination_type: 'queue',
    routing_key: 'order.refunded.*',
    arguments: {},
  });
  const held = await rabbit.exportDefinitions();
  expect(topologyOf(held)).toEqual(topologyOf(expected));
  for (const section of ['users', 'vhosts', 'permissions', 'topic_permissions', 'parameters']) {
    expect(held[section]).toEqual(expect.arrayContaining(expected[section]));
  }
});
