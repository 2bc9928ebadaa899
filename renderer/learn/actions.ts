import { isLocked, labToPlayWith } from '../../core';
import { fileSystem } from '../files/file-system';
import { open, replaceLab } from '../files/opening';
import { attempt } from '../files/trouble';
import type { Action } from '../state/action';
import { run } from '../state/run.svelte';
import { settings, t } from '../state/settings.svelte';
import { workspace } from '../state/workspace.svelte';
import { PAGES, course } from './course.svelte';
import { exportProgress, importProgress } from './lesson-files';

const STEP_KEYS = {
  next: { usual: 'CmdOrCtrl+.', clicker: 'PageDown' },
  previous: { usual: 'CmdOrCtrl+,', clicker: 'PageUp' },
};

export function stepAction(direction: 'previous' | 'next'): Action {
  const { lesson, view } = course;
  const step = (view?.step ?? 0) + (direction === 'next' ? 1 : -1);
  return {
    id: `learn.${direction}`,
    label: t(`learn.${direction}Step`),
    menu: 'learn',
    group: 'steps',
    shortcut: STEP_KEYS[direction][settings.presenting && view && !course.page ? 'clicker' : 'usual'],
    disabled: !lesson?.steps[step] || isLocked(course.progress, lesson, step),
    run() {
      if (lesson) course.open(lesson, step);
    },
  };
}

export const skipAction = (): Action => ({
  id: 'learn.skip',
  label: t('learn.skip'),
  menu: 'learn',
  group: 'steps',
  disabled: course.view?.phase !== 'playing',
  run: () => course.send({ type: 'skip' }),
});

export const openInLabAction = (): Action => ({
  id: 'learn.openInLab',
  label: t('learn.openInLab'),
  menu: 'learn',
  group: 'steps',
  disabled: !course.view,
  run: () => attempt(replaceLab(labToPlayWith(workspace.lab))),
});

const pageActions = (): Action[] =>
  PAGES.map((page) => ({
    id: `learn.${page}`,
    label: t(`course.show.${page}`),
    menu: 'learn',
    group: 'pages',
    run: () => course.browse(page),
  }));

export function progressActions(): Action[] {
  const shared = { menu: 'learn', group: 'progress' } as const;
  return [
    { ...shared, id: 'learn.export', label: t('course.progress.export'), run: () => attempt(exportProgress()) },
    { ...shared, id: 'learn.import', label: t('course.progress.import'), run: () => attempt(importProgress()) },
    { ...shared, id: 'learn.reset', label: t('course.progress.reset'), run: () => (course.isResetting = true) },
  ];
}

export const openLessonFileAction = (): Action => ({
  id: 'learn.openFile',
  label: t('course.pack.open'),
  menu: 'learn',
  group: 'teaching',
  run: () => attempt(open(fileSystem.chooseAndRead())),
});

export const presenterAction = (): Action => ({
  id: 'learn.present',
  label: t('course.presenter'),
  menu: 'learn',
  group: 'teaching',
  checked: settings.presenting,
  run: () => settings.change({ presenting: !settings.presenting }),
});

/** They are too many for a menu. */
const lessonActions = (): Action[] =>
  run.lessons.map((lesson) => ({
    id: `learn.open.${lesson.id}`,
    label: t('learn.openLesson', { title: lesson.words[settings.language].title }),
    checked: lesson === course.lesson,
    run: () => course.open(lesson),
  }));

export const learnActions = (): Action[] => [
  ...pageActions(),
  stepAction('previous'),
  stepAction('next'),
  skipAction(),
  openInLabAction(),
  ...progressActions(),
  openLessonFileAction(),
  presenterAction(),
  ...lessonActions(),
];
