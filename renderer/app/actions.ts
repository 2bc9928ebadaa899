import { LANGUAGES, LANGUAGE_NAMES } from '../../core/present/language';
import { THEMES } from '../../core/present/settings';
import { canvasActions } from '../canvas/actions';
import { clusterActions } from '../cluster/actions';
import { drawerActions } from '../drawer/actions';
import { fileActions } from '../files/actions';
import { inspectorActions } from '../inspector/actions';
import { learnActions } from '../learn/actions';
import { realClientActions } from '../real-clients/actions';
import type { Action } from '../state/action';
import { settings, t } from '../state/settings.svelte';
import { time } from '../state/time.svelte';
import { workspace } from '../state/workspace.svelte';
import { stressActions } from '../stress/actions';
import { playbackActions } from '../timeline/actions';
import { historyActions } from '../timeline/history-actions';
import { commandPalette } from './command-palette.svelte';
import { profileActions } from './profile-actions';

function undoActions(): Action[] {
  const { document } = workspace;
  return [
    {
      id: 'edit.undo',
      label: t('app.undo'),
      menu: 'edit',
      shortcut: 'CmdOrCtrl+Z',
      disabled: !document.canUndo,
      run: () => time.atPresent(() => document.undo()),
    },
    {
      id: 'edit.redo',
      label: t('app.redo'),
      menu: 'edit',
      shortcut: 'CmdOrCtrl+Shift+Z',
      disabled: !document.canRedo,
      run: () => time.atPresent(() => document.redo()),
    },
  ];
}

export const openCommandPalette = (): Action => ({
  id: 'view.commands',
  label: t('app.commands.open'),
  menu: 'view',
  group: 'commands',
  shortcut: 'CmdOrCtrl+K',
  whileTyping: true,
  run: () => (commandPalette.open = true),
});

export const languageActions = (): Action[] =>
  LANGUAGES.map((language) => ({
    id: `language.${language}`,
    label: LANGUAGE_NAMES[language],
    menu: 'view',
    group: 'language',
    checked: settings.language === language,
    run: () => settings.change({ language }),
  }));

export const themeActions = (): Action[] =>
  THEMES.map((theme) => ({
    id: `theme.${theme}`,
    label: t(`app.theme.${theme}`),
    menu: 'view',
    group: 'theme',
    checked: settings.theme === theme,
    run: () => settings.change({ theme }),
  }));

/** Everything that can be done now. It is reactive: read it again for fresh labels and states. */
export const allActions = (): Action[] => [
  ...fileActions(),
  ...undoActions(),
  openCommandPalette(),
  ...canvasActions(),
  ...inspectorActions(),
  ...drawerActions(),
  ...playbackActions(),
  ...historyActions(),
  ...realClientActions(),
  ...clusterActions(),
  ...stressActions(),
  ...profileActions(),
  ...learnActions(),
  ...themeActions(),
  ...languageActions(),
];
