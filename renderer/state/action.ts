export const MENUS = ['file', 'edit', 'view', 'run', 'learn'] as const;
type MenuId = (typeof MENUS)[number];

/** Declared once. The menus, the command palette and the keyboard all read the same list. */
export interface Action {
  id: string;
  /** In the current language. */
  label: string;
  /** Without one, it is in the command palette only. */
  menu?: MenuId;
  /** A line is drawn between neighbours of different groups. */
  group?: string;
  /** As Electron writes it: `CmdOrCtrl+Shift+Z`, `Delete`, `Space`. */
  shortcut?: string;
  /** The shortcut also works while the user types in a field. */
  whileTyping?: boolean;
  disabled?: boolean;
  checked?: boolean;
  run: () => void;
}
