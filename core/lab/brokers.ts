import { z } from 'zod';

/** These name the lab's own cluster. */
const OWN_HOST = /^(localhost|127\.0\.0\.1|node\d)$/;

export const hostSchema = z
  .string()
  .regex(/^[a-z\d]([a-z\d._-]{0,251}[a-z\d])?$/, { error: 'not a host name in lower case' })
  .refine((host) => !OWN_HOST.test(host), { error: 'a name of the lab’s own cluster' });

/** A vhost that a separate broker serves. That broker is the one node `rabbit@HOST`. */
export const separateVhostSchema = z.strictObject({ vhost: z.string(), host: hostSchema });

export type SeparateVhost = z.infer<typeof separateVhostSchema>;

export const nodeAt = (host: string): string => `rabbit@${host}`;

export const hostOfVhost = (separate: readonly SeparateVhost[], vhost: string): string | undefined =>
  separate.find((each) => each.vhost === vhost)?.host;
