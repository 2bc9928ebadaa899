import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { serve, upgradeWebSocket } from '@hono/node-server';
import { Hono, type MiddlewareHandler } from 'hono';
import { WebSocketServer } from 'ws';
import { pages } from '../host/pages';
import { dataFolder } from '../host/places';
import { Store } from '../host/store';
import { engineSocket } from './engine-socket';
import { z } from 'zod';

const LOOPBACK = '127.0.0.1';
const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** A site that points its own name at this machine still sends that name as `Host`. */
const requireLocalHost: MiddlewareHandler = async (context, next) =>
  LOCAL_HOST.test(context.req.header('host') ?? '') ? next() : context.text('Unknown host', 403);

function requireOwnPage(token: string): MiddlewareHandler {
  const expected = Buffer.from(token);
  return async (context, next) => {
    const given = Buffer.from(context.req.query('token') ?? '');
    const hasToken = given.length === expected.length && timingSafeEqual(given, expected);
    const isOwnOrigin = context.req.header('origin') === `http://${context.req.header('host') ?? ''}`;
    return hasToken && isOwnOrigin ? next() : context.text('Forbidden', 403);
  };
}

/** Serves the app on loopback, and gives its whole address once it answers. */
export async function serveApp(port: number): Promise<string> {
  const token = randomBytes(16).toString('hex');
  const store = new Store(dataFolder());
  const app = new Hono()
    .use(requireLocalHost)
    .use('/socket/*', requireOwnPage(token))
    .get('/socket/engine', upgradeWebSocket(engineSocket))
    .get(
      '/socket/host',
      upgradeWebSocket(() => ({
        onMessage({ data }, socket) {
          const { id, name, request } = JSON.parse(String(data));
          if (name === 'store') store.write(request.name, request.value);
          const answer =
            name === 'start'
              ? {
                  stored: {
                    settings: store.read('settings', z.unknown()),
                    progress: store.read('progress', z.unknown()),
                  },
                }
              : null;
          socket.send(JSON.stringify({ id, answer }));
        },
      })),
    )
    .route('/', pages());
  const websocket = { server: new WebSocketServer({ noServer: true }) };
  const server = serve({ fetch: app.fetch, hostname: LOOPBACK, port, websocket });
  await once(server, 'listening');
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`;
}
