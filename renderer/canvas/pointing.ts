import type { ItemKey } from '../../core';
import { selection } from '../state/selection.svelte';
import { camera } from './camera.svelte';
import { faces } from './faces.svelte';
import { messageAt } from './flights/sight';
import { revealItem } from './revealing';
import { names } from './sketch/names.svelte';

// Moving messages and sketched items are only painted, so the page cannot tell that the pointer is on one.

const keyOn = ({ target }: MouseEvent, selector: string): ItemKey | undefined =>
  (target instanceof Element ? target.closest(selector)?.getAttribute('data-key') : undefined) ?? undefined;

const faceAt = (event: MouseEvent): ItemKey | undefined => keyOn(event, '.svelte-flow__node');

const sketchedAt = (event: MouseEvent): ItemKey | undefined =>
  faces.isSketched && !faceAt(event) ? names.itemAt(camera.pointOf(event)) : undefined;

/** The item or the edge that the pointer is on. */
export const keyAt = (event: MouseEvent): ItemKey | undefined => sketchedAt(event) ?? keyOn(event, '[data-key]');

let pressedMessageId: number | undefined;
let pressedKey: ItemKey | undefined;

export const paintedHandlers = {
  onpointermovecapture(event: PointerEvent): void {
    if (event.buttons === 0 && !faces.areAll) faces.pointed = faceAt(event) ?? sketchedAt(event);
  },

  /** A message is picked by the press, as it has moved on by the release. If that was a drag, no click follows. */
  onpointerdowncapture(event: PointerEvent): void {
    pressedKey = sketchedAt(event);
    const isOnItem = camera.detail === 'distant' && (faceAt(event) ?? pressedKey) !== undefined;
    pressedMessageId = isOnItem ? undefined : messageAt(camera.pointOf(event), event.target);
  },

  onclickcapture(event: MouseEvent): void {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard) return;
    const key = sketchedAt(event);
    if (pressedMessageId !== undefined) selection.selectMessage(pressedMessageId);
    // A link or a frame that is let go over an item is no click on it.
    else if (key === undefined || key !== pressedKey) return;
    else if (!event.shiftKey && !event.ctrlKey && !event.metaKey) selection.select([key]);
    else if (selection.keys.includes(key)) selection.select(selection.keys.filter((each) => each !== key));
    else selection.select([...selection.keys, key]);
    event.stopPropagation();
  },

  /** From afar, a double click is the way to an item, and does not rename it. */
  ondblclickcapture(event: MouseEvent): void {
    const key = camera.detail === 'distant' ? (faceAt(event) ?? sketchedAt(event)) : undefined;
    if (key === undefined) return;
    event.stopPropagation();
    revealItem(key);
  },
};
