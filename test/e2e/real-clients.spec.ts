import { once } from 'node:events';
import { createServer } from 'node:net';
import { connect } from 'amqplib';
import { freePorts } from '../interop/rabbitmq';
import { readJson, smallLab } from './filing';
import { expect, test } from './fixtures';
import { canvas, clickMessage, edge, item, laidOut, openPorts, select } from './gestures';

async function connectAs(name: string, port: number) {
  const connection = await connect(`amqp://127.0.0.1:${port}`, { clientProperties: { connection_name: name } });
  const closed = new Promise((resolve) => connection.on('error', () => undefined).on('close', resolve));
  const channel = await connection.createChannel();
  return { connection, channel: channel.on('error', () => undefined), closed };
}

test('a learner watches a program, steps through its traffic, and keeps what it declared', async ({ launch }) => {
  const port = await freePorts();
  const file = smallLab();
  const page = await launch(file);
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const playback = page.getByRole('region', { name: 'Playback' });
  await laidOut(page);
  await expect(await openPorts(page, port, port + 1)).toContainText(`amqp://guest:guest@127.0.0.1:${port}`);
  await page.keyboard.press('Escape');

  const { channel, closed } = await connectAs('worker', port);
  const bodies = [];
  await channel.assertExchange('news', 'fanout');
  await channel.bindQueue('inbox', 'news', '');
  await channel.assertQueue('', { exclusive: true });
  await channel.prefetch(2);
  await channel.consume('inbox', ({ content }) => bodies.push(content.toString('hex')));
  await expect(edge(page, 'inbox', 'worker')).toBeAttached();

  await playback.getByRole('button', { name: 'Pause', exact: true }).click();
  await expect(canvas(page)).toContainText('real clients stay connected');
  channel.publish('news', '', Buffer.of(0xff, 0));
  await expect(edge(page, 'worker', 'news')).toBeAttached();
  expect(bodies).toEqual([]);
  // One step too many would go on to the ack timeout, so the window says when to stop, and not the socket.
  const step = async () => {
    const before = await playback.innerText();
    await playback.getByRole('button', { name: 'Step', exact: true }).click();
    await expect.poll(() => playback.innerText()).not.toBe(before);
  };
  while (!/worker received/.test(await playback.innerText())) await step();
  await expect.poll(() => bodies).toEqual(['ff00']);

  await laidOut(page);
  await clickMessage(item(page, 'Queue', 'inbox'));
  await expect(inspector).toContainText('worker published it to news');
  await expect(inspector).toContainText('ff 00');

  await page.keyboard.press('ControlOrMeta+s');
  await expect
    .poll(() => readJson(file).definitions)
    .toMatchObject({ queues: [{ name: 'inbox' }], exchanges: [{ name: 'news' }], bindings: [{ source: 'news' }] });
  expect(Object.keys(readJson(file).positions)).toHaveLength(2);

  await select(item(page, 'Real client', 'worker'));
  await expect(inspector).toContainText('1 unacked · prefetch 2');
  await inspector.getByRole('button', { name: 'Close connection' }).click();
  expect(await closed).toMatchObject({ code: 320 });
  await expect(item(page, 'Queue', 'inbox')).toContainText('1 ready');
});

test('a taken port is replaced, a mistake is explained, and a new run closes its clients', async ({ launch }) => {
  const port = await freePorts();
  const squatter = createServer().listen(port, '127.0.0.1');
  await once(squatter, 'listening');
  const page = await launch(smallLab());
  const ports = page.getByRole('switch', { name: 'Real clients' });
  await expect(ports).not.toBeChecked();
  const panel = await openPorts(page, port, port + 3);
  await expect(panel).toContainText(`Port ${port} is taken`);
  squatter.close();
  await panel.getByRole('button', { name: /^Use/ }).click();
  await expect(ports).toBeChecked();
  const offered = Number(/127.0.0.1:(\d+)/.exec(await panel.innerText())[1]);
  await page.keyboard.press('Escape');

  const careless = await connectAs('careless', offered);
  await expect(careless.channel.assertQueue('inbox', { durable: false })).rejects.toThrow('406');
  await careless.connection.close();
  await expect(canvas(page).getByRole('alert')).toContainText("inequivalent arg 'durable' for queue 'inbox'");
  await expect(canvas(page).getByRole('alert')).toContainText('It exists already with other settings');

  const first = await connectAs('first', offered);
  await expect(item(page, 'Real client', 'first')).toBeVisible();
  await expect(canvas(page).getByRole('alert')).toBeHidden();
  await expect(canvas(page).getByRole('button', { name: 'The broker closed a channel of careless' })).toBeVisible();
  await page.getByRole('button', { name: 'Restart', exact: true }).click();
  expect(await first.closed).toMatchObject({ code: 320 });
  await expect(page.getByText('The ports are still open')).toBeVisible();

  const second = await connectAs('second', offered);
  await page.getByRole('button', { name: 'Learn', exact: true }).click();
  expect(await second.closed).toMatchObject({ code: 320 });
  await expect(ports).not.toBeChecked();
  await expect(connectAs('third', offered)).rejects.toThrow('ECONNREFUSED');
});

test('the picture is fitted again when a client has left with its queues', async ({ launch }) => {
  const port = await freePorts();
  const page = await launch(smallLab());
  await expect(await openPorts(page, port, port + 1)).toContainText('amqp://');
  await page.keyboard.press('Escape');
  const width = async () => (await item(page, 'Queue', 'inbox').boundingBox()).width;
  const before = await width();

  const { connection, channel } = await connectAs('hoarder', port);
  for (let n = 0; n < 24; n++) await channel.assertQueue(`own-${n}`, { exclusive: true });
  await expect(item(page, 'Queue', 'own-23')).toBeInViewport();
  const crowded = await width();
  expect(crowded).toBeLessThan(before);
  await connection.close();
  await expect.poll(width).toBeGreaterThan(crowded);
});
