import { tick } from 'svelte';
import type { ItemKey } from '../../core';

/** For a field that appears in order to be typed in. */
export function takeFocus(field: HTMLInputElement | HTMLTextAreaElement): () => void {
  // A menu that asked for it is still closing, and holds the focus until it has.
  const timer = setTimeout(() => {
    field.focus({ preventScroll: true });
    field.select();
  });
  return () => clearTimeout(timer);
}

/** So that the keyboard carries on from an item or an edge, once it has been drawn. */
export async function focusOn(key: ItemKey): Promise<void> {
  await tick();
  document.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"][tabindex="0"]`)?.focus({ preventScroll: true });
}

/** For a button on the canvas. A click leaves the space bar to play and pause, and a press does not select what it is on. */
export const quietButton = {
  onmousedown: (event: MouseEvent): void => event.preventDefault(),
  onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' || event.key === ' ') event.stopPropagation();
  },
};

/** For a row of buttons that change. When the one with the focus goes, the first takes it. */
export function keepFocus(row: HTMLElement): () => void {
  let focused: Element | null = null;
  const note = (): void => {
    if (row.contains(document.activeElement)) focused = document.activeElement;
    else if (focused?.isConnected) focused = null;
  };
  const observer = new MutationObserver(() => {
    if (focused?.isConnected === false && document.activeElement === document.body)
      row.querySelector('button')?.focus();
  });
  observer.observe(row, { childList: true });
  row.addEventListener('focusin', note);
  // A button that is being removed loses the focus too, and is gone only a moment later.
  row.addEventListener('focusout', () => queueMicrotask(note));
  return () => observer.disconnect();
}
