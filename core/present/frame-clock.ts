import type { Update } from '../engine/views';

/** The picture runs ahead of the last update by no more than this, so a busy engine stalls it. */
const MAX_LEAD_MS = 100;
/** A crowd is drawn this late: ahead of the updates, the start of each edge would flicker with those not yet told of. */
const CROWD = { flights: 2000, lagMs: 150 };
/** An update that comes late sets the clock back by only this share of the difference. */
const YIELD = 0.05;

/** The run's clock between two updates. It runs evenly, though they come unevenly. */
export class FrameClock {
  #set = { atMs: 0, wallMs: 0, untilMs: 0, speed: 0 };

  set({ nowMs, playback, reset }: Update, flightCount: number, wallMs: number): void {
    const speed = playback.playing ? playback.speed : 0;
    const toldMs = nowMs - CROWD.lagMs * Math.min(1, flightCount / CROWD.flights);
    const aheadMs = reset || speed !== this.#set.speed ? 0 : Math.max(0, this.read(wallMs) - toldMs);
    this.#set = {
      atMs: toldMs + aheadMs * (1 - YIELD),
      wallMs,
      untilMs: Math.max(nowMs, toldMs + MAX_LEAD_MS * speed),
      speed,
    };
  }

  read(wallMs: number): number {
    const { atMs, untilMs, speed } = this.#set;
    return Math.min(atMs + (wallMs - this.#set.wallMs) * speed, untilMs);
  }
}
