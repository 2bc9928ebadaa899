import { z } from 'zod';
import { parseUri } from '../broker/relays/uri';

const HOST = /^[a-z\d]([a-z\d._-]{0,251}[a-z\d])?(:\d{1,5})?$/;
/** These name the lab's own cluster. */
const OWN_HOST = /^(localhost|127\.0\.0\.1|node\d)$/;

export const hostSchema = z
  .string()
  .refine((host) => HOST.test(host), { error: 'not a host name in lower case', params: { cause: 'not-a-host' } })
  .refine((host) => !OWN_HOST.test(host), { error: 'a name of the lab’s own cluster', params: { cause: 'own-host' } })
  .refine((host) => parseUri(`amqp://${host}`, '/')?.host === host, {
    error: 'a port that tells no broker apart',
    params: { cause: 'needless-port' },
  });

/** A vhost that a separate broker serves. That broker is the one node `rabbit@HOST`. */
export const separateVhostSchema = z.strictObject({ vhost: z.string(), host: hostSchema });

export type SeparateVhost = z.infer<typeof separateVhostSchema>;

export const nodeAt = (host: string): string => `rabbit@${host}`;

export const hostOfVhost = (separate: readonly SeparateVhost[], vhost: string): string | undefined =>
  separate.find((each) => each.vhost === vhost)?.host;

/** No two vhosts of a lab share a name, so the `/` of the broker `east` goes by `/@east`. */
export const qualifiedVhost = (vhost: string, host: string): string => `${vhost}@${host}`;
