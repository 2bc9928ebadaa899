import { expect } from '@playwright/test';
import { startServe } from '../programs';
import { jsonFile } from '../filing';
import type { Visit } from './visit';

const definitionsOf = (name: string) => ({
  rabbit_version: '3.13.7',
  policies: [{ vhost: '/', name, pattern: '.', definition: { 'ha-mode': 'all' } }],
  queues: [
    { vhost: '/', name, durable: true, arguments: { 'x-max-priority': 10 } },
    { vhost: '/', name: `2${name}`, arguments: { 'x-message-ttl': name } },
  ],
});

export async function files(visit: Visit) {
  const { t, name } = visit;
  const lab = { format: 'warren-lab', version: 1 };
  const page = await visit.launch(jsonFile('empty.warren.json', lab));
  await visit.show('an empty lab');
  await page.keyboard.press('q');
  jsonFile('empty.warren.json', { ...lab, seed: 7 });
  await visit.show('the word that a file has changed', 'html', page.getByText(t('files.changed.showing')));
  await visit.command('file.save');
  await visit.showLayer('a file that has changed');
  await visit.choose('file.open', jsonFile('broken.json', { queues: name }));
  await visit.showLayer('a file that cannot be read');

  const definitions = jsonFile('definitions.json', definitionsOf(name));
  await visit.choose('file.merge', definitions);
  await visit.showLayer('a merge');
  await visit.choose('file.open', definitions);
  await visit.show('unsaved work', '[role=dialog]');
  await visit.press('files.unsaved.discard');
  await page.getByRole('tab', { name: t('check.title') }).click();
  await visit.show('definitions with problems', 'html', page.getByRole('tabpanel').getByRole('listitem').first());
  await page.locator('.svelte-flow__node:has(.ghost)').press('Enter');
  await visit.showInspector('a queue that was refused');
  await visit.command('profile.migrate');
  await visit.showLayer('the move from 3.13');

  const devtools = await page.context().newCDPSession(page);
  const drag = { x: 500, y: 200, data: { items: [], files: [definitions, definitions], dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver'] as const)
    await devtools.send('Input.dispatchDragEvent', { type, ...drag });
  await visit.show('a file held over the window', 'html', page.getByText(t('files.drop')));
  await devtools.send('Input.dispatchDragEvent', { type: 'drop', ...drag });
  await visit.show('a notice', '.notices', page.getByText(t('files.dropOne')));
}

export async function realBrokers(visit: Visit) {
  const { t, name } = visit;
  const broker = await startServe();
  visit.servers.push(broker);
  const page = await visit.launch(jsonFile('more.json', { queues: [{ vhost: '/', name, durable: true }] }));
  const dialog = page.getByRole('dialog');
  async function logIn(password: string) {
    await page.getByLabel(t('remote.address')).fill(broker.httpUrl);
    await page.getByLabel(t('remote.password'), { exact: true }).fill(password);
    await page.keyboard.press('Enter');
  }
  await visit.command('file.pull');
  await visit.showLayer('pull');
  await visit.command('file.push');
  await logIn('wrong');
  await visit.show('push: a login that was refused', '[role=dialog]', dialog.getByRole('alert'));
  await logIn('guest');
  await visit.show('push: the plan', '[role=dialog]', dialog.locator('.target'));
  await dialog.locator('.primary').click();
  await expect(dialog.locator('.report[role=status]')).toBeVisible();
  await visit.showLayer('push: the outcome');
}
