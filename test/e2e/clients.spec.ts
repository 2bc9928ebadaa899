import { consumer, producer, queue } from '../run/labs';
import { jsonFile } from './filing';
import { expect, test } from './fixtures';
import { item, laidOut, select } from './gestures';

// At this pace a confirm takes longer than the outbox waits, so each message is sent twice.
const HASTY = {
  format: 'warren-lab',
  version: 1,
  paceMs: 100,
  nodes: [{ name: 'rabbit@node1' }, { name: 'rabbit@node2' }],
  definitions: { queues: [queue('q')] },
  clients: [producer({ name: 'desk', confirms: true, outbox: { resendMs: 200 } }), consumer({ name: 'till' })],
};

test('a client picks its node, and the ledger shows a duplicate until the consumer skips them', async ({ launch }) => {
  const file = jsonFile('hasty.warren.json', HASTY);
  const page = await launch(file);
  await laidOut(page);
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const ledger = page.getByRole('table', { name: 'Ledger' });
  async function publish() {
    await select(item(page, 'Producer', 'desk'));
    await inspector.getByRole('button', { name: 'Publish one message' }).click();
  }

  await page.getByRole('tab', { name: 'Ledger' }).click();
  await page.getByRole('region', { name: 'Playback' }).getByRole('button', { name: 'Play', exact: true }).click();
  await publish();
  await expect(ledger).toContainText('1 × processed again: it reached q twice');

  await select(item(page, 'Consumer', 'till'));
  await inspector.getByLabel('Skip duplicates', { exact: true }).check();
  await expect(inspector.getByRole('status').first()).toHaveText('running · node1');
  await inspector.getByRole('button', { name: 'Add a node to try' }).click();
  await inspector.getByLabel('Node', { exact: true }).selectOption('rabbit@node2');
  await expect(inspector.getByRole('status').first()).toHaveText('running · node2');

  await publish();
  await expect(ledger).toContainText('1 × till knew the message id');
  await expect(ledger).toContainText('1 × processed again');
  await ledger.getByRole('row', { name: 'duplicates skipped' }).getByRole('button', { name: 'show me' }).click();
  await expect(inspector).toContainText('desk sent message 3 again');
  await expect(inspector).toContainText('till skipped it as a duplicate');
});

test('a method sent by hand gets the answer of the broker', async ({ launch }) => {
  const file = jsonFile('hasty.warren.json', HASTY);
  const page = await launch(file);
  await laidOut(page);
  await select(item(page, 'Consumer', 'till'));
  const form = page.locator('details', { hasText: 'Send a method by hand' });
  const send = () => form.getByRole('button', { name: 'Send', exact: true }).click();

  await form.getByText('Send a method by hand').click();
  await form.getByLabel('Queue', { exact: true }).fill('q');
  await form.getByLabel('Passive').check();
  await send();
  await expect(form.getByRole('list')).toContainText('queue.declare-ok queue="q" message_count=0 consumer_count=1');

  await form.getByLabel('Method', { exact: true }).selectOption('basic.get');
  await expect(form.getByLabel('Queue', { exact: true })).toHaveValue('q');
  await form.getByLabel('Queue', { exact: true }).fill('nope');
  await send();
  await expect(form.getByRole('list')).toContainText("404 NOT_FOUND - no queue 'nope'");
});
