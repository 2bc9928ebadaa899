// `warren serve`, through real sockets.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect as connectSocket, createServer } from 'node:net';
import { connect } from 'amqplib';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAX_CONNECTIONS } from '../../core';
import { SHOP, warren } from '../cli/warren';
import { WARREN, startServe } from '../e2e/programs';
import { HEADER, framesIn, method, open, startOk, tuneOk } from '../gateway/bytes';

const PATIENCE = { timeout: 60_000, interval: 50 };

async function ownServer(args = []) {
  const server = await startServe(args);
  onTestFinished(() => server.stop());
  return server;
}

async function client(url) {
  const connection = await connect(url);
  connection.on('error', () => {});
  return { connection, channel: await connection.createConfirmChannel() };
}

function bareSocket(url, ...parts) {
  const socket = connectSocket(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
  const chunks = [];
  socket.on('data', (chunk) => chunks.push(chunk)).write(Buffer.concat(parts));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  return { socket, closed, kinds: () => framesIn(Buffer.concat(chunks)).map(({ is }) => is) };
}

const opening = (tuning = {}) => [HEADER, startOk(), tuneOk(tuning), open(), method(1, 'channel.open')];

describe('with one server', () => {
  let server;
  beforeAll(async () => void (server = await startServe()));
  afterAll(() => server.stop());

  test.concurrent('a stalled handshake is hung up on', async () => {
    const [silent, halfway] = [bareSocket(server.amqpUrl), bareSocket(server.amqpUrl, HEADER)];
    await Promise.all([silent.closed, halfway.closed]);
    expect([silent.kinds(), halfway.kinds()]).toEqual([[], ['connection.start']]);
  });

  test.concurrent('it sends heartbeats, and hangs up on a client that sends none', async () => {
    const { connection, channel } = await client(`${server.amqpUrl}?heartbeat=2`);
    const silent = bareSocket(server.amqpUrl, ...opening({ heartbeat: 3 }));
    await silent.closed;
    expect(silent.kinds().slice(-2)).toEqual(['heartbeat', 'heartbeat']);
    await expect(channel.checkExchange('amq.direct')).resolves.toBeDefined();
    await connection.close();
  });

  test.concurrent('a client that never reads leaves the messages in the queue, for the others', async () => {
    const { connection, channel } = await client(server.amqpUrl);
    await channel.assertQueue('unread');
    const deaf = bareSocket(server.amqpUrl, ...opening(), method(1, 'basic.consume', { queue: 'unread', noAck: true }));
    await vi.waitFor(() => expect(deaf.kinds()).toContain('basic.consume-ok'), PATIENCE);
    deaf.socket.pause();
    for (let count = 0; count < 100; count++) channel.sendToQueue('unread', Buffer.alloc(1e6));
    await channel.waitForConfirms();
    const { messageCount } = await channel.checkQueue('unread');
    expect(messageCount).toBeGreaterThan(50);
    let received = 0;
    await channel.consume('unread', () => received++, { noAck: true });
    await vi.waitFor(() => expect(received).toBe(messageCount), PATIENCE);
    deaf.socket.destroy();
    await connection.close();
  });
});

test('a flood of connections meets the limit, and those before it carry on', async () => {
  const { amqpUrl } = await ownServer();
  const { channel } = await client(amqpUrl);
  const flood = [];
  while (flood.length < MAX_CONNECTIONS - 1) {
    flood.push(bareSocket(amqpUrl, ...opening()));
    await once(flood.at(-1).socket, 'data');
  }
  await expect(connect(amqpUrl)).rejects.toThrow();
  await expect(channel.checkExchange('amq.direct')).resolves.toBeDefined();
  for (const { socket } of flood) socket.destroy();
  await vi.waitFor(() => client(amqpUrl), PATIENCE);
});

test('a flood of publishes raises the memory alarm, until the backlog goes', async () => {
  const { amqpUrl } = await ownServer();
  const [flooder, other] = [await client(amqpUrl), await client(amqpUrl)];
  await other.channel.assertQueue('flooded');
  const reasons = [];
  const blocked = once(flooder.connection, 'blocked').then(([reason]) => reasons.push(reason));
  for (const body = Buffer.alloc(10e6); reasons.length === 0;) {
    await Promise.race([blocked, new Promise((resolve) => flooder.channel.sendToQueue('flooded', body, {}, resolve))]);
  }
  expect(reasons).toEqual(['low on memory']);
  const unblocked = once(flooder.connection, 'unblocked');
  expect((await other.channel.purgeQueue('flooded')).messageCount).toBeLessThanOrEqual(40);
  await unblocked;
  await flooder.channel.waitForConfirms();
});

test('one burst into a wide fanout stops near the watermark', async () => {
  const { amqpUrl } = await ownServer();
  const [flooder, other] = [await client(amqpUrl), await client(amqpUrl)];
  for (let n = 0; n < 2000; n++) {
    await other.channel.assertQueue(`q${n}`);
    await other.channel.bindQueue(`q${n}`, 'amq.fanout', '');
  }
  const blocked = once(flooder.connection, 'blocked');
  for (let n = 0; n < 1000; n++) flooder.channel.publish('amq.fanout', '', Buffer.alloc(0));
  await blocked;
  const copies = 2000 * (await other.channel.checkQueue('q0')).messageCount;
  expect(copies).toBeGreaterThan(500_000);
  expect(copies).toBeLessThanOrEqual(550_000);
});

test('each node has a port, which is shut while the node is stopped', async () => {
  const { amqpUrls, httpUrl } = await ownServer(['--nodes', '3']);
  const ctl = (command) => warren('ctl', '--http-port', new URL(httpUrl).port, '-n', 'rabbit@node2', command);
  const [first, second] = [await client(amqpUrls[0]), await client(amqpUrls[1])];
  const closed = new Promise((resolve) => second.connection.on('close', resolve));
  await second.channel.assertQueue('orders', { arguments: { 'x-queue-type': 'quorum' } });
  second.channel.sendToQueue('orders', Buffer.from('kept'));
  await second.channel.waitForConfirms();
  ctl('stop_app');
  expect(await closed).toMatchObject({ code: 320 });
  await expect(connect(amqpUrls[1])).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  expect(String((await first.channel.get('orders')).content)).toBe('kept');
  ctl('start_app');
  await expect(client(amqpUrls[1])).resolves.toBeDefined();
});

test.each(['SIGINT', 'SIGTERM'])('it serves a file, and on %s tells its clients and ends', async (signal) => {
  const server = await startServe([SHOP]);
  const { connection, channel } = await client(`${server.amqpUrl}/shop`);
  await expect(channel.checkExchange('orders')).resolves.toBeDefined();
  const closed = new Promise((resolve) => connection.on('close', resolve));
  expect(await server.stop(signal)).toBe(0);
  expect(await closed).toMatchObject({ code: 320 });
});

test.each(['amqp', 'http'])('it says so if the %s port is taken', async (taken) => {
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => squatter.close());
  await once(squatter, 'listening');
  const { port } = squatter.address();
  expect(warren('serve', '--amqp-port', '0', '--http-port', '0', `--${taken}-port`, String(port))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(`port ${port}: another program is using it. Choose another with --${taken}-port.`),
  });
});

test('a fault in a tick ends it with a word of what happened', () => {
  const faultyTicks = `const start = setInterval;
    globalThis.setInterval = (tick, ms) => start(ms > 10 ? tick : () => { throw new Error('no such queue'); }, ms);`;
  const preload = `--import=data:text/javascript,${encodeURIComponent(faultyTicks)}`;
  const args = [preload, WARREN, 'serve', '--amqp-port', '0', '--http-port', '0'];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8', timeout: PATIENCE.timeout })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: the broker has stopped.*: no such queue\nThis is a fault in Warren/),
  });
});
