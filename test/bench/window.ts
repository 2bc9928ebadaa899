import { type Page, chromium } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeLab } from '../../core';
import { canvas, laidOut } from '../e2e/gestures';
import { chromiumPath, startWeb } from '../e2e/programs';

/** Opens a lab in headless Chromium, for as long as the work takes. */
export async function inWindow<Result>(lab, work: (page: Page) => Promise<Result>) {
  const home = mkdtempSync(join(tmpdir(), 'warren-bench-'));
  const file = join(home, 'bench.warren.json');
  writeFileSync(file, writeLab(lab));
  const server = await startWeb(home, [file]);
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en-US' });
    await page.goto(server.url);
    await laidOut(page);
    return await work(page);
  } finally {
    await browser.close();
    await server.stop();
    rmSync(home, { recursive: true });
  }
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

const movingLayer = (page: Page) => canvas(page).getByRole('img', { name: /^On the move/ });

/** The frames a second over this time, and how many things the page says that it drew in a frame, on average. */
export const countFrames = (page: Page, forMs: number) =>
  movingLayer(page).evaluate(
    (layer, forMs) =>
      new Promise<{ fps: number; moving: number }>((resolve) => {
        let [frames, moving, startMs] = [0, 0, undefined];
        requestAnimationFrame(function frame(nowMs) {
          startMs ??= nowMs;
          if (nowMs - startMs >= forMs)
            return resolve({ fps: (1000 * frames) / (nowMs - startMs), moving: moving / frames });
          frames++;
          moving += Number(/\d+/.exec(layer.ariaLabel)[0]);
          requestAnimationFrame(frame);
        });
      }),
    forMs,
  );
