import { clientSchema } from '../lab/clients';
import { exchangeSchema, queueSchema } from '../lab/definitions';
import type { ItemKey, ItemRef } from '../lab/keys';
import type { Lab, Position } from '../lab/lab';
import { freshName, keyOf, takenKeys } from './names';
import { type Edited, change } from './outcome';
import { addParameter } from './parameters';

/** A message's way, from start to end. */
export const BASIC_KINDS = ['producer', 'exchange', 'queue', 'consumer'] as const;
export const ITEM_KINDS = [...BASIC_KINDS, 'shovel', 'upstream', 'note'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** Slow enough for a new consumer, which waits two hops for each message. */
const NEW_PRODUCER = { ratePerSecond: 0.5 };

function refFor(kind: ItemKind, vhost: string, name: string): ItemRef {
  if (kind === 'exchange' || kind === 'queue') return { kind, vhost, name };
  return { kind: kind === 'note' ? 'note' : 'client', name };
}

/** Adds an item with a fresh name and the usual settings. Without a position it is left for the layout to place. */
export function addItem(lab: Lab, kind: ItemKind, vhost: string, position?: Position): Edited {
  if (kind === 'shovel' || kind === 'upstream') {
    const { lab: added, key } = addParameter(lab, kind, vhost);
    return { lab: moveItems(added, position ? [[key, position]] : []), key };
  }
  const taken = takenKeys(lab);
  const name = freshName(`${kind}-1`, (candidate) => taken.has(keyOf(refFor(kind, vhost, candidate))));
  const key = keyOf(refFor(kind, vhost, name));
  const added = change(lab, ({ definitions, clients, notes, positions }) => {
    if (kind === 'exchange') definitions.exchanges.push(exchangeSchema.parse({ name, vhost, type: 'direct' }));
    else if (kind === 'queue') definitions.queues.push(queueSchema.parse({ name, vhost }));
    else if (kind === 'note') notes.push({ id: name, vhost, text: '' });
    else clients.push(clientSchema.parse({ kind, name, vhost, ...(kind === 'producer' && NEW_PRODUCER) }));
    if (position) positions[key] = rounded(position);
  });
  return { lab: added, key };
}

const rounded = ({ x, y }: Position): Position => ({ x: Math.round(x), y: Math.round(y) });

export const moveItems = (lab: Lab, places: Iterable<readonly [ItemKey, Position]>): Lab =>
  change(lab, ({ positions }) => {
    for (const [key, place] of places) {
      const { x, y } = rounded(place);
      if (lab.positions[key]?.x !== x || lab.positions[key].y !== y) positions[key] = { x, y };
    }
  });

export const forgetPlaces = (lab: Lab, keys: readonly ItemKey[]): Lab =>
  change(lab, ({ positions }) => {
    for (const key of keys) delete positions[key];
  });

export const writeNote = (lab: Lab, id: string, text: string): Lab =>
  change(lab, ({ notes }) => {
    for (const note of notes) if (note.id === id) note.text = text;
  });
