import type { Locator, Page } from '@playwright/test';

const GLIDE_MS = 600;
const DWELL_MS = 200;
const ARROW = `<svg width="22" height="26" viewBox="-1 -1 14 18">
  <path d="M0 0v14l3.6-3.4 2.4 5.4 2.3-1-2.4-5.3H11z" fill="#222" stroke="#fff" stroke-linejoin="round"/></svg>`;

/** The mouse at a person's pace. A headless browser draws neither its pointer nor what it drags, so this does. */
export async function showHand(page: Page, at: { x: number; y: number }) {
  await page.evaluate((arrow) => {
    const pointer = document.body.appendChild(document.createElement('div'));
    pointer.style.cssText = 'position: fixed; top: 0; left: 0; z-index: 9999; pointer-events: none';
    pointer.innerHTML = arrow;
    const load = pointer.appendChild(document.createElement('span'));
    load.style.cssText = 'background: #fff; box-shadow: 0 0 0 5px #fff, 0 2px 8px 5px #0004; border-radius: 2px';
    load.hidden = true;
    const follow = ({ x, y }: MouseEvent) => (pointer.style.transform = `translate(${x}px, ${y}px)`);
    addEventListener('pointermove', follow, true);
    addEventListener('dragover', follow, true);
    addEventListener(
      'dragstart',
      ({ target }) => Object.assign(load, { hidden: false, textContent: (target as Element).textContent }),
      true,
    );
    addEventListener('dragend', () => (load.hidden = true), true);
  }, ARROW);
  await page.mouse.move(at.x, at.y);

  /** To a point below its middle, so that the arrow leaves a label readable. */
  async function glideTo(target: Locator) {
    const { x, y, width, height } = await target.boundingBox();
    const [from, startMs] = [at, Date.now()];
    for (let share = 0; share < 1;) {
      await page.waitForTimeout(10);
      share = Math.min(1, (Date.now() - startMs) / GLIDE_MS);
      const eased = share * share * (3 - 2 * share);
      at = { x: from.x + (x + width / 2 - from.x) * eased, y: from.y + (y + height * 0.75 - from.y) * eased };
      await page.mouse.move(at.x, at.y);
    }
    await page.waitForTimeout(DWELL_MS);
  }

  return {
    async click(target: Locator) {
      await glideTo(target);
      await page.mouse.click(at.x, at.y);
    },
    async drag(source: Locator, target: Locator) {
      await glideTo(source);
      await page.mouse.down();
      await glideTo(target);
      await page.mouse.up();
    },
    /** Clicks where it is. */
    clickAgain: () => page.mouse.click(at.x, at.y),
  };
}
