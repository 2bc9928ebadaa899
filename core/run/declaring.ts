import type { Policy } from '../broker/policies/policy';
import type { Outcome } from '../control/admin';
import type { EventOf } from '../insight/events';
import { record } from '../insight/trace';
import type { Definitions, PolicyDefinition } from '../lab/definitions';
import type { ItemKey } from '../lab/keys';
import type { World } from '../world';
import { changesBetween } from './changes';

/** Every broker has `/`, which is where a tutorial's program goes. This is it, in a lab that has no such vhost. */
export const SPARE_VHOST = Object.freeze({ name: '/' });

export interface Declaring {
  world: World;
  before: Definitions;
  after: Definitions;
  oldRefusals: ReadonlyMap<ItemKey, string>;
  refusals: Map<ItemKey, string>;
  /** The real reason why all that is in such a vhost is refused. */
  vhostRefusals: Map<string, string | undefined>;
  /** The exchanges and queues that have just been made, and so have no bindings yet. */
  fresh: Set<ItemKey>;
}

type Subject = Pick<EventOf<'refused'>, 'kind' | 'vhost' | 'name'>;

/** Notes the broker's answer, and says whether it agreed. */
export function agreed(declaring: Declaring, key: ItemKey, subject: Subject, answer: string | undefined): boolean {
  const { world, refusals, oldRefusals, vhostRefusals } = declaring;
  const reason = answer && (vhostRefusals.get(subject.vhost) ?? answer);
  if (reason !== undefined) {
    refusals.set(key, reason);
    if (oldRefusals.get(key) !== reason) record(world, { type: 'refused', ...subject, reason });
  }
  world.causeId = 0;
  return reason === undefined;
}

/** A kind of thing that the broker can change in place. */
export interface Replaceable<Item> {
  keyOf: (item: Item) => ItemKey;
  subjectOf: (item: Item) => Subject;
  put: (world: World, item: Item) => Outcome;
  remove: (world: World, item: Item) => unknown;
}

/** Of two with one key the last counts, as in an import. */
export function replaceAll<Item>(
  declaring: Declaring,
  kind: Replaceable<Item>,
  before: readonly Item[],
  after: readonly Item[],
): void {
  const { world, oldRefusals } = declaring;
  const { keyOf, subjectOf, put, remove } = kind;
  const latest = (items: readonly Item[]): Item[] => [...new Map(items.map((item) => [keyOf(item), item])).values()];
  const changes = changesBetween(latest(before), latest(after), keyOf);
  for (const item of changes.removed) remove(world, item);
  for (const [key, item] of changes.items) {
    if (!changes.changed.has(key) && !oldRefusals.has(key)) continue;
    // The version before it is no longer in the lab, so it must not stay in force.
    if (!agreed(declaring, key, subjectOf(item), put(world, item))) remove(world, item);
  }
}

export const policyOf = ({ name, pattern, 'apply-to': applyTo, priority, definition }: PolicyDefinition): Policy => ({
  name,
  pattern,
  applyTo,
  priority,
  definition,
});
