import { expect } from '@playwright/test';
import { markupLab } from '../../monkey/markup-lab';
import { jsonFile } from '../filing';
import type { Visit } from './visit';

const DRAWER = 'section:has(> .tabs)';

/** The lab, paused with messages waiting. */
async function openBusyLab(visit: Visit) {
  const page = await visit.launch(jsonFile('shop.warren.json', markupLab(visit.name)));
  await visit.press('timeline.play');
  await expect.poll(() => page.locator('.tray > button').count()).toBeGreaterThan(2);
  await visit.press('timeline.pause');
  return page;
}

export async function inspectors(visit: Visit) {
  const page = await openBusyLab(visit);
  await visit.show('the lab');
  for (let count = 0; count < 5; count++) await page.keyboard.press('=');
  await visit.show('the canvas, close up', '.svelte-flow');
  await visit.showInspector('the lab');
  await page.locator('.inspector aside [data-term]').first().hover();
  await visit.show('a term', '[role=tooltip]');

  for (const [index, item] of (await page.locator('.svelte-flow__node').all()).entries()) {
    await item.press('Enter');
    await visit.showInspector(`item ${index}`);
  }
  for (const kind of ['binding', 'consume']) {
    await page.locator(`.svelte-flow__edge[data-key^="${kind}/"]`).first().press('Enter');
    await visit.showInspector(kind);
  }
  await page.locator('.tray > button').first().press('Enter');
  await visit.showInspector('a message');
  await visit.command('select.all');
  await visit.showInspector('several items');
  for (const id of ['policy.edit', 'operator-policy.add', 'user.add']) {
    await visit.command(id);
    await visit.showInspector(id);
  }
  await visit.command('select.none');
  await page.locator('.inspector aside').getByRole('button', { name: 'rabbit@node1', exact: true }).click();
  await visit.showInspector('a node');

  await page.locator('.svelte-flow__node[data-key^="queue/"]').first().press('Enter');
  await visit.showInspector('a queue');
  await page
    .locator('.inspector aside')
    .getByRole('button', { name: visit.t('code.same.enlarge') })
    .click();
  await visit.showLayer('the same in code');
}

export async function drawerAndViews(visit: Visit) {
  const page = await openBusyLab(visit);
  const { t } = visit;
  const tab = (key) => page.getByRole('tab', { name: t(key) }).click();
  for (const [index, each] of (await page.getByRole('tab').all()).entries()) {
    await each.click();
    await visit.show(`tab ${index}`, DRAWER);
  }
  await page.getByLabel(t('terminal.input'), { exact: true }).fill('rabbitmqctl list_vhosts');
  await page.keyboard.press('Enter');
  await page.getByLabel(t('terminal.input'), { exact: true }).fill('rabbitmqctl list_');
  await page.keyboard.press('Tab');
  await visit.show('the console, with output and choices', DRAWER, page.getByLabel(t('terminal.choices')));

  await tab('stress.title');
  await page.getByRole('tabpanel').getByLabel(t('stress.seeds')).selectOption('20');
  await visit.press('stress.start');
  const toFailure = page.getByRole('button', { name: t('stress.open') }).first();
  await visit.show('the results of a stress run', DRAWER, toFailure);
  await toFailure.click();
  await visit.show('an excursion', 'html', page.getByRole('button', { name: t('advice.excursion.leave') }));
  await visit.press('advice.excursion.leave');

  await tab('drawer.events.title');
  await visit.command('view.minimap');
  await visit.command('run.back');
  await visit.show('the past, with the minimap', 'main', page.getByRole('img', { name: t('canvas.action.minimap') }));
  await visit.command('run.present');
  await page.locator('.svelte-flow__node[data-key^="queue/"]').first().press('Enter');
  await visit.command('view.focus');
  await visit.command('view.filter');
  await page.keyboard.insertText('2');
  await visit.command('view.drawer');
  await visit.show(
    'focus and filter, with the drawer closed',
    'main',
    page.getByLabel(t('canvas.lens.filter'), { exact: true }).first(),
  );
  await visit.command('view.showAll');
  await visit.command('view.cluster');
  await visit.show('the cluster', 'main');
  await page.getByLabel(t('cluster.action.more', { name: 'rabbit@node1' })).click();
  await visit.showLayer('the menu of a node', 'menu');
  await visit.command('fault.kill.rabbit@node1');
  await visit.command('view.legend');
  await visit.showLayer('the legend of the cluster');
  await visit.show('the cluster, with a node down');
  await visit.command('view.topology');

  await visit.command('run.vary');
  await visit.show('change one thing', '[role=dialog]');
  await page.getByRole('dialog').locator('.primary').click();
  await visit.show('a comparison', 'html', page.locator('.stage table'));
}

export async function menusAndDialogs(visit: Visit) {
  const page = await openBusyLab(visit);
  for (const [index, button] of (await page.locator('[aria-haspopup=menu]').all()).entries()) {
    await button.click();
    await visit.showLayer(`menu ${index}`, 'menu');
  }
  await page.keyboard.press('ControlOrMeta+K');
  await visit.showLayer('the command palette');
  const queue = page.locator('.svelte-flow__node[data-key^="queue/"] .name').first();
  await queue.click({ button: 'right' });
  await visit.showLayer('the menu of an item', 'menu');
  await visit.command('edit.rename');
  await visit.show('a name that is being typed', '.svelte-flow__node:has(input)');
  await page.keyboard.press('Escape');
  for (const id of [
    ...['edit.link', 'view.find', 'view.outline', 'view.legend', 'vhost.add', 'vhost.rename', 'broker.add'],
    ...['run.pause-when', 'cluster.cut', 'learn.reset', 'file.saveAs'],
  ]) {
    await visit.command(id);
    await visit.showLayer(id);
  }
  await visit.command('cluster.script');
  await visit.press('cluster.script.add');
  await visit.showLayer('scripted faults');

  await visit.command('file.export');
  await visit.show('export: definitions', '[role=dialog]');
  await page.getByRole('radio', { name: /Python/ }).check();
  await visit.show('export: a program', '[role=dialog]');
  await page.getByRole('radio', { name: /SVG/ }).check();
  await expect(page.getByRole('dialog').locator('img')).toBeVisible();
  await visit.showLayer('export: a picture');
}
