import type { Definitions } from '../lab/definitions';
import type { ItemKey } from '../lab/keys';
import type { Lab } from '../lab/lab';
import type { Log } from '../sim/log';
import type { World } from '../world';
import type { Input } from './inputs';

export interface JournalEntry {
  readonly atMs: number;
  readonly input: Input;
}

/** A lab, its seed and a journal of inputs. The same three always give the same world. */
export interface Run {
  readonly openingLab: Lab;
  readonly journal: Log<JournalEntry>;
  /** With the edits so far. */
  lab: Lab;
  readonly world: World;
  /** What the broker was last asked to have. It lags behind the lab while no node can change the topology. */
  declared: Definitions;
  /** RabbitMQ's text for each part of that which it refused. */
  refusals: Map<ItemKey, string>;
  /** The scripted faults up to this time have struck. */
  scriptedToMs: number;
}
