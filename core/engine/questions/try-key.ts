import { z } from 'zod';
import { shownVhost } from '../../control/live';
import { type KeyTrial, tryRouting } from '../../insight/key-trial';
import { propertiesSchema, shortString } from '../../lab/clients';
import { tableSchema } from '../../lab/definitions';
import { question } from './question';

const schema = z.strictObject({
  vhost: z.string(),
  exchange: z.string(),
  key: shortString,
  headers: tableSchema.default({}),
  /** A consistent-hash exchange can route by one. */
  properties: propertiesSchema.default({}),
  /** Lists only the bindings that have this text in them. */
  search: z.string().default(''),
  /** For each exchange. */
  limit: z.int().min(1).default(20),
});

/** `null` if the broker has no such exchange. */
export const tryKey = question(schema, ({ world }, attempt): KeyTrial | null => {
  const vhost = shownVhost(world, attempt.vhost);
  return (vhost && tryRouting(vhost, attempt)) ?? null;
});
