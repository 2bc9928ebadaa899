import { ownQueueKey } from '../../edits/find';
import { type ItemKey, awayKey, clientKey, declaredKey, noteKey } from '../../lab/keys';
import type { Lab, Position } from '../../lab/lab';
import { linkName, parameterKey } from '../../lab/parameters';
import { SHAPES } from '../../present/geometry/boxes';
import type { Contents } from '../schema/change';
import { RELAYS, type Scope, relaysOf, vhostOf } from './scope';

type Point = [x: number, y: number];
export type Placing = { at?: Point; queueAt?: Point; seenFrom?: Map<string, Point> };

/** The canvas downstream draws the queue that a federated exchange's link has upstream. */
const linkQueueKeys = ({ definitions }: Lab, vhost: string, upstream: string): ItemKey[] =>
  definitions.exchanges
    .filter((exchange) => exchange.vhost === vhost)
    .map(({ name }) => awayKey(ownQueueKey(clientKey(linkName(upstream, 'exchange', vhost, name))), vhost));

/** A lesson places the middle of an item, and a lab its corner. */
export function positionsIn(lab: Lab, contents: Contents, scope: Scope): Record<ItemKey, Position> {
  const positions: Record<ItemKey, Position> = {};
  const put = (key: ItemKey, kind: keyof typeof SHAPES, point: Point | undefined): void => {
    if (point) positions[key] = { x: point[0] - SHAPES[kind].width / 2, y: point[1] - SHAPES[kind].portY };
  };
  const place = (key: ItemKey, kind: keyof typeof SHAPES, placing: Placing | null): void => {
    put(key, kind, placing?.at);
    put(ownQueueKey(key), 'queue', placing?.queueAt);
    for (const [vhost, point] of placing?.seenFrom ?? []) put(awayKey(key, vhost), kind, point);
  };
  for (const kind of ['producer', 'consumer'] as const) {
    for (const [name, client] of contents[`${kind}s`]) place(clientKey(name), kind, client);
  }
  for (const kind of ['exchange', 'queue'] as const) {
    for (const [name, item] of contents[`${kind}s`]) {
      place(declaredKey(kind, vhostOf(lab.definitions[`${kind}s`], name, scope), name), kind, item);
    }
  }
  for (const kind of ['shovel', 'upstream'] as const) {
    for (const [name, relay] of contents[`${kind}s`]) {
      const vhost = vhostOf(relaysOf(lab, kind), name, scope);
      place(parameterKey({ vhost, component: RELAYS[kind], name }), kind, relay);
      if (kind === 'upstream') for (const key of linkQueueKeys(lab, vhost, name)) put(key, 'queue', relay?.queueAt);
    }
  }
  for (const [id, note] of contents.notes) place(noteKey(id), 'note', note);
  return positions;
}
