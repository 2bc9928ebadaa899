import { History } from '../history/history';
import { type Moment, isAfter, momentOf } from '../history/moment';
import { arrangedAs } from '../lab/arrangement';
import { type Lab, createLab } from '../lab/lab';
import type { Input } from '../run/inputs';
import { type Run, applyInput, createRun } from '../run/run';
import { type Branch, Branches } from './branches';
import type { Comparison } from './comparison';
import type { BranchOrigin } from './time-views';

/** How what is shown has changed other than by going on. */
export type Cut = 'other-run' | 'other-moment';

/**
 * Which run is *live*, and takes the inputs from outside, and which is *shown*. They are one unless the user looks at
 * the past: then the shown run is a copy, which follows the live run's journal.
 */
export class Stage {
  /** Whether the shown run moves. */
  playing = false;
  speed = 1;
  /** While real clients can connect, the live run keeps the wall's pace, and goes on while the past is shown. */
  followsWall = false;
  branches: Branches;
  /** Since the window was last told. */
  cut: Cut | undefined = 'other-run';
  #past: Run | undefined;
  #comparison: Comparison | undefined;
  #wasPlaying = false;
  readonly #keepsHistory: boolean;

  constructor(keepsHistory: boolean) {
    this.#keepsHistory = keepsHistory;
    this.branches = new Branches(new History(this.newRun(createLab())), keepsHistory);
    this.history.note();
  }

  get history(): History {
    return this.branches.current.history;
  }

  get live(): Run {
    return this.history.head;
  }

  get past(): Run | undefined {
    return this.#past;
  }

  get shown(): Run {
    return this.#past ?? this.live;
  }

  /** Whether the live run moves, unseen, while the past is shown. */
  get goesOn(): boolean {
    return this.#past !== undefined && this.followsWall && this.#wasPlaying;
  }

  /** It ends with its branch. */
  get comparison(): Comparison | undefined {
    const branch = this.#comparison?.branch;
    if (branch && (this.branches.find(branch.id) !== branch || branch === this.branches.current)) {
      this.#comparison = undefined;
    }
    return this.#comparison;
  }

  compare(comparison: Comparison | undefined): void {
    // A branch that has had only some of its inputs is not what its name says.
    if (this.comparison?.isMade === false) this.branches.remove(this.comparison.branch.id);
    this.#comparison = comparison;
  }

  /** Plays this fast, unless the user has chosen a speed of their own. It gives what ends the hurry. */
  hurry(speed: number): () => void {
    if (this.speed !== 1 || speed === 1) return () => undefined;
    this.speed = speed;
    return () => {
      if (this.speed === speed) this.speed = 1;
    };
  }

  /** Without history there is no window to record charts and frames for. */
  newRun(lab: Lab): Run {
    return createRun(lab, { watched: this.#keepsHistory });
  }

  /** Forgets all branches, and shows this one alone. */
  open(history: History): void {
    // No window looks at a run that has no history.
    if (!this.#keepsHistory) history.head.world.trace.instruments = undefined;
    this.#changeLive(() => (this.branches = new Branches(history, this.#keepsHistory)));
  }

  restart(lab: Lab): void {
    this.#changeLive(() => this.branches.restart(new History(this.newRun(lab))));
  }

  switchTo(branch: Branch): void {
    if (branch === this.branches.current) return;
    const { head } = branch.history;
    head.lab = arrangedAs(head.lab, this.live.lab);
    this.#changeLive(() => this.branches.choose(branch));
  }

  add(history: History, origin: BranchOrigin): void {
    this.switchTo(this.branches.add(history, origin));
  }

  /** Makes the past that is shown the present of a new branch. */
  branchOff(): void {
    const past = this.#past;
    if (!past) return;
    const { cut } = this;
    this.add(this.history.branch(past), { from: 'past', branchId: this.branches.current.id, atMs: past.world.nowMs });
    this.cut = cut;
  }

  apply(input: Input): void {
    this.comparison?.share(input, this.live.world.nowMs);
    applyInput(this.live, input);
    this.history.note();
  }

  /** Their sockets belong to one run, so another that has them in it has only their ghosts. */
  closeRealClients(): void {
    const { remotes, isHeld, isOverWatermark } = this.live.world.gateway;
    if (remotes.size === 0 && !isHeld && !isOverWatermark) return;
    applyInput(this.live, { type: 'gateway', event: 'shutdown' });
    this.history.note();
  }

  /** Shows this moment, or the nearest that is kept. */
  seek(moment: Moment | undefined): void {
    const isPast = moment && this.#keepsHistory && isAfter(momentOf(this.live), moment);
    if (isPast) this.show(this.history.runAt(moment));
    else if (this.#past) this.show(this.live);
  }

  /** Shows the live run, or a copy of it from its past, paused. */
  show(run: Run): void {
    const { goesOn } = this;
    if (!this.#past) this.#wasPlaying = this.playing;
    this.#past = this.history.isPast(run) ? run : undefined;
    this.playing = !this.#past && goesOn;
    this.cut ??= 'other-moment';
  }

  /** Moves the past on. It becomes the present when it gets there. */
  replay(advance: (past: Run) => void): void {
    if (!this.#past) return;
    if (!this.history.canReplay(this.#past)) {
      this.#past = this.history.runAt(this.history.earliest);
      this.cut ??= 'other-moment';
    }
    advance(this.#past);
    if (this.history.isPast(this.#past)) return;
    this.playing ||= this.goesOn;
    this.#past = undefined;
  }

  #changeLive(change: () => void): void {
    this.playing ||= this.goesOn;
    this.closeRealClients();
    change();
    this.history.note();
    this.closeRealClients();
    this.#past = undefined;
    this.cut = 'other-run';
  }
}
