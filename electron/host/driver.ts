import { EventEmitter } from 'node:events';
import type { Engine } from '../../core';

export interface Pacing {
  tickMs: number;
  /** After a longer stall, the run carries on from where it was and does not race to catch up. */
  maxTickMs: number;
  /** Whether the clock is brought up to date before each input too. Every tick then has to be cheap. */
  isExact: boolean;
  /** While it says so, ticks are left out. */
  isHeld?: () => boolean;
}

/** Runs an engine against the wall clock, and says `change` whenever it may have changed. */
export class Driver extends EventEmitter<{ change: [] }> {
  readonly engine: Engine;
  readonly #pacing: Pacing;
  #timer: NodeJS.Timeout | undefined;
  #lastTickAtMs = 0;

  constructor(engine: Engine, pacing: Pacing) {
    super();
    this.engine = engine;
    this.#pacing = pacing;
  }

  /** Call it before an input from a socket. */
  catchUp(): void {
    if (this.#timer && this.#pacing.isExact) this.#tick();
  }

  /** Call it after a command or a call. */
  follow(): void {
    if (!this.engine.playing) this.stop();
    else if (!this.#timer) {
      this.#lastTickAtMs = performance.now();
      this.#timer = setInterval(() => {
        this.#tick();
        this.follow();
      }, this.#pacing.tickMs);
    }
    this.emit('change');
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #tick(): void {
    if (this.#pacing.isHeld?.()) return;
    const nowMs = performance.now();
    const elapsedMs = Math.min(nowMs - this.#lastTickAtMs, this.#pacing.maxTickMs);
    this.#lastTickAtMs = nowMs;
    this.engine.tick(elapsedMs);
  }
}
