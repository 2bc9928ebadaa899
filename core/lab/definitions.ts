import { z } from 'zod';
import type { FieldTable } from '../amqp/table';

// RabbitMQ's definitions format. Objects are loose, so what Warren does not know comes out as it went in.

export const tableSchema = z.custom<FieldTable>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);

const declared = {
  name: z.string(),
  vhost: z.string().default('/'),
  durable: z.boolean().default(true),
  auto_delete: z.boolean().default(false),
  arguments: tableSchema.default({}),
};

export const vhostSchema = z.looseObject({
  name: z.string(),
  metadata: z.looseObject({ default_queue_type: z.string().optional() }).optional(),
});

export const exchangeSchema = z.looseObject({ ...declared, type: z.string(), internal: z.boolean().default(false) });

export const queueSchema = z.looseObject(declared);

export const bindingSchema = z.looseObject({
  source: z.string(),
  vhost: z.string().default('/'),
  destination: z.string(),
  destination_type: z.enum(['queue', 'exchange']),
  routing_key: z.string().default(''),
  arguments: tableSchema.default({}),
});

export const policySchema = z.looseObject({
  vhost: z.string().default('/'),
  name: z.string(),
  pattern: z.string(),
  'apply-to': z.string().default('all'),
  definition: tableSchema,
  priority: z.number().default(0),
});

export const definitionsSchema = z.looseObject({
  vhosts: z.array(vhostSchema).default([]),
  policies: z.array(policySchema).default([]),
  queues: z.array(queueSchema).default([]),
  exchanges: z.array(exchangeSchema).default([]),
  bindings: z.array(bindingSchema).default([]),
});

export type ExchangeDefinition = z.infer<typeof exchangeSchema>;
export type QueueDefinition = z.infer<typeof queueSchema>;
export type BindingDefinition = z.infer<typeof bindingSchema>;
export type PolicyDefinition = z.infer<typeof policySchema>;
export type Definitions = z.infer<typeof definitionsSchema>;
