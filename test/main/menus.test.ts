import { expect, test } from 'vitest';
import { menuTemplate } from '../../electron/main/menus';

const frame = {
  language: 'en',
  inText: false,
  menus: [
    {
      id: 'file',
      label: 'File',
      items: [
        { id: 'file.open', label: 'Open…', shortcut: 'CmdOrCtrl+O' },
        { id: 'file.recent.0', label: 'Reopen R&D.json', group: 'recent' },
      ],
    },
    { id: 'edit', label: 'Edit', items: [{ id: 'edit.undo', label: 'Undo', disabled: true }] },
  ],
};

const labels = (menu) => menu.submenu.map(({ label }) => label ?? '-');

test('groups are parted by lines, and Quit is where each system has it', () => {
  expect(labels(menuTemplate(frame, 'linux')[0])).toEqual(['Open…', '-', 'Reopen R&&D.json', '-', 'Quit']);
  expect(menuTemplate(frame, 'darwin').map(labels).slice(0, 2)).toEqual([
    ['Hide Warren', '-', 'Quit'],
    ['Open…', '-', 'Reopen R&&D.json'],
  ]);
});

test('a click runs the action, and its shortcut is left to the page', () => {
  const ran = [];
  const [open] = menuTemplate(frame, 'linux', (id) => ran.push(id))[0].submenu;
  open.click({}, undefined, { triggeredByAccelerator: true });
  open.click({}, undefined, { triggeredByAccelerator: false });
  expect(ran).toEqual(['file.open']);
});

test('while the user types, the Edit menu acts on the text', () => {
  expect(menuTemplate(frame, 'darwin')[2].submenu).toMatchObject([{ id: 'edit.undo', enabled: false }]);
  const roles = menuTemplate({ ...frame, inText: true }, 'darwin')[2].submenu.flatMap(({ role }) => role ?? []);
  expect(roles).toEqual(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']);
});
