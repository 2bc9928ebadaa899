import type { Locator, Page } from '@playwright/test';

// What a user does in the window, in English.

type Kind = 'Producer' | 'Exchange' | 'Queue' | 'Consumer' | 'Shovel' | 'Upstream' | 'Note' | 'Real client';

export const press = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true }).click();

export const inspector = (page: Page) => page.getByRole('complementary', { name: 'Inspector' });

export const canvas = (page: Page) => page.getByRole('region', { name: 'Canvas' });

export const item = (page: Page, kind: Kind, name: string) =>
  canvas(page).getByRole('group', { name: `${kind} ${name}`, exact: true });

/** `label` is the key on it, if it has one. A level edge has no height, so ask whether it is attached, not visible. */
export const edge = (page: Page, from: string, to: string, label?: string) =>
  canvas(page).getByRole('group', { name: `${from} to ${to}${label === undefined ? '' : `: ${label}`}`, exact: true });

/** Waits until everything has its place. */
export const laidOut = (page: Page) => canvas(page).and(page.locator('[aria-busy=false]')).waitFor();

/** Drags an item in from the palette, to these shares of the canvas's width and height, and gives its name. */
export async function dragIn(page: Page, kind: Exclude<Kind, 'Note'>, across: number, down: number) {
  await laidOut(page);
  const { width, height } = await canvas(page).boundingBox();
  const source = page.getByLabel(new RegExp(`^Add an? ${kind}$`, 'i'));
  await source.dragTo(canvas(page), { targetPosition: { x: width * across, y: height * down } });
  const added = canvas(page).locator('.svelte-flow__node.selected');
  return (await added.getAttribute('aria-label')).slice(kind.length + 1);
}

/** Clicks its name, which is clear of its buttons and its messages. */
export const select = (target: Locator, options?: Parameters<Locator['click']>[0]) =>
  target.locator('.name').click(options);

export async function rename(page: Page, target: Locator, name: string) {
  await select(target);
  await page.keyboard.press('F2');
  await canvas(page).getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
}

/** Drags from the dot on the right of one item, and lets go on another. */
export async function connect(page: Page, from: Locator, to: Locator) {
  await laidOut(page);
  await from.locator('.svelte-flow__handle.source').hover();
  await page.mouse.down();
  const { x, y, width, height } = await to.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 3, { steps: 4 });
  await page.mouse.up();
}

/** Types another key on the selected edge. An edge that has just been drawn is selected. */
export async function typeBindingKey(page: Page, key: string) {
  await canvas(page).locator('.label.selected').getByRole('button').click();
  await canvas(page).getByRole('textbox', { name: 'Binding key' }).fill(key);
  await page.keyboard.press('Enter');
}

/** Clicks a message that waits in a queue or is held by a consumer, and gives its number. They must be standing still. */
export async function clickMessage(within: Locator) {
  const message = within.getByRole('button', { name: /^Message \d+/ }).first();
  await message.click();
  return Number(/\d+/.exec(await message.getAttribute('aria-label'))[0]);
}

/** Looks for something that is drawn moving, as an eye would, and clicks it. The run must be paused. */
export async function clickMovingMessage(page: Page) {
  const layer = canvas(page).locator('canvas:not(.sketch)');
  const found = await layer.evaluate((element: HTMLCanvasElement) => {
    const { width, height } = element;
    const { data } = element.getContext('2d').getImageData(0, 0, width, height);
    const { left, top } = element.getBoundingClientRect();
    const pixel = data.findIndex((value, index) => index % 4 === 3 && value === 255) >> 2;
    // The first solid pixel is a corner, so aim a little further in.
    return (
      pixel >= 0 && { x: left + (pixel % width) / devicePixelRatio + 3, y: top + pixel / width / devicePixelRatio + 3 }
    );
  });
  if (!found) throw new Error('Nothing is moving on the canvas');
  await page.mouse.click(found.x, found.y);
}

/** Asks for the ports for real clients. The panel that answers stays open. */
export async function openPorts(page: Page, amqpPort: number, httpPort: number) {
  await page.getByRole('button', { name: 'Ports and addresses' }).click();
  const panel = page.getByRole('dialog', { name: 'Real clients' });
  await panel.getByLabel('AMQP port').fill(String(amqpPort));
  await panel.getByLabel('Management port').fill(String(httpPort));
  await panel.getByRole('button', { name: 'Open the ports' }).click();
  return panel;
}
