// Frames a second with thousands of messages under way.
import type { Page } from '@playwright/test';
import { canvas, clickMovingMessage } from '../e2e/gestures';
import { MESSAGE_HOPS, crowdLab } from './crowd-lab';
import { report } from './report';
import { button, countFrames, inWindow } from './window';

const TARGETS = [
  { messages: 5000, fps: 55 },
  { messages: 10_000, fps: 30 },
];
const FILLING_MS = 3000;
const MEASURED_MS = 7000;

async function clockMs(page: Page) {
  const [minutes, seconds] = (await page.getByRole('timer').textContent()).split(':').map(Number);
  return (minutes * 60 + seconds) * 1000;
}

async function watch(page: Page) {
  const startedAt = performance.now();
  await button(page, 'Play').click();
  await countFrames(page, FILLING_MS);
  const frames = await countFrames(page, MEASURED_MS);
  if (await canvas(page).getByText('this is a sample').isVisible()) throw new Error('not all of them were drawn');
  await button(page, 'Pause').click();
  await button(page, 'Play').waitFor();
  const speed = (await clockMs(page)) / (performance.now() - startedAt);
  await clickMovingMessage(page);
  await page.getByRole('heading', { name: /^Message \d+/ }).waitFor();
  return { ...frames, speed };
}

for (const target of TARGETS) {
  const { fps, moving, speed } = await inWindow(crowdLab(target.messages), watch);
  const messages = Math.round((moving * MESSAGE_HOPS) / (MESSAGE_HOPS + 1));
  report(
    `${fps.toFixed(1)} frames a second with ${messages} messages and their acks moving, at ${speed.toFixed(2)} of ` +
      `real time (target ${target.fps} with ${target.messages})`,
    fps >= target.fps && messages >= target.messages,
  );
}
