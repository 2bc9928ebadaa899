import type { LessonSource } from '../course/source';
import { type Run, advanceTo, applyInput, createRun, nextEventMs } from '../run/run';
import { createLab } from '../lab/lab';
import { takenCount } from '../sim/agenda';
import type { Command } from './commands';
import { Reporter } from './reporter';
import type { Update } from './views';

/** It has no clock of its own: its host tells it how much time has passed. */
export interface Engine {
  send(command: Command): void;
  /** Does nothing unless it is playing. */
  tick(elapsedWallMs: number): void;
  readonly playing: boolean;
}

export interface EngineOptions {
  lessons: LessonSource[];
  /** Called when the engine is made, and after each command and tick. */
  emit: (update: Update) => void;
}

/** A lab that is too busy for real time runs slower, so that the engine still hears Pause. */
const MAX_TASKS_PER_TICK = 20_000;
const SLICE_MS = 5;

export const createEngine = (options: EngineOptions): Engine => new LabEngine(options);

class LabEngine implements Engine {
  playing = false;
  #speed = 1;
  #reporter = new Reporter(createRun(createLab()));
  readonly #emit: EngineOptions['emit'];

  constructor({ emit }: EngineOptions) {
    this.#emit = emit;
    this.#report();
  }

  get #run(): Run {
    return this.#reporter.run;
  }

  send(command: Command): void {
    this.#obey(command);
    this.#report();
  }

  tick(elapsedWallMs: number): void {
    if (!this.playing) return;
    const { world } = this.#run;
    const endMs = world.nowMs + elapsedWallMs * this.#speed;
    const lastTask = takenCount(world.agenda) + MAX_TASKS_PER_TICK;
    while (this.#isPlayingTowards(endMs) && takenCount(world.agenda) < lastTask) {
      this.#advance(Math.min(world.nowMs + SLICE_MS, endMs));
    }
    this.#report();
  }

  #isPlayingTowards(endMs: number): boolean {
    return this.playing && this.#run.world.nowMs < endMs;
  }

  #obey(command: Command): void {
    switch (command.type) {
      case 'open':
        this.playing = false;
        this.#show(createRun(command.lab));
        return;
      case 'input':
        applyInput(this.#run, command.input);
        return;
      case 'play':
      case 'pause':
        this.playing = command.type === 'play';
        return;
      case 'step':
        this.playing = false;
        this.#advance(nextEventMs(this.#run) ?? this.#run.world.nowMs);
        return;
      case 'restart':
        this.#show(createRun(this.#run.lab));
        return;
      case 'speed':
        this.#speed = command.speed;
        return;
      case 'follow':
        this.#reporter.follow(command.messageId);
        return;
      case 'lesson':
    }
  }

  #advance(toMs: number): void {
    advanceTo(this.#run, toMs);
  }

  #show(run: Run): void {
    this.#reporter = new Reporter(run);
  }

  #report(): void {
    this.#emit({ ...this.#reporter.changes(), playback: { playing: this.playing, speed: this.#speed } });
  }
}
