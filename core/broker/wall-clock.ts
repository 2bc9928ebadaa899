/** Every run starts at the same instant, so that the timestamps in it replay too. */
const START_MS = Date.UTC(2026, 0, 1);

export const toTimestamp = (atMs: number): number => Math.floor((START_MS + atMs) / 1000);

export const fromTimestamp = (seconds: number): number => seconds * 1000 - START_MS;
