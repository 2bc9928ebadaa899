import { readFile } from 'node:fs/promises';
import { queue } from '../run/labs';
import { jsonFile } from './filing';
import { expect, test } from './fixtures';
import { item, laidOut, select } from './gestures';

const LAB = { format: 'warren-lab', version: 1, definitions: { queues: [queue('my orders')] } };

test('a command in the console shows on the canvas while paused, is saved, and can be undone', async ({ launch }) => {
  const file = jsonFile('console.warren.json', LAB);
  const page = await launch(file);
  await laidOut(page);
  const orders = item(page, 'Queue', 'my orders');
  const prompt = page.getByRole('textbox', { name: 'Command' });
  const output = page.getByRole('log', { name: 'Commands and their output' });

  await page.getByRole('tab', { name: 'Console' }).click();
  await expect(prompt).toBeFocused();
  await prompt.fill(`$ sudo rabbitmqctl set_policy cap “orders$” \\\n  '{"max-length":73}'`);
  await prompt.press('Enter');
  await expect(output).toContainText('Setting policy "cap" for pattern "orders$"');
  await expect(orders).toContainText('73');

  await prompt.pressSequentially('purge_q');
  await prompt.press('Tab');
  await expect(prompt).toHaveValue('purge_queue ');
  await prompt.press('Tab');
  await expect(prompt).toHaveValue("purge_queue 'my orders' ");
  await prompt.press('Enter');
  await expect(output).toContainText("Purging queue 'my orders' in vhost '/' ...");
  await prompt.press('ArrowUp');
  await expect(prompt).toHaveValue("purge_queue 'my orders' ");

  await select(orders);
  await page.keyboard.press('ControlOrMeta+s');
  await expect
    .poll(async () => JSON.parse(await readFile(file, 'utf8')).definitions.policies)
    .toMatchObject([{ name: 'cap' }]);
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  await inspector.getByText('The same as a command').click();
  await expect(inspector).toContainText('-X PUT http://localhost:15672/api/queues/%2F/my%20orders');

  await page.keyboard.press('ControlOrMeta+z');
  await expect(orders).not.toContainText('73');
});
