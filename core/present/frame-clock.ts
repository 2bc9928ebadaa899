import type { Update } from '../engine/views';

/** How long a flight is kept after it has arrived. At pace 0 that is all there is to see of it. */
export const AFTERGLOW_MS = 400;
/** The picture runs ahead of the last update by no more than this, so a busy engine stalls it. */
const MAX_LEAD_MS = 100;
/** A crowd is drawn this late instead, or the start of each edge would flicker with those that are yet to be told of. */
const CROWD = { flights: 2000, lagMs: 280 };

/**
 * The run's clock between two updates. It chases a time a little beyond itself, the faster the further that is, and
 * each update moves that time on. So it runs evenly though they come unevenly, and slows down with a busy engine.
 */
export class FrameClock {
  #chase = { fromMs: 0, toMs: 0, sinceWallMs: 0, reachWallMs: MAX_LEAD_MS };

  set({ nowMs, playback: { playing, speed }, reset }: Update, flightCount: number, wallMs: number): void {
    const crowdShare = Math.min(1, flightCount / CROWD.flights);
    const leadMs = MAX_LEAD_MS * (1 - crowdShare);
    const fromMs = reset || !playing ? nowMs : Math.max(this.read(wallMs), nowMs - AFTERGLOW_MS);
    this.#chase = {
      fromMs,
      toMs: playing ? Math.max(fromMs, nowMs + leadMs * speed) : nowMs,
      sinceWallMs: wallMs,
      reachWallMs: leadMs + (CROWD.lagMs * crowdShare) / Math.max(1, speed),
    };
  }

  read(wallMs: number): number {
    const { fromMs, toMs, sinceWallMs, reachWallMs } = this.#chase;
    return toMs - (toMs - fromMs) * Math.exp((sinceWallMs - wallMs) / reachWallMs);
  }
}
