import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { built } from './places';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** The renderer's files, as both hosts serve them. */
export const pages = (): Hono =>
  new Hono().use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: SELF,
        // The canvas and the panes are placed through style attributes.
        styleSrc: [...SELF, "'unsafe-inline'"],
        imgSrc: [...SELF, 'data:'],
        objectSrc: NONE,
        baseUri: NONE,
        formAction: NONE,
        frameSrc: NONE,
        frameAncestors: NONE,
      },
      strictTransportSecurity: false,
    }),
    serveStatic({ root: built('renderer') }),
  );
