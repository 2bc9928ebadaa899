import type { EventView } from '../../core';
import { itemsOf } from '../../core/present/event-kinds';
import { selection } from './selection.svelte';
import { workspace } from './workspace.svelte';

function goTo(vhost: string): void {
  if (vhost !== workspace.vhost) workspace.showVhost(vhost);
}

/** Opens a message's story at one of its events. */
export function showInStory(vhost: string, messageId: number, eventId: number): void {
  goTo(vhost);
  selection.selectMessage(messageId, eventId);
}

/** Puts the message or the item that an event is about in the inspector. */
export function showEvent(event: EventView): void {
  if ('message' in event) {
    showInStory(event.vhost, event.message.id, event.id);
    return;
  }
  if ('vhost' in event) goTo(event.vhost);
  selection.select(itemsOf(event).slice(0, 1));
}
