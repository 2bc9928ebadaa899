const IS_MAC = navigator.userAgent.includes('Macintosh');

const KEY_NAMES = new Map([
  [' ', 'Space'],
  ['Backspace', 'Delete'],
]);

/** The keys that were pressed, written as an action's shortcut is. */
export function shortcutOf(event: KeyboardEvent): string {
  const key = KEY_NAMES.get(event.key) ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key);
  const command = IS_MAC ? event.metaKey : event.ctrlKey;
  return [command && 'CmdOrCtrl', event.altKey && 'Alt', event.shiftKey && 'Shift', key].filter(Boolean).join('+');
}

/** A shortcut as this system's users expect to read it. */
export function shortcutLabel(shortcut: string): string {
  if (!IS_MAC) return shortcut.replace('CmdOrCtrl', 'Ctrl');
  return shortcut.replace('CmdOrCtrl+', '⌘').replace('Alt+', '⌥').replace('Shift+', '⇧');
}
