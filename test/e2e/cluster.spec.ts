import { consumer, producer, queue } from '../run/labs';
import { jsonFile } from './filing';
import { expect, test } from './fixtures';
import { canvas, item, laidOut, press } from './gestures';

const PAYMENTS = {
  format: 'warren-lab',
  version: 1,
  paceMs: 30,
  nodes: [1, 2, 3].map((number) => ({ name: `rabbit@node${number}` })),
  definitions: { queues: [queue('q', { 'x-queue-type': 'quorum' })] },
  clients: [producer({ confirms: true, nodes: ['rabbit@node2'] }), consumer({ autostart: false })],
};

async function open(launch, lab) {
  const file = jsonFile('cluster.warren.json', lab);
  const page = await launch(file);
  await laidOut(page);
  await page.getByRole('button', { name: 'Cluster', exact: true }).click();
  return page;
}

const node = (page, number) => canvas(page).getByRole('group', { name: `Node rabbit@node${number}` });
const replica = (page, number) => canvas(page).getByRole('group', { name: `q on rabbit@node${number}` });

test('a quorum queue outlives its leader, and the story and the topology say so', async ({ launch }) => {
  const page = await open(launch, PAYMENTS);
  await item(page, 'Producer', 'p')
    .getByRole('button', { name: /^Publish/ })
    .click();
  const entry = replica(page, 3).getByRole('button', { name: /message 1, committed$/ });
  await expect(entry).toBeVisible();
  await expect(replica(page, 1)).toContainText('1 ready');

  await node(page, 1).getByRole('button', { name: 'Kill rabbit@node1' }).press('Enter');
  await expect(node(page, 1).getByRole('button', { name: 'Start rabbit@node1' })).toBeFocused();
  await expect(replica(page, 1)).toContainText('down');
  await expect(canvas(page).getByText('leader · term 2')).toBeVisible();
  await entry.click();
  await expect(page.getByRole('complementary', { name: 'Inspector' })).toContainText(
    /sent a copy to .*committed it.*rabbit@node1 was killed.*became the leader of q/s,
  );

  await press(page, 'Cut the network…');
  await page.getByRole('checkbox', { name: 'node2' }).check();
  await press(page.getByRole('dialog'), 'Cut');
  await expect(canvas(page).getByRole('img', { name: 'Partition' })).toBeVisible();
  await press(page, 'Topology');
  await expect(item(page, 'Queue', 'q')).toContainText('down: no majority');
  await expect(item(page, 'Queue', 'q').getByRole('img', { name: /rabbit@node1 \(down/ })).toBeVisible();
});

test('one node grows to three, a queue gains a member, and a scripted fault strikes', async ({ launch }) => {
  const page = await open(launch, { ...PAYMENTS, nodes: undefined, clients: [] });
  await press(page, 'Make it three nodes');
  await press(page, 'Play');
  await canvas(page).getByRole('button', { name: 'Add a member of q on rabbit@node3' }).press('Enter');
  await expect(replica(page, 3)).toContainText('follower');

  await node(page, 2).getByRole('button', { name: 'More for rabbit@node2' }).press('Enter');
  await page.getByRole('menuitem', { name: 'Raise a disk alarm on rabbit@node2' }).press('Enter');
  await expect(node(page, 1)).toContainText('blocks publishers');

  await press(canvas(page), 'Scripted faults…');
  const script = page.getByRole('dialog');
  await press(script, 'Add a fault');
  await script.getByRole('combobox', { name: 'Fault' }).selectOption('Freeze');
  await script.getByRole('combobox', { name: 'Target' }).selectOption('rabbit@node3');
  const time = script.getByLabel('Time in seconds');
  await time.fill('soon');
  await time.press('Enter');
  await expect(script.getByRole('alert')).toHaveText('Give a number of seconds from 0 to 86400.');
  // As a Chinese keyboard types 0.5, with its unit.
  await time.fill('０。５ s');
  await time.press('Enter');
  await press(script, 'Run from the start');
  await expect(node(page, 3)).toContainText('frozen');
});
