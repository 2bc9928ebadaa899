import { binding, exchange, producer, queue } from '../run/labs';
import { jsonFile } from './filing';
import { expect, test } from './fixtures';
import { item, laidOut, select } from './gestures';

const SHOP = {
  format: 'warren-lab',
  version: 1,
  paceMs: 10,
  definitions: {
    exchanges: [exchange('orders', 'fanout')],
    queues: [queue('created', { 'x-max-length': 5000 })],
    bindings: [binding('orders', 'created')],
  },
  clients: [
    producer({
      name: 'checkout',
      targets: [{ exchange: 'orders' }],
      headers: { 'x-delay': 3_600_000 },
      shape: 'steady',
    }),
  ],
};

test.use({ actionTimeout: 30_000 });

test('users, operator policies, limits and plugins are edited in the inspector', async ({ launch }) => {
  const file = jsonFile('shop.warren.json', SHOP);
  const page = await launch(file);
  await expect(item(page, 'Queue', 'created')).toBeVisible();
  await laidOut(page);
  const pane = page.getByRole('complementary', { name: 'Inspector' });
  const press = (name: string) => pane.getByRole('button', { name, exact: true }).click();
  const unfold = (title: string) => pane.locator('summary', { hasText: title }).click();
  const field = (name: string) => pane.getByLabel(name, { exact: true });
  async function enter(name: string, text: string) {
    await field(name).fill(text);
    await field(name).press('Enter');
  }

  await test.step('an operator policy caps a queue', async () => {
    await unfold('Operator policies');
    await press('Add an operator policy');
    await enter('Pattern', '^cre');
    await press('created');
    await expect(pane).toContainText('max-length 1000 from the operator policy “cap-1”, over the argument’s 5000');
    await press('Close');
  });

  await test.step('an exchange is refused until its plugin is on, and then holds messages', async () => {
    await select(item(page, 'Exchange', 'orders'));
    await field('Type').selectOption('x-delayed-message');
    await expect(pane.getByRole('alert')).toContainText("unknown exchange type 'x-delayed-message'");
    await field('Delayed-message exchange').click();
    await page.getByRole('region', { name: 'Playback' }).getByRole('button', { name: 'Play', exact: true }).click();
    await expect(pane.getByRole('list', { name: 'Messages waiting' })).toContainText('due at');
    await press('Close');
  });

  await test.step('a client is refused what its user may not do', async () => {
    await unfold('Users');
    await press('Add a user');
    await enter('Name', 'ann');
    await enter('New password', 'secret');
    await expect(pane).toContainText('The lab keeps only a salted hash');
    await enter('Write: publish, bind to', '^invoices');
    await select(item(page, 'Producer', 'checkout'));
    await field('User').selectOption('ann');
    await expect(pane.getByRole('alert')).toContainText(
      "write access to exchange 'orders' in vhost '/' refused for user 'ann'",
    );
    await press('Close');
  });

  await test.step('a limit keeps the client out until it is undone', async () => {
    await unfold('Limits of this virtual host');
    await enter('Connections', '0');
    await select(item(page, 'Producer', 'checkout'));
    await expect(pane.getByRole('alert')).toContainText('connection limit (0) is reached');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(pane).not.toContainText('connection limit');
  });
});
