import { binding, exchange, queue } from '../run/labs';
import { jsonFile } from './filing';
import { expect, test } from './fixtures';
import { inspector, item, laidOut, press, select } from './gestures';

const NAMES = ['a', 'b'];
const LAB = {
  format: 'warren-lab',
  version: 2,
  nodes: [{ name: 'rabbit@node1' }, { name: 'rabbit@node2' }],
  definitions: {
    exchanges: [exchange('shards', 'x-consistent-hash', { arguments: { 'hash-property': 'message_id' } })],
    queues: NAMES.map((name) => queue(name, { 'x-queue-type': 'quorum' })),
    bindings: NAMES.map((name) => binding('shards', name, '1')),
  },
};

test('an engineer tries a hashed property, and is told what an edit costs on a real broker', async ({ launch }) => {
  const page = await launch(jsonFile('shards.warren.json', LAB));
  await laidOut(page);

  await select(item(page, 'Exchange', 'shards'));
  await inspector(page).getByText('Try a key').click();
  await inspector(page).getByRole('textbox', { name: 'Message id' }).fill('order-17');
  await page.keyboard.press('Enter');
  await expect(inspector(page).locator('.visit')).toContainText('order-17');

  await page.getByRole('tab', { name: /^Advice/ }).click();
  await press(page.getByRole('region', { name: 'An unbounded queue' }), 'Fix all 2');
  await expect(page.getByText('“a” and the others of this edit were deleted')).toBeVisible();

  await press(page, 'Export');
  const note = page.getByRole('dialog').getByRole('note');
  await note.getByText('It leaves these unchanged').click();
  await expect(note.getByText('x-max-length stays (not set), and does not become 1000')).toHaveCount(2);
  await page.keyboard.press('Escape');

  const dialog = page.getByRole('dialog', { name: 'Remove half of a queue’s members?' });
  await press(inspector(page), 'Close');
  await press(inspector(page), 'rabbit@node1');
  await press(inspector(page), 'Delete');
  await expect(dialog).toContainText('would lose');
  await press(dialog, 'Cancel');
  await press(inspector(page), 'Delete');
  await press(dialog, 'Remove all the same');
  await expect(inspector(page).getByRole('button', { name: 'rabbit@node1', exact: true })).toHaveCount(0);
});
