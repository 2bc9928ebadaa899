import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { makeAChange, queuesOnCanvas, smallLab } from './filing';
import { expect, test } from './fixtures';
import { press } from './gestures';
import { startServe } from './programs';

async function logIn(page, item, address, password) {
  await press(page, 'File');
  await page.getByRole('menuitem', { name: item }).click();
  await page.getByLabel('Address of the management page').fill(address);
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
}

// The interop tests do the same to a real RabbitMQ, which takes long to boot.
test('a lab is pushed after its plan, and pulled back, by the host', async ({ launch, servers, home }) => {
  const broker = await startServe();
  const page = await launch(smallLab());
  servers.push(broker);
  const held = {
    queues: [
      { name: 'inbox', vhost: '/', arguments: { 'x-max-length': 5 } },
      { name: 'theirs', vhost: '/' },
    ],
  };
  const headers = { authorization: `Basic ${btoa('guest:guest')}`, 'content-type': 'application/json' };
  const users = [{ name: 'guest', password: 'hunter2', tags: 'administrator' }];
  await fetch(`${broker.httpUrl}/api/definitions`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ ...held, users }),
  });
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await makeAChange(page);

  await logIn(page, 'Push to a real broker…', broker.httpUrl, 'wrong');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText('the user name or the password is wrong');
  await page.getByLabel('Password').fill('hunter2');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('x-max-length stays 5');
  await press(page, 'Push 1 change');
  await expect(dialog.getByRole('status')).toContainText('The broker holds the change');
  await press(page, 'Close');

  await logIn(page, 'Pull from a real broker…', broker.httpUrl, 'hunter2');
  await press(page, 'Don’t save');
  await expect(queuesOnCanvas(page)).toHaveCount(3);

  expect(asked.filter((url) => url.startsWith(broker.httpUrl))).toEqual([]);
  const kept = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  for (const { parentPath, name } of kept)
    expect(readFileSync(join(parentPath, name), 'utf8')).not.toContain('hunter2');
});
