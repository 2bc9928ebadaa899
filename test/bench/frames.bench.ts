// Whether the window keeps drawing while a real client works it as hard as it can.
import { createLab } from '../../core';
import { canvas, openPorts } from '../e2e/gestures';
import { freePorts } from '../interop/rabbitmq';
import { MESSAGES, perSecond } from './flat-out';
import { report } from './report';
import { countFrames, inWindow } from './window';

/** The client, the engine and the browser share the machine. */
const TARGET_FPS = 30;

async function underRealClient(page) {
  const port = await freePorts();
  await (await openPorts(page, port, port + 1)).getByText('amqp://').first().waitFor();
  await page.keyboard.press('Escape');
  let rate;
  const flood = perSecond(`amqp://127.0.0.1:${port}`, false).then((measured) => (rate = measured));
  await canvas(page).getByText('this is a sample').waitFor();
  const seconds = [];
  do seconds.push((await countFrames(page, 1000)).fps);
  while (rate === undefined);
  await flood;
  const count = MESSAGES.toLocaleString('en');
  await canvas(page).getByText(`${count} sent · ${count} received`).waitFor();
  return { rate, fps: seconds.reduce((sum, fps) => sum + fps) / seconds.length, worstFps: Math.min(...seconds) };
}

const { fps, worstFps, rate } = await inWindow(createLab({ paceMs: 0 }), underRealClient);
report(
  `${fps.toFixed(1)} frames a second, and ${worstFps.toFixed(1)} in the worst second, while a real client ` +
    `sends and acks ${rate} messages a second (target ${TARGET_FPS})`,
  fps >= TARGET_FPS,
);
