import type { ItemKey } from '../lab/keys';

const LINK_KINDS = [
  'publish',
  'consume',
  'subscription',
  'implicit',
  'dead-letter',
  'alternate',
  'reply',
  'relay',
] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

/** An edge that is not a binding of the lab. It follows from the settings of one of its ends. */
export interface Link {
  kind: LinkKind;
  from: ItemKey;
  to: ItemKey;
  /** Tells a consumer's subscriptions to one exchange apart. */
  routingKey: string;
}

/** Whether a link goes: for itself, or with one of its ends. */
export type IsCut = (kind: LinkKind, from: ItemKey, to: ItemKey, routingKey?: string) => boolean;

export const linkKey = (kind: LinkKind, from: ItemKey, to: ItemKey, routingKey = ''): ItemKey =>
  [kind, from, to, routingKey.toWellFormed()].map(encodeURIComponent).join('/');

export function linkOf(key: ItemKey): Link | undefined {
  const [name, from = '', to = '', routingKey = ''] = key.split('/').map(decodeURIComponent);
  const kind = LINK_KINDS.find((candidate) => candidate === name);
  return kind && { kind, from, to, routingKey };
}
