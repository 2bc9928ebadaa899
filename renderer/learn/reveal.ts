/** Scrolls to something that has just appeared in the panel, which may be taller than the window. */
export function reveal(element: Element): void {
  element.scrollIntoView({ block: 'nearest' });
}
