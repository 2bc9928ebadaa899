/** For a field that appears in order to be typed in. */
export function takeFocus(field: HTMLInputElement | HTMLTextAreaElement): () => void {
  // A menu that asked for it is still closing, and holds the focus until it has.
  const timer = setTimeout(() => {
    field.focus({ preventScroll: true });
    field.select();
  });
  return () => clearTimeout(timer);
}
