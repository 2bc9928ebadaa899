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
