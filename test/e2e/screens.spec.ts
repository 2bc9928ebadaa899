import axe from 'axe-core';
import { MARKUP } from '../monkey/dice';
import { expect, test } from './fixtures';
import { TOURS } from './screens/tours';
import { type Look, createVisit } from './screens/visit';

/** Between them: both themes, both languages, the smallest window, and markup in every name. */
const PASSES = [
  { language: 'en', colorScheme: 'light', name: 'orders', viewport: { width: 1440, height: 900 } },
  { language: 'zh-CN', colorScheme: 'dark', name: MARKUP, viewport: { width: 1024, height: 640 } },
] as const;

const SMALL_WINDOWS = { small: { width: 1024, height: 640 }, zoomed: { width: 640, height: 360 } };

/** Runs inside the page. */
async function findFaults(within: string) {
  const { violations } = await window.axe.run(within, { resultTypes: ['violations'] });
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  if (document.querySelector('img[src=x]')) found.push('text became markup');
  if (document.documentElement.scrollWidth > innerWidth) found.push('the page is wider than the window');
  for (const layer of document.querySelectorAll('[role=dialog], [role=menu], [role=tooltip]')) {
    const { left, top, right, bottom } = layer.getBoundingClientRect();
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0) found.push(`a ${layer.role} sticks out`);
  }
  return found;
}

const audit: Look = async (page, screen, within) => {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  expect.soft(await page.evaluate(findFaults, within), screen).toEqual([]);
};

/** For a person to look at: `SCREENSHOTS=FOLDER` adds this to the audit. */
const photograph: Look = async (page, screen, within) => {
  await audit(page, screen, within);
  const usual = page.viewportSize();
  const language = await page.locator('html').getAttribute('lang');
  for (const [size, viewport] of Object.entries(SMALL_WINDOWS)) {
    await page.setViewportSize(viewport);
    await page.evaluate((part) => document.querySelector(part)?.scrollIntoView({ block: 'nearest' }), within);
    await page.screenshot({
      path: `${process.env.SCREENSHOTS}/${language}/${size}/${screen.replace(/\W+/g, '-')}.png`,
    });
  }
  await page.setViewportSize(usual);
};

for (const { language, colorScheme, name, viewport } of PASSES) {
  test.describe(`${language}, ${colorScheme}`, () => {
    test.use({
      actionTimeout: 30_000,
      locale: language,
      colorScheme,
      viewport,
      contextOptions: { reducedMotion: 'reduce' },
    });

    for (const [subject, tour] of Object.entries(TOURS)) {
      test(`axe finds nothing, and text stays text, in ${subject}`, async ({ launch, servers }) => {
        test.slow();
        await tour(createVisit({ launch, servers }, language, name, process.env.SCREENSHOTS ? photograph : audit));
      });
    }
  });
}
