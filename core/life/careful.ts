import type { z } from 'zod';
import { type Consumer, type Producer, consumerSchema, producerSchema } from '../lab/clients';

type Fields<Schema extends z.ZodType> = Omit<z.input<Schema>, 'kind' | 'name'>;

const CAREFUL_PUBLISHING = { persistent: true, confirms: true, mandatory: true };

/** A producer that hears of every message that the broker did not take. */
export const carefulProducer = (name: string, fields: Fields<typeof producerSchema>): Producer =>
  producerSchema.parse({ kind: 'producer', name, ...CAREFUL_PUBLISHING, ...fields });

/** A consumer that acks only what it has finished. */
export const carefulConsumer = (name: string, fields: Fields<typeof consumerSchema>): Consumer =>
  consumerSchema.parse({ kind: 'consumer', name, ack: 'manual', prefetch: 3, workMs: 500, jitter: 0.3, ...fields });
