import type { Player } from '../course/player';
import { type Condition, watchFor } from '../history/conditions';
import { type Rerun, SLICE_MS } from '../history/rerun';
import { lastEventId } from '../insight/trace';
import { isRearranged } from '../lab/arrangement';
import type { Lab } from '../lab/lab';
import type { Input } from '../run/inputs';
import { isOverfull } from '../run/limits';
import type { Run } from '../run/run';
import { takenCount } from '../sim/agenda';
import type { Stage } from './stage';
import type { Update } from './views';

/** What an update says only once. */
export type News = Partial<Update> | undefined;

/** Ends a rerun that has come to its end. `settle` gives the run the lab that the window has. */
type Finish = (settle: () => void) => News;

interface Rerunning {
  rerun: Rerun;
  /** The window's own. */
  lab: Lab;
  finish: Finish;
  /** What the host has said of its ports meanwhile. */
  deferred: Input[];
}

/** A lab that is too busy for real time runs slower, so that the engine still hears Pause. */
const MAX_TASKS_PER_TICK = 20_000;

/** Moves the stage's runs through time. */
export class Transport {
  conditions: readonly Condition[] = [];
  readonly #stage: Stage;
  readonly #player: Player;
  #started: Rerunning | undefined;
  #watch: { conditions: readonly Condition[]; check: ReturnType<typeof watchFor> } | undefined;

  constructor(stage: Stage, player: Player) {
    this.#stage = stage;
    this.#player = player;
  }

  /** The rerun that is under way. Going to another run ends it. */
  get #rerunning(): Rerunning | undefined {
    if (this.#started?.rerun.history !== this.#stage.history) this.#started = undefined;
    return this.#started;
  }

  get rerun(): Rerun | undefined {
    return this.#rerunning?.rerun;
  }

  /** The window's own lab. A rerun has earlier ones until it ends. */
  get presentLab(): Lab {
    return this.#rerunning?.lab ?? this.#stage.live.lab;
  }

  get needsTicks(): boolean {
    const { playing, goesOn, comparison } = this.#stage;
    return playing || goesOn || this.#player.isBusy || this.rerun !== undefined || comparison?.needsTicks === true;
  }

  /** The live run is playing, and nothing else is under way. */
  get onlyPlays(): boolean {
    const { playing, past, comparison } = this.#stage;
    return playing && !past && !comparison && !this.rerun && !this.#player.isBusy && !this.#player.isShowing;
  }

  /** Plays the live run to the rerun's end as fast as it can, paused as far as the user is concerned. */
  startRerun(rerun: Rerun, lab: Lab, finish: Finish): News {
    this.#stage.playing = false;
    this.#started = { rerun, lab, finish, deferred: [] };
    return this.tick(0);
  }

  /** Moving a box need not stop a rerun. Says whether that is all that this lab does. */
  rearrangeRerun(lab: Lab): boolean {
    const rerunning = this.#rerunning;
    if (!rerunning || !isRearranged(lab, rerunning.lab)) return false;
    rerunning.lab = lab;
    return true;
  }

  /** Leaves the run where the rerun has got to, with the window's lab. */
  stopRerun(): void {
    const stopped = this.#rerunning;
    this.#started = undefined;
    if (!stopped) return;
    this.#stage.closeRealClients();
    for (const input of [{ type: 'edit', lab: stopped.lab } as const, ...stopped.deferred]) this.#stage.apply(input);
  }

  /** Gives the live run an input from outside the window. What the host says of its ports can wait for a rerun. */
  apply(input: Input): void {
    if (input.type === 'gateway' && this.#rerunning) return void this.#rerunning.deferred.push(input);
    this.stopRerun();
    this.#stage.apply(input);
  }

  /** Call it before a report, and before anything else that may meet a condition. */
  keepWatch(): void {
    const { conditions } = this;
    if (conditions.length === 0) this.#watch = undefined;
    else if (this.#stage.cut || this.#watch?.conditions !== conditions) {
      this.#watch = { conditions, check: watchFor(conditions, this.#stage.shown.world) };
    }
  }

  /** Pauses if a condition has been met since the last call. */
  check(): News {
    if (this.#stage.cut || this.rerun) return undefined;
    const struck = this.#watch?.check(this.#stage.shown.world);
    if (struck) this.#stage.playing = false;
    return struck && { struck };
  }

  tick(elapsedWallMs: number): News {
    const stage = this.#stage;
    this.#player.work();
    const rerunning = this.#rerunning;
    if (rerunning) {
      if (!rerunning.rerun.advance(MAX_TASKS_PER_TICK)) return undefined;
      stage.cut ??= 'other-moment';
      return rerunning.finish(() => this.stopRerun());
    }
    if (stage.goesOn && !isOverfull(stage.live)) this.#goOn(stage.live.world.nowMs + elapsedWallMs);
    if (!stage.playing) return undefined;
    if (!stage.past && isOverfull(stage.live)) {
      stage.playing = false;
      return { overfull: true };
    }
    return this.#play(elapsedWallMs * (stage.followsWall && !stage.past ? 1 : stage.speed));
  }

  step(): void {
    const stage = this.#stage;
    stage.playing = false;
    if (stage.past) return stage.replay((past) => this.#replayToNews(past));
    this.#player.step();
    stage.history.note();
  }

  #replayToNews(past: Run): void {
    const { history } = this.#stage;
    const count = (): number => lastEventId(past.world.trace) + history.lastActOf(past);
    for (const before = count(); count() === before && history.replayNext(past););
  }

  #goOn(endMs: number): void {
    const { world } = this.#stage.live;
    const lastTask = takenCount(world.agenda) + MAX_TASKS_PER_TICK;
    while (world.nowMs < endMs && takenCount(world.agenda) < lastTask) {
      this.#advanceLive(Math.min(world.nowMs + SLICE_MS, endMs));
    }
  }

  #play(forMs: number): News {
    const stage = this.#stage;
    const endMs = stage.shown.world.nowMs + forMs;
    const lastTask = takenCount(stage.shown.world.agenda) + MAX_TASKS_PER_TICK;
    while (stage.playing && stage.shown.world.nowMs < endMs && takenCount(stage.shown.world.agenda) < lastTask) {
      // A pause must come in the very moment of its cause.
      const sliceEndMs = stage.shown.world.nowMs + (this.#watch ? 0 : SLICE_MS);
      const atMs = Math.min(Math.max(sliceEndMs, stage.history.nextMs(stage.shown)), endMs);
      if (stage.past) stage.replay((past) => stage.history.replay(past, { atMs }));
      else this.#advanceLive(atMs);
      const news = this.check();
      if (news) return news;
    }
    return undefined;
  }

  #advanceLive(toMs: number): void {
    this.#player.advance(toMs);
    this.#stage.history.note();
  }
}
