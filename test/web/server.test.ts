import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { ensureBuilt } from '../../electron/launcher/build.js';
import { startWeb } from '../e2e/programs';

let url;

beforeAll(async () => {
  await ensureBuilt('cli', 'renderer');
  const home = mkdtempSync(join(tmpdir(), 'warren-'));
  const server = await startWeb(home);
  url = new URL(server.url);
  return () => server.stop().then(() => rmSync(home, { recursive: true }));
}, 120_000);

async function request(path, headers = {}) {
  const [response] = await once(get({ hostname: url.hostname, port: url.port, path, headers }), 'response');
  return response.resume();
}

const connect = (line, { search = url.search, ...options } = {}) =>
  new WebSocket(`ws://${url.host}/lines/${line}${search}`, { origin: url.origin, ...options });

test('the page comes from loopback, with a strict policy and no CORS', async () => {
  const { statusCode, headers } = await request('/', { origin: 'https://site.example' });
  expect([url.hostname, statusCode]).toEqual(['127.0.0.1', 200]);
  expect(headers['content-security-policy']).toContain("default-src 'self'");
  expect(Object.keys(headers).filter((name) => name.startsWith('access-control'))).toEqual([]);
});

test('another Host is refused, and so is a path outside the app', async () => {
  expect((await request('/', { host: `site.example:${url.port}` })).statusCode).toBe(403);
  expect((await request('/..%2f..%2fpackage.json')).statusCode).toBe(404);
});

test.each([
  ['no token', { search: '' }],
  ['a wrong token', { search: `?token=${'0'.repeat(32)}` }],
  ['another origin', { origin: 'https://site.example' }],
  ['no origin', { origin: undefined }],
])('a WebSocket with %s is refused', async (_, options) => {
  for (const line of ['host', 'engine']) await expect(once(connect(line, options), 'open')).rejects.toThrow('403');
});

test('the engine passes over a wrong command and takes the next', async () => {
  const socket = connect('engine');
  await once(socket, 'message');
  for (const json of ['{', '{"type":"speed","speed":3}', '{"type":"speed","speed":2}']) socket.send(json);
  const [update] = await once(socket, 'message');
  socket.close();
  expect(JSON.parse(update).playback.speed).toBe(2);
}, 30_000);

test('the server outlives a connection that sends a broken frame', async () => {
  const socket = connect('host');
  await once(socket, 'open');
  socket.send(Buffer.from([0xff]), { binary: false });
  await once(socket, 'close');
  expect((await request('/')).statusCode).toBe(200);
});
