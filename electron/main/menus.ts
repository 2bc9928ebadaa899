import type { MenuItemConstructorOptions as Item } from 'electron';
import type { Frame } from '../../core/present/bridge';
import { type Translate, translator } from '../../core/present/language';
import type { ZoomStep } from './placement';

type PageMenu = Frame['menus'][number];
type Role = 'undo' | 'redo' | 'cut' | 'copy' | 'paste' | 'selectAll' | 'togglefullscreen' | 'hide' | 'quit';

const SEPARATOR: Item = { type: 'separator' };
const ZOOM_KEYS: Record<ZoomStep, string> = {
  larger: 'CmdOrCtrl+=',
  smaller: 'CmdOrCtrl+-',
  actualSize: 'CmdOrCtrl+0',
};

/** Outside macOS, a lone `&` marks a mnemonic. */
const literal = (label: string): string => label.replaceAll('&', '&&');

const roleItem = (t: Translate, role: Role): Item => ({ role, label: t(`files.native.${role}`) });

/** A text field's own commands. It takes their keys by itself. */
export function textItems(t: Translate): Item[] {
  const item = (role: Role): Item => ({ ...roleItem(t, role), registerAccelerator: false });
  return [item('undo'), item('redo'), SEPARATOR, item('cut'), item('copy'), item('paste'), item('selectAll')];
}

/**
 * The page handles every shortcut, and the menus only show them, so none fires twice.
 * macOS still offers a menu the keys that the page declined, as when the user is typing: those are dropped.
 */
function actionItems({ items }: PageMenu, runAction: (id: string) => void): Item[] {
  return items.flatMap(({ id, label, group, shortcut, disabled, checked }, index) => {
    const item: Item = {
      id,
      label: literal(label),
      type: checked === undefined ? 'normal' : 'checkbox',
      checked,
      enabled: !disabled,
      accelerator: shortcut,
      registerAccelerator: false,
      click(clicked, _, { triggeredByAccelerator }) {
        // Electron has toggled the mark, but only the page knows whether it changes.
        clicked.checked = checked ?? false;
        if (!triggeredByAccelerator) runAction(id);
      },
    };
    return index > 0 && group !== items[index - 1]?.group ? [SEPARATOR, item] : [item];
  });
}

/** The zoom of the whole window, which in a browser is the browser's. */
const zoomItems = (t: Translate, zoom: (step: ZoomStep) => void): Item[] =>
  (Object.keys(ZOOM_KEYS) as ZoomStep[]).map((step) => ({
    id: `window.${step}`,
    label: t(`files.native.${step}`),
    accelerator: ZOOM_KEYS[step],
    click: () => zoom(step),
  }));

/** The page's menus, with what each system expects beside them. */
export function menuTemplate(
  frame: Frame,
  platform: NodeJS.Platform,
  runAction: (id: string) => void,
  zoom: (step: ZoomStep) => void,
): Item[] {
  const t = translator(frame.language);
  const isMac = platform === 'darwin';
  const extras: Partial<Record<string, Item[]>> = {
    file: isMac ? [] : [SEPARATOR, roleItem(t, 'quit')],
    view: [SEPARATOR, ...zoomItems(t, zoom), roleItem(t, 'togglefullscreen')],
  };
  const menus = frame.menus.map((menu): Item => {
    const items = menu.id === 'edit' && frame.inText ? textItems(t) : actionItems(menu, runAction);
    return { id: menu.id, label: literal(menu.label), submenu: [...items, ...(extras[menu.id] ?? [])] };
  });
  return isMac
    ? [{ label: 'Warren', submenu: [roleItem(t, 'hide'), SEPARATOR, roleItem(t, 'quit')] }, ...menus]
    : menus;
}
