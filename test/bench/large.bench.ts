// Opening 1,000 queues and 2,000 bindings in the window, and moving about in them.
import { chromium } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { canvas } from '../e2e/gestures';
import { chromiumPath, startWeb } from '../e2e/programs';
import { LARGE } from '../present/large-definitions';
import { report } from './report';

const QUEUES = 1000;
const TARGET_MS = 5000;
const TARGET_FPS = 30;
/** After the whole picture: where every name first shows, where every face does, and close up. */
const ZOOMS = [0.15, 0.52, 1.2];
const PAN_MS = 700;
const ZOOM_MS = 1400;

/** Runs in the page. Drags the ground round a circle, or turns the wheel to `zoom` and back, a step in each frame. */
async function framesPerSecond(pane: Element, { forMs, zoom }: { forMs: number; zoom?: number }) {
  const { x, y, width, height } = pane.getBoundingClientRect();
  const at = (turn) => ({
    clientX: x + width / 2 + 200 * Math.sin(turn),
    clientY: y + height / 2 + 150 * (1 - Math.cos(turn)),
    bubbles: true,
    view: window,
  });
  const zoomNow = () => new DOMMatrix(pane.querySelector<HTMLElement>('.svelte-flow__viewport').style.transform).a;
  const first = zoomNow();
  const startMs = await new Promise(requestAnimationFrame);
  let [frames, share] = [0, 0];
  if (!zoom) pane.dispatchEvent(new MouseEvent('mousedown', at(0)));
  while (share < 1) {
    share = ((await new Promise(requestAnimationFrame)) - startMs) / forMs;
    frames++;
    const wanted = first * (zoom / first) ** Math.sin(Math.PI * Math.min(share, 1));
    if (zoom) pane.dispatchEvent(new WheelEvent('wheel', { ...at(0), deltaY: -500 * Math.log2(wanted / zoomNow()) }));
    else pane.dispatchEvent(new MouseEvent('mousemove', at(2 * Math.PI * share)));
  }
  if (!zoom) pane.dispatchEvent(new MouseEvent('mouseup', at(0)));
  return (1000 * frames) / (share * forMs);
}

/** Runs in the page. It ends when the window has drawn all that it will. */
async function zoomTo(pane: Element, zoom: number) {
  const { x, y, width, height } = pane.getBoundingClientRect();
  const now = new DOMMatrix(pane.querySelector<HTMLElement>('.svelte-flow__viewport').style.transform).a;
  const middle = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
  pane.dispatchEvent(new WheelEvent('wheel', { ...middle, deltaY: -500 * Math.log2(zoom / now) }));
  for (let count; count !== pane.querySelectorAll('*').length; await new Promise((done) => setTimeout(done, 250))) {
    count = pane.querySelectorAll('*').length;
  }
}

/** Runs in the page, from its start. */
function watchTasks() {
  globalThis.longestMs = 0;
  new PerformanceObserver((list) => {
    globalThis.longestMs = Math.max(globalThis.longestMs, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
}

async function measure(page, url, shape, middle) {
  await page.addInitScript(watchTasks);
  const startMs = performance.now();
  await page.goto(url);
  await canvas(page).getByRole('button', { name: 'Bring it to life' }).waitFor({ timeout: 120_000 });
  const longestMs = await page.evaluate(() => new Promise(requestAnimationFrame).then(() => globalThis.longestMs));
  const openMs = Math.round(performance.now() - startMs);
  report(
    `${shape}: laid out in ${openMs} ms (target ${TARGET_MS} ms); the window's longest task took ${longestMs} ms`,
    openMs <= TARGET_MS,
  );

  const pane = canvas(page).locator('.svelte-flow__pane');
  const pans = [await pane.evaluate(framesPerSecond, { forMs: PAN_MS })];
  // Closer in, the view is kept among queues, as empty ground would be quick to draw.
  await page.keyboard.press('Control+F');
  await page.getByRole('combobox', { name: 'Find on the canvas' }).fill(middle);
  await page.keyboard.press('Enter');
  for (const zoom of ZOOMS) {
    await pane.evaluate(zoomTo, zoom);
    pans.push(await pane.evaluate(framesPerSecond, { forMs: PAN_MS }));
  }
  const zooming = await pane.evaluate(framesPerSecond, { forMs: ZOOM_MS, zoom: 0.06 });
  report(
    `${shape}: frames a second in a pan of the whole and at zoom ${ZOOMS.join(', ')}: ` +
      `${pans.map((fps) => fps.toFixed(0)).join(', ')}; zooming out and in: ${zooming.toFixed(0)} (target ${TARGET_FPS})`,
    Math.min(...pans, zooming) >= TARGET_FPS,
  );
}

const browser = await chromium.launch({ executablePath: chromiumPath() });
try {
  for (const [shape, definitionsOf] of Object.entries(LARGE)) {
    const home = mkdtempSync(join(tmpdir(), 'warren-large-'));
    const file = join(home, `${shape}.json`);
    const definitions = definitionsOf(QUEUES);
    writeFileSync(file, JSON.stringify(definitions));
    const server = await startWeb(home, [file]);
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en-US' });
    try {
      await measure(page, server.url, shape, definitions.queues[0.4 * QUEUES].name);
    } finally {
      await page.close();
      await server.stop();
      rmSync(home, { recursive: true });
    }
  }
} finally {
  await browser.close();
}
