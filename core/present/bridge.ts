import { z } from 'zod';
import type { Command } from '../engine/commands';
import type { Update } from '../engine/views';

/** The renderer's line to an engine in another process. */
export interface EngineLine {
  send(command: Command): void;
  close(): void;
}

export interface EngineListener {
  onUpdate(update: Update): void;
  /** The engine is gone. Connecting again starts a fresh one. */
  onDeath(reason: string): void;
}

const storeNameSchema = z.enum(['settings', 'progress']);
export type StoreName = z.infer<typeof storeNameSchema>;

export const hostRequestSchemas = {
  start: z.null(),
  store: z.strictObject({ name: storeNameSchema, value: z.unknown() }),
};

export interface HostAnswers {
  start: { stored: Record<StoreName, unknown> };
  store: null;
}
