import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { type Language, type Translate, translator } from '../../core/present/language';
import { jsonFile, shopDefinitions } from '../e2e/filing';
import { test as base, expect } from '../e2e/fixtures';
import { ROOT } from '../e2e/programs';
import { consumer, producer, queue, toQueue } from '../run/labs';
import { film } from './film';
import { showHand } from './hand';

const test = base.extend<{ t: Translate; pathOf: (name: string, type: string) => string }>({
  t: ({ locale }, use) => use(translator(locale as Language)),
  pathOf: ({ locale }, use) =>
    use((name, type) => join(ROOT, 'docs/images', locale === 'en' ? `${name}.${type}` : `${name}.${locale}.${type}`)),
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const laidOut = (page: Page) => page.locator('[aria-busy=false] .svelte-flow__node').first().waitFor();
const untilSecond = (page: Page, second: number) =>
  page.waitForFunction(
    (second) => Number(document.querySelector('[role=timer]').textContent.split(':').at(-1)) >= second,
    second,
  );
const messagesIn = (page: Page, t: Translate, name: string) =>
  page.getByRole('group', { name: `${t('canvas.kind.queue')} ${name}`, exact: true }).getByRole('button');

test.describe(() => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test('a first minute', async ({ launch, t, pathOf }) => {
    const page = await launch();
    await button(page, t('app.mode.lab')).click();
    await button(page, t('canvas.empty.try')).waitFor();
    const hand = await showHand(page, { x: 420, y: 400 });

    await film(page, pathOf('first-minute', 'gif'), async () => {
      await page.waitForTimeout(500);
      await hand.drag(
        page.getByTitle(t('patterns.topics.about')),
        page.getByRole('region', { name: t('canvas.label') }),
      );
      await laidOut(page);
      await page.waitForTimeout(500);
      await hand.click(button(page, t('timeline.play')));
      // The fifth message matches one binding and misses the other, and is then in its queue.
      await untilSecond(page, 5);
      const message = messagesIn(page, t, 'events.europe').and(page.getByLabel(/ 5\D+user\.joined\.eu/));
      await hand.clickAgain();
      await page.waitForTimeout(200);
      await hand.click(message);
      await expect(page.getByText(t('inspector.story.why'))).toBeVisible();
      await page.waitForTimeout(1600);
      await hand.click(page.getByRole('tab', { name: t('drawer.ledger.title') }));
      await hand.click(button(page, t('timeline.play')));
      await page.waitForTimeout(2500);
    });
  });
});

test.describe(() => {
  test.use({ viewport: { width: 1600, height: 1000 } });

  test('a shop, and the story of one message', async ({ launch, t, pathOf }) => {
    const page = await launch(shopDefinitions());
    await button(page, t('canvas.life.action')).click();
    await untilSecond(page, 9);
    await button(page, t('timeline.pause')).click();
    await button(page, t('timeline.play')).waitFor();
    await messagesIn(page, t, 'orders.audit').and(page.getByLabel('order.paid')).last().dispatchEvent('click');
    await expect(page.getByText(t('inspector.story.why'))).toBeVisible();
    await page.screenshot({ path: pathOf('lab', 'png') });
  });
});

test.describe(() => {
  test.use({ colorScheme: 'dark' });

  test('a quorum queue whose leader is cut off', async ({ launch, t, pathOf }) => {
    const payer = (name: string, node: string) =>
      producer({
        name,
        nodes: [node],
        targets: toQueue('payments'),
        shape: 'steady',
        ratePerSecond: 0.7,
        confirms: true,
      });
    const page = await launch(
      jsonFile('payments.warren.json', {
        format: 'warren-lab',
        version: 2,
        nodes: [1, 2, 3].map((number) => ({ name: `rabbit@node${number}` })),
        definitions: { queues: [queue('payments', { 'x-queue-type': 'quorum' }), queue('receipts')] },
        clients: [
          payer('refunds', 'rabbit@node1'),
          payer('checkout', 'rabbit@node2'),
          consumer({ name: 'billing', nodes: ['rabbit@node3'], queues: ['payments'], prefetch: 5 }),
        ],
        faults: [{ atMs: 6000, fault: { type: 'partition', nodes: ['rabbit@node1'] } }],
      }),
    );
    await laidOut(page);
    await button(page, t('cluster.view.cluster')).click();
    await page.getByRole('tab', { name: t('drawer.ledger.title') }).click();
    await button(page, t('timeline.play')).click();
    await untilSecond(page, 14);
    await button(page, t('timeline.pause')).click();
    await button(page, t('timeline.play')).waitFor();
    await page.screenshot({ path: pathOf('cluster', 'png') });
  });
});
