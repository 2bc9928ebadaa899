// Which events the list shows.

import type { EventType } from '../insight/events';
import type { EventView } from '../insight/views';
import type { ItemKey } from '../lab/keys';
import { itemsOf, methodOf, toneOf } from './event-kinds';

export const EVENT_GROUPS = [
  'all',
  'problems',
  'publishing',
  'queueing',
  'consuming',
  'replication',
  'failover',
  'topology',
  'clients',
] as const;
export type EventGroup = (typeof EVENT_GROUPS)[number];

const GROUP_OF: Record<EventType, EventGroup> = {
  published: 'publishing',
  discarded: 'publishing',
  relayed: 'publishing',
  returned: 'publishing',
  confirmed: 'publishing',
  uncommitted: 'publishing',
  transaction: 'publishing',
  'uncommitted-ack': 'consuming',
  answered: 'publishing',
  unanswered: 'publishing',
  routed: 'queueing',
  enqueued: 'queueing',
  requeued: 'queueing',
  'dead-lettered': 'queueing',
  dropped: 'queueing',
  delivered: 'consuming',
  received: 'consuming',
  worked: 'consuming',
  skipped: 'consuming',
  parked: 'consuming',
  settled: 'consuming',
  acked: 'consuming',
  abandoned: 'consuming',
  logged: 'replication',
  committed: 'replication',
  overwritten: 'replication',
  resent: 'replication',
  role: 'failover',
  member: 'failover',
  mirror: 'failover',
  revived: 'replication',
  split: 'failover',
  signal: 'replication',
  declared: 'topology',
  deleted: 'topology',
  recreated: 'topology',
  refused: 'topology',
  bound: 'topology',
  unbound: 'topology',
  'policy-set': 'topology',
  'policy-deleted': 'topology',
  access: 'topology',
  command: 'topology',
  subscribed: 'clients',
  cancelled: 'clients',
  closed: 'clients',
  client: 'clients',
  relay: 'clients',
  forgot: 'clients',
  method: 'clients',
  node: 'failover',
  partitioned: 'failover',
  healed: 'failover',
  alarm: 'failover',
  blocked: 'clients',
  unblocked: 'clients',
  'client-link': 'failover',
};

function isInGroup(event: EventView, group: EventGroup): boolean {
  if (group === 'problems') return toneOf(event) !== 'plain' && toneOf(event) !== 'good';
  return group === 'all' || GROUP_OF[event.type] === group;
}

/** Searched instead of the sentence, which would have to be worded for thousands of events a second. */
function termsOf(event: EventView): string {
  return [
    event.type,
    methodOf(event),
    'message' in event && `${event.message.exchange} ${event.message.routingKey}`,
    'binding' in event && `${event.binding.source} ${event.binding.destination} ${event.binding.routingKey}`,
    'copies' in event && event.copies.map(({ queue }) => queue).join(' '),
    'client' in event && event.client,
    'queue' in event && event.queue,
    'exchange' in event && event.exchange,
    'name' in event && event.name,
    'node' in event && event.node,
    'cause' in event && event.cause,
    'reason' in event && event.reason,
    'line' in event && event.line,
    'replyText' in event && event.replyText,
  ]
    .filter(Boolean)
    .join(' ')
    .toLowerCase();
}

interface EventFilter {
  group: EventGroup;
  /** Every word must be found. `#42` finds one message. */
  search: string;
  /** Only what is about this message, or else about one of these items. */
  about?: { messageId: number | undefined; keys: readonly ItemKey[] };
}

export function filterEvents(events: readonly EventView[], { group, search, about }: EventFilter): EventView[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const isMessage = (event: EventView, id: number): boolean => 'message' in event && event.message.id === id;
  const isFound = (event: EventView, word: string): boolean =>
    /^#\d+$/.test(word) ? isMessage(event, Number(word.slice(1))) : termsOf(event).includes(word);
  const isAbout = (event: EventView): boolean => {
    if (!about) return true;
    if (about.messageId !== undefined) return isMessage(event, about.messageId);
    return itemsOf(event).some((key) => about.keys.includes(key));
  };
  return events.filter(
    (event) => isInGroup(event, group) && words.every((word) => isFound(event, word)) && isAbout(event),
  );
}
