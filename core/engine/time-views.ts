import type { Strike } from '../history/conditions';
import type { Mark } from '../history/marks';
import type { Replayed } from '../history/outcome';
import type { Variation } from '../history/variation';
import type { Lab } from '../lab/lab';
import type { RunChanges } from './reporter';

export type BranchOrigin =
  | { from: 'start' }
  /** Something was done at this time in that branch's past. */
  | { from: 'past'; branchId: number; atMs: number }
  /** It is that branch from its start, with one setting changed. */
  | { from: 'variation'; branchId: number; variation: Variation }
  /** It was opened whole: a stress failure, or what a piece of advice predicts. */
  | { from: 'elsewhere'; title: string };

export interface BranchView {
  id: number;
  origin: BranchOrigin;
  current: boolean;
}

export interface TimelineView {
  /** How far back it can go. */
  earliestMs: number;
  /** While the past is shown: how far the live run has come. */
  presentMs?: number;
  /** While the past is shown: the live run goes on for its real clients. */
  goesOn?: true;
  /** While a run is being played again from its start: where that ends. */
  rerunToMs?: number;
}

export interface ComparedUpdate {
  branchId: number;
  /** It has yet to catch up with the moment that is shown. */
  behind: boolean;
  /** Both branches have the same script, and had the same done to them. */
  sameFaults: boolean;
  /** When it has changed. */
  lab: Lab | undefined;
  changes: RunChanges;
}

/** What an update says of history. A part that is left out has not changed. */
export interface TimeUpdate {
  /** Beside `reset`: it is the same run at another moment, so a message's id still means the same message. */
  jumped?: true;
  /** It answers a `seek`. */
  sought?: true;
  timeline?: TimelineView;
  marks?: readonly Mark[];
  branches?: BranchView[];
  /** The lab at the moment that is shown; `null` if that is the live run's. */
  pastLab?: Lab | null;
  /** The engine has paused itself, as this condition was met. */
  struck?: Strike;
  /** The command needed something that is further back than history goes. */
  forgotten?: 'event' | 'start';
  /** The command would close this many real clients, and waits for the user's answer. */
  realClientsAtStake?: number;
  /** The answer was no, so the window takes its last edit back. */
  editDropped?: true;
  /** Whether a saved run came out as it was saved. */
  replayed?: Replayed;
  /** In every update while two branches are compared, and `null` once when that is over. */
  compared?: ComparedUpdate | null;
}
