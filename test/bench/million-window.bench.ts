// Whether the window responds while a million messages wait in a queue.
import type { Locator, Page } from '@playwright/test';
import { item } from '../e2e/gestures';
import { labOf, producer } from '../run/labs';
import { report } from './report';
import { button, countFrames, inWindow } from './window';

const MESSAGES = 1_000_000;
const TARGET_MS = 500;
const TARGET_FPS = 55;

/** From a click until the page has drawn a frame in which what matches `selector` has other text. */
const timeClick = (target: Locator, selector: string) =>
  target.evaluate(async (element: HTMLElement, selector) => {
    const text = () => document.querySelector(selector)?.textContent;
    const [before, startedAt] = [text(), performance.now()];
    element.click();
    while (text() === before) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return Math.round(performance.now() - startedAt);
  }, selector);

async function work(page: Page) {
  const queue = item(page, 'Queue', 'q');
  await button(page, 'Play').click();
  await queue.getByText(/\b1,?0\d\d,?\d{3} ready/).waitFor({ timeout: 60_000 });
  // Until the flood has left the picture. The trickle goes on.
  await countFrames(page, 1000);
  const { fps } = await countFrames(page, 2000);
  const times = {
    'selecting the queue': await timeClick(queue.locator('.name'), 'aside[aria-label=Inspector]'),
    'opening its messages': await timeClick(page.getByRole('tab', { name: 'Messages' }), '[role=grid] [role=gridcell]'),
    pause: await timeClick(button(page, 'Pause'), '[aria-label=Playback] .primary'),
    step: await timeClick(button(page, 'Step'), '[role=timer]'),
    'step back': await timeClick(button(page, 'Back'), '[role=timer]'),
    'back to now': await timeClick(button(page, 'Now'), '[role=timer]'),
    'adding a queue': await timeClick(page.getByLabel('Add a queue'), '.status button.event'),
  };
  return { fps, times };
}

const clients = [
  producer({ name: 'flood', shape: 'count', count: MESSAGES, ratePerSecond: 100_000 }),
  producer({ name: 'trickle', shape: 'steady', ratePerSecond: 20 }),
];
const { fps, times } = await inWindow(labOf({ paceMs: 0, clients }), work);
report(`${fps.toFixed(1)} frames a second while more come in (target ${TARGET_FPS})`, fps >= TARGET_FPS);
for (const [name, ms] of Object.entries(times)) report(`${name}: ${ms} ms (target ${TARGET_MS})`, ms <= TARGET_MS);
