import type { Page } from '@playwright/test';
import { liveVhosts, queueContents } from '../../../core/control/live';
import { definitionOf } from '../../../core/edits/adopt';
import { bindingKey, exchangeKey, queueKey } from '../../../core/lab/keys';
import type { World } from '../../../core/world';

/** What the canvas shows as being there, a line for each. Ghosts and what belongs to another vhost are left out. */
const readCanvas = (page: Page) =>
  page.evaluate(() => {
    const drawn = document.querySelectorAll<HTMLElement>('.svelte-flow__node, .svelte-flow__edge');
    const lines = [...drawn].flatMap((element) => {
      const { key } = element.dataset;
      if (!/^(queue|exchange|binding)\//.test(key) || element.querySelector('.ghost')) return [];
      if (!key.startsWith('queue/')) return [key];
      const more = /^\+(\d+)$/.exec(element.querySelector('.more')?.textContent ?? '')?.[1] ?? 0;
      return [`${key} holds ${element.querySelectorAll('.tray > :not(.more)').length + Number(more)}`];
    });
    return { lines, vhostLabel: document.querySelector('button.vhost').textContent.trim() };
  });

/** The same lines, read from the broker itself and not from what it reported. */
function readBroker(world: World) {
  return liveVhosts(world).map(({ name: vhost, exchanges, queues, bindings }) => {
    const held = (name: string) => {
      const contents = queueContents(world, vhost, name, 0);
      return contents ? contents.readyCount + contents.unackedCount : 0;
    };
    // The bindings of a client's own queue are drawn as its subscriptions.
    const owned = queues.filter(({ owner }) => owner !== undefined).map(({ name }) => name);
    const isStandard = ({ name }) => name === '' || name.startsWith('amq.');
    return {
      vhost,
      /** These are drawn only when something uses them. */
      standard: exchanges.filter(isStandard).map(({ name }) => exchangeKey(vhost, name)),
      lines: [
        ...exchanges.filter((exchange) => !isStandard(exchange)).map(({ name }) => exchangeKey(vhost, name)),
        ...queues.map(({ name }) => `${queueKey(vhost, name)} holds ${held(name)}`),
        ...bindings
          .filter(({ destination }) => !owned.includes(destination))
          .map((binding) => bindingKey(definitionOf(vhost, binding))),
      ],
    };
  });
}

/** Where the canvas and the broker differ. The run must be paused in the present, with the topology in sight. */
export async function disagreements(page: Page, world: World) {
  const { lines, vhostLabel } = await readCanvas(page);
  const vhosts = readBroker(world);
  const had = vhosts.flatMap((each) => [...each.lines, ...each.standard]);
  const shown = vhosts.find(({ vhost }) => vhost.trim() === vhostLabel)?.lines ?? [];
  return [
    ...lines.filter((line) => !had.includes(line)).map((line) => `only on the canvas: ${line}`),
    ...shown.filter((line) => !lines.includes(line)).map((line) => `only in the broker: ${line}`),
  ];
}
