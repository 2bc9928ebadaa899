import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { built } from './places';

const SELF = ["'self'"];
const NONE = ["'none'"];

const contentSecurityPolicy = {
  defaultSrc: SELF,
  // The canvas and the panes are placed through style attributes.
  styleSrc: [...SELF, "'unsafe-inline'"],
  imgSrc: [...SELF, 'data:'],
  objectSrc: NONE,
  baseUri: NONE,
  formAction: NONE,
  frameSrc: NONE,
  frameAncestors: NONE,
};

/** The renderer's files, as both hosts serve them. */
export function pages(): Hono {
  const app = new Hono();
  // `Origin-Agent-Cluster` on a scheme of our own crashes Electron.
  app.use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false, originAgentCluster: false }));
  app.get('*', serveStatic({ root: built('renderer') }));
  return app;
}
