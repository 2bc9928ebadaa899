import { HISTORY_MEGABYTES, type History } from '../history/history';
import type { BranchOrigin, BranchView } from './time-views';

/** With more, the one that has been left alone for longest is dropped. */
const MAX_BRANCHES = 6;

export interface Branch {
  readonly id: number;
  readonly origin: BranchOrigin;
  readonly history: History;
}

/** The lines that a lab's run has taken. One is current, and its head is the live run. */
export class Branches {
  /** The one that was current last comes last. */
  #all: Branch[];
  #current: Branch;
  #lastId = 1;
  readonly #budgetBytes: number;

  constructor(history: History, keepsHistory: boolean) {
    this.#budgetBytes = keepsHistory ? HISTORY_MEGABYTES * 1e6 : 0;
    this.#current = { id: 1, origin: { from: 'start' }, history };
    this.#all = [this.#current];
    this.#share();
  }

  get current(): Branch {
    return this.#current;
  }

  find(id: number): Branch | undefined {
    return this.#all.find((branch) => branch.id === id);
  }

  add(history: History, origin: BranchOrigin): Branch {
    const branch = { id: ++this.#lastId, origin, history };
    const spare = this.#all.length < MAX_BRANCHES ? undefined : this.#all.find((other) => other !== this.#current);
    this.#all = [...this.#all.filter((other) => other !== spare), branch];
    this.#share();
    return branch;
  }

  choose(branch: Branch): void {
    this.#current = branch;
    this.#all = [...this.#all.filter((other) => other !== branch), branch];
  }

  /** Gives the current branch another run, from the start. */
  restart(history: History): void {
    const restarted: Branch = { id: this.#current.id, origin: { from: 'start' }, history };
    this.#all = this.#all.filter((branch) => branch !== this.#current);
    this.choose(restarted);
    this.#share();
  }

  remove(id: number): void {
    this.#all = this.#all.filter((branch) => branch.id !== id || branch === this.#current);
    this.#share();
  }

  views(): BranchView[] {
    return this.#all
      .map(({ id, origin }) => ({ id, origin, current: id === this.#current.id }))
      .sort((a, b) => a.id - b.id);
  }

  #share(): void {
    for (const { history } of this.#all) history.fit(this.#budgetBytes / this.#all.length);
  }
}
