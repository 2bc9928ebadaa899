import { z } from 'zod';
import { MAX_DURATION_MS, draftSchema } from '../../lab/clients';
import { changeSchema, oneOrMany } from './change';
import { selectorSchema } from './checks';

const MAX_PUBLISH_COUNT = 5000;

const durationMs = z.number().min(0).max(MAX_DURATION_MS);

const publishSchema = draftSchema.extend({
  publish: z.string(),
  /** One message for each key, `count` times over. */
  key: oneOrMany(draftSchema.shape.key.unwrap()).optional(),
  count: z.int().min(1).max(MAX_PUBLISH_COUNT).default(1),
  everyMs: durationMs.default(0),
});

const untilSchema = z.strictObject({ until: selectorSchema, times: z.int().min(1).default(1) });

const actionSchema = z.union([
  publishSchema,
  untilSchema,
  z.strictObject({ wait: durationMs }),
  z.strictObject({ change: changeSchema }),
  z.strictObject({ client: z.string(), do: z.enum(['start', 'stop', 'crash', 'pause', 'resume']) }),
  z.strictObject({ node: z.string(), do: z.enum(['start', 'stop', 'kill']) }),
  z.strictObject({ purge: z.string(), vhost: z.string().default('/') }),
]);

export const scriptSchema = z.array(actionSchema).min(1);

export type Publish = z.infer<typeof publishSchema>;
export type Until = z.infer<typeof untilSchema>;
export type Action = z.infer<typeof actionSchema>;
