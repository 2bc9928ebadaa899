import { producer, queue } from '../run/labs';
import { jsonFile } from './filing';
import { expect, test } from './fixtures';
import { canvas, clickMessage, item, laidOut, select } from './gestures';

const LAB = {
  format: 'warren-lab',
  version: 1,
  paceMs: 50,
  definitions: { queues: [queue('q')] },
  clients: [producer({ name: 'desk' })],
};

test('a shovel to a second broker waits out a cut, and federation brings the message back', async ({ launch }) => {
  const file = jsonFile('links.warren.json', LAB);
  const page = await launch(file);
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  async function linkTo(name: string) {
    await page.keyboard.press('l');
    await page.getByRole('dialog').getByRole('combobox').fill(name);
    await page.keyboard.press('Enter');
    await laidOut(page);
  }

  await laidOut(page);
  await page.getByRole('button', { name: 'Virtual host /' }).click();
  await page.getByRole('menuitem', { name: 'Add a separate broker…' }).click();
  await page.getByRole('textbox', { name: 'Host name' }).fill('east');
  await page.keyboard.press('Enter');
  await page.getByLabel('Add a queue').click();
  await page.keyboard.press('s');
  await linkTo('queue-1');
  await inspector.getByLabel('Virtual host').first().selectOption('amqp://node1/%2F');
  await inspector.getByLabel('Queue', { exact: true }).first().selectOption('q');
  await expect(inspector.getByRole('status').first()).toHaveText('running');

  await item(page, 'Shovel', 'shovel-1').getByRole('button', { name: 'Cut link' }).click();
  await canvas(page).getByRole('button', { name: 'in /' }).click();
  await canvas(page).getByRole('button', { name: 'Publish a message from desk' }).click();
  await expect(item(page, 'Queue', 'q')).toContainText('1 ready');
  await select(item(page, 'Shovel', 'shovel-1'));
  await page.keyboard.press('k');
  await expect(item(page, 'Queue', 'queue-1')).toContainText('1 ready', { timeout: 15_000 });
  await clickMessage(item(page, 'Queue', 'queue-1'));
  await expect(inspector).toContainText('in the virtual host east');

  await select(item(page, 'Shovel', 'shovel-1'));
  await page.keyboard.press('Delete');
  await page.keyboard.press('u');
  await inspector.getByLabel('Queue', { exact: true }).fill('queue-1');
  await select(item(page, 'Upstream', 'upstream-1'));
  await linkTo('queue q');
  await expect(item(page, 'Upstream', 'upstream-1')).toContainText('no demand');
  await page.keyboard.press('c');
  await select(item(page, 'Queue', 'q'));
  await linkTo('consumer-1');
  await expect(item(page, 'Upstream', 'upstream-1')).toContainText('1 sent');
});
