import { append, createLog, firstItem, itemAt, itemsFrom, logLength, takeFirst } from '../sim/log';
import type { Delivery, Inbox } from './state';

export const createInbox = (): Inbox => ({ deliveries: createLog(), finishedEarly: new Set() });

export const heldCount = (inbox: Inbox): number => logLength(inbox.deliveries) - inbox.finishedEarly.size;

export const oldestHeld = (inbox: Inbox): Delivery | undefined => firstItem(inbox.deliveries);

export const heldByTag = (inbox: Inbox, deliveryTag: number): Delivery | undefined =>
  inbox.finishedEarly.has(deliveryTag) ? undefined : itemAt(inbox.deliveries, deliveryTag - 1);

export function hold(inbox: Inbox, delivery: Delivery): void {
  append(inbox.deliveries, delivery);
}

export function release(inbox: Inbox, { deliveryTag }: Delivery): void {
  if (oldestHeld(inbox)?.deliveryTag !== deliveryTag) {
    inbox.finishedEarly.add(deliveryTag);
    return;
  }
  do takeFirst(inbox.deliveries);
  while (inbox.finishedEarly.size > 0 && inbox.finishedEarly.delete(inbox.deliveries.start + 1));
}

/** Oldest first. */
export function* allHeld(inbox: Inbox): Generator<Delivery> {
  for (const delivery of itemsFrom(inbox.deliveries)) {
    if (!inbox.finishedEarly.has(delivery.deliveryTag)) yield delivery;
  }
}
