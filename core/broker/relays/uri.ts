/** Where a URI points. It only ever names a simulated broker. */
export interface Place {
  /** Without its user and password. */
  readonly uri: string;
  /** Empty for the broker that the shovel or link itself is on. */
  readonly host: string;
  readonly vhost: string;
}

const AMQP_URI = /^(amqps?:\/\/)(?:[^/?]*@)?(\[[^\]]*\]|[^:/?]*)(:\d*)?(?:\/([^/?]*))?(?:\?.*)?$/is;
const LOOPBACK = new Set(['localhost', '127.0.0.1', '[::1]']);
const AMQP_PORTS = new Set(['', ':', ':5672', ':5671']);

export function parseUri(uri: string, defaultVhost: string): Place | undefined {
  const [, scheme, name = '', port = '', path = ''] = AMQP_URI.exec(uri) ?? [];
  if (scheme === undefined) return undefined;
  const host = name.toLowerCase();
  try {
    return {
      uri: `${scheme}${name}${port}${path && `/${path}`}`,
      // Another port of the same machine is another broker.
      host: !LOOPBACK.has(host) ? host : AMQP_PORTS.has(port) ? '' : host + port,
      vhost: decodeURIComponent(path) || defaultVhost,
    };
  } catch {
    return undefined;
  }
}

/** A setting may hold one URI or a list of them. */
export const placesIn = (uris: unknown, defaultVhost: string): Place[] =>
  [uris].flat().flatMap((uri) => (typeof uri === 'string' && parseUri(uri, defaultVhost)) || []);

/** A URI with no host is for a direct connection, inside the broker. To RabbitMQ, a slash alone names the empty vhost. */
export function directVhostOf(uri: string): string | undefined {
  const [, , host, , path] = AMQP_URI.exec(uri) ?? [];
  if (host !== '') return undefined;
  return path === '' ? '' : parseUri(uri, '/')?.vhost;
}

/** The same URI, with its user, password and options, for another vhost. */
export const withVhost = (uri: string, vhost: string): string =>
  uri.replace(/^(\w+:\/\/[^/?]*)[^?]*/, (_, start: string) => `${start}/${encodeURIComponent(vhost.toWellFormed())}`);

/** The same URI for another broker. */
export const withHost = (uri: string, host: string): string =>
  uri.replace(/^(\w+:\/\/)([^/?]*@)?[^/?]*/, (_, scheme: string, user: string | undefined) =>
    host === '' ? scheme : `${scheme}${user ?? ''}${host}`,
  );
