import { consumer, producer, queue } from '../run/labs';
import { jsonFile, readJson } from './filing';
import { expect, test } from './fixtures';
import { item, laidOut } from './gestures';

const LAB = {
  format: 'warren-lab',
  version: 1,
  definitions: { queues: [queue('q', { 'x-max-length': 500 })] },
  clients: [
    producer({ shape: 'steady', persistent: true, confirms: true, resend: true }),
    consumer({ name: 'billing', ack: 'auto', workMs: 900 }),
  ],
};

async function open(launch, tab: RegExp) {
  const file = jsonFile('billing.warren.json', LAB);
  const page = await launch(file);
  await laidOut(page);
  await page.getByRole('tab', { name: tab }).click();
  return { page, file, panel: page.getByRole('tabpanel', { name: tab }) };
}

test('a finding is shown on a copy, fixed in one click, and the fix undone', async ({ launch }) => {
  const { page, file, panel } = await open(launch, /^Advice/);
  await expect(page.getByRole('tab', { name: 'Advice 1' })).toBeVisible();
  await panel.getByRole('button', { name: 'billing acks before it works' }).click();
  await expect(page.locator('.svelte-flow__node.selected')).toHaveAccessibleName('Consumer billing');

  await panel.getByRole('button', { name: 'Show me' }).click();
  await expect(item(page, 'Producer', 'show-me-sender')).toBeVisible();
  await expect(page.getByRole('tab', { name: 'Ledger 3 lost' })).toBeVisible();
  await expect(page).not.toHaveTitle(/^• /);
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => readJson(file).positions).toBeDefined();
  expect(readJson(file).clients.map(({ name }) => name)).toEqual(['p', 'billing']);

  await panel.getByRole('button', { name: 'Ack after the work' }).click();
  await expect(item(page, 'Producer', 'show-me-sender')).toBeHidden();
  await expect(panel).toContainText('Nothing to find');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(panel).toContainText('billing acks before it works');
  await expect(page).not.toHaveTitle(/^• /);
});

test('a stress test can be cancelled, names the cause, and opens just before the loss', async ({ launch }) => {
  const { page, panel } = await open(launch, /^Stress/);
  await panel.getByLabel('Runs').selectOption('10000');
  await panel.getByRole('button', { name: 'Stress this lab' }).click();
  await expect(panel.getByRole('progressbar')).toHaveAccessibleName(/Run [1-9]\d* of 10000/);
  await panel.getByRole('button', { name: 'Cancel' }).click();

  await panel.getByLabel('Runs').selectOption('20');
  await panel.getByLabel('Nodes').selectOption('3');
  await panel.getByRole('button', { name: 'Stress this lab' }).click();
  const verdict = panel.getByRole('heading', { name: /of 20 runs lost messages: billing acks before it works/ });
  await verdict.getByRole('button', { name: 'Open on the timeline' }).click();
  await expect(page.getByText('just before it goes wrong')).toBeVisible();
  await expect(panel.getByLabel('Nodes')).toHaveValue('3');
  await expect(page.getByRole('tab', { name: 'Ledger', exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('tab', { name: /^Ledger \d+ lost/ })).toBeVisible();

  await page.getByRole('button', { name: 'Back to my lab' }).click();
  await expect(page.getByRole('tab', { name: 'Ledger', exact: true })).toBeVisible();
  await expect(page).not.toHaveTitle(/^• /);
});
