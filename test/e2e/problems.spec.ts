import { writeFileSync } from 'node:fs';
import { queuesOnCanvas, smallLab } from './filing';
import { expect, test } from './fixtures';
import { press } from './gestures';

const BY_HAND = `{
  // Production, from before the upgrade.
  "rabbit_version": "4.0.0",
  "policies": [{ "vhost": "/", "name": "ha", "pattern": "^orders", "definition": { "ha-mode": "all" } }],
  "queues": [
    { "vhost": "/", "name": "orders", "arguments": { "x-max-priority": 10 } },
    { "vhost": "/", "name": "inbox", "type": "quorum", "auto_delete": true }
  ]
}`;

function byHand() {
  const path = test.info().outputPath('by-hand.json');
  writeFileSync(path, BY_HAND);
  return path;
}

test('Problems says why RabbitMQ would refuse a file, and the move to 4.2 puts it right', async ({ launch }) => {
  const page = await launch(byHand());
  await page.getByRole('tab', { name: 'Problems 3' }).click();
  const panel = page.getByRole('tabpanel');
  await expect(panel).toContainText('RabbitMQ 4.2.5 would refuse this.');
  await expect(panel.getByRole('listitem')).toContainText([
    /line 2\s+failed_to_parse_json/,
    /line 4.*not recognised policy settings/s,
    /line 7.*ignores a queue’s type/s,
  ]);
  await press(panel, 'queues[1].type');
  await expect(page.locator('.svelte-flow__node.selected')).toContainText('inbox');

  await press(panel, 'Move to 4.2 and quorum queues…');
  const dialog = page.getByRole('dialog', { name: 'Move to RabbitMQ 4.2' });
  await expect(dialog.getByRole('region', { name: 'What does not carry over' })).toContainText(
    /x-max-priority.*orders/s,
  );
  await press(dialog, 'Move to 4.2');
  await expect(panel).toContainText('RabbitMQ 4.2.5 would accept this. 1 warning');

  await page.keyboard.press('Control+z');
  await press(panel, 'The lab’s export');
  await press(panel, 'Use RabbitMQ 3.13');
  await expect(panel).toContainText('RabbitMQ 3.13.7 would accept this.');
});

test('a file is merged into the lab after a preview, in one step that can be undone', async ({ launch }) => {
  const page = await launch(smallLab());
  await press(page, 'File');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('menuitem', { name: 'Merge a file' }).click(),
  ]);
  await chooser.setFiles(byHand());

  const dialog = page.getByRole('dialog', { name: 'Merge by-hand.json into this lab' });
  await expect(dialog).toContainText('auto_delete stays false');
  await expect(dialog).toContainText('queue "orders" in "/"');
  await press(dialog, 'Take the file’s');
  await expect(dialog).toContainText('auto_delete: false → true');
  await expect(queuesOnCanvas(page)).toHaveCount(1);
  await press(dialog, 'Merge');
  await expect(queuesOnCanvas(page)).toHaveCount(2);
  await expect(page).toHaveTitle('• small.warren.json – Warren');

  await page.keyboard.press('Control+z');
  await expect(queuesOnCanvas(page)).toHaveCount(1);
});
