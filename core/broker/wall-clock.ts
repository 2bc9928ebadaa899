/** Every run starts at the same instant, so that its timestamps repeat. Opening the ports sets the true time. */
export const DEFAULT_EPOCH_MS = Date.UTC(2026, 0, 1);

interface WallClock {
  readonly epochMs: number;
  readonly nowMs: number;
}

export const timestampNow = ({ epochMs, nowMs }: WallClock): number => Math.floor((epochMs + nowMs) / 1000);

export const fromTimestamp = ({ epochMs }: WallClock, seconds: number): number => seconds * 1000 - epochMs;
