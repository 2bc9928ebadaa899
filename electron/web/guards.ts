import { timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';

/** With any port, because a tunnel may forward another to ours. */
const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** A site that points its own name at this machine still sends that name as `Host`. */
export const requireLocalHost: MiddlewareHandler = async (context, next) =>
  LOCAL_HOST.test(context.req.header('host') ?? '') ? next() : context.text('Unknown host', 403);

/** Admits only Warren's own page, opened from the address that this launch printed. */
export function requireOwnPage(token: string): MiddlewareHandler {
  const expected = Buffer.from(token);
  return async (context, next) => {
    const given = Buffer.from(context.req.query('token') ?? '');
    const hasToken = given.length === expected.length && timingSafeEqual(given, expected);
    const isOwnOrigin = context.req.header('origin') === `http://${context.req.header('host') ?? ''}`;
    return hasToken && isOwnOrigin ? next() : context.text('Forbidden', 403);
  };
}
