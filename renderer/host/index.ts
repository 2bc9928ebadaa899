import type { Update } from '../../core';
import type { EngineLine, EngineListener, Start, StoreName } from '../../core/present/bridge';
import { call, tell } from './calls';
import { openLine, preload } from './lines';

/** The process that the window belongs to: Electron, or the server of `warren web`. */
export interface Host {
  readonly hasNativeMenus: boolean;
  readonly start: Omit<Start, 'stored'>;
  /** As it was at the start. */
  readonly stored: Record<StoreName, unknown>;
  /** Adds to what is kept in the user's data folder. */
  store(name: StoreName, value: unknown): void;
  connectEngine(listener: EngineListener): EngineLine;
}

const { stored, ...start } = await call('start', null);

export const host: Host = {
  hasNativeMenus: preload !== undefined,
  start,
  stored,
  store(name, value) {
    tell('store', { name, value });
  },
  connectEngine(listener) {
    const line = openLine('engine', {
      onMessage: (json) => listener.onUpdate(JSON.parse(json) as Update),
      onClose: (reason) => listener.onDeath(reason),
    });
    return { send: (command) => line.send(JSON.stringify(command)), close: () => line.close() };
  },
};
