import { shortcutOf } from '../state/shortcuts';
import { allActions } from './actions';

const FIELDS = 'input:not([type=checkbox], [type=radio], [type=range]), textarea, select, [contenteditable]';
const PRESSABLE = 'button, a, summary, input, [role=tab], [role=separator]';
const POPUPS = '[role=dialog], [role=menu]';

/** Runs the action whose shortcut was pressed, unless the keys belong to what has the focus. */
export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || !(event.target instanceof Element)) return;
  const shortcut = shortcutOf(event);
  const action = allActions().find((candidate) => candidate.shortcut === shortcut);
  if (!action || event.target.closest(POPUPS)) return;
  if (!action.whileTyping && event.target.closest(FIELDS)) return;
  if ((shortcut === 'Space' || shortcut === 'Enter') && event.target.closest(PRESSABLE)) return;
  if (shortcut === 'CmdOrCtrl+C' && getSelection()?.isCollapsed === false) return;
  event.preventDefault();
  if (!action.disabled) action.run();
}
