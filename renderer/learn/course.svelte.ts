import {
  type LessonCommand,
  type LessonSummary,
  type LessonView,
  type Progress,
  designToResume,
  lessonAfter,
  mergeProgress,
  noteProgress,
  recordOf,
  restoreProgress,
  stepToResume,
} from '../../core';
import { terminal } from '../drawer/console/terminal.svelte';
import { drawer, showTab } from '../drawer/drawer.svelte';
import { host } from '../host';
import { tell } from '../host/calls';
import { notices } from '../state/notices.svelte';
import { run } from '../state/run.svelte';
import { selection } from '../state/selection.svelte';
import { t } from '../state/settings.svelte';
import { workspace } from '../state/workspace.svelte';
import { shelf } from './shelf.svelte';

export const PAGES = ['map', 'confusions', 'glossary', 'teaching'] as const;
export type Page = (typeof PAGES)[number];

function setScene({ view, vhost, drawer: tab, inspect, covered }: LessonView): void {
  workspace.view = view;
  workspace.covered = covered;
  if (vhost !== undefined) workspace.showVhost(vhost);
  if (tab) showTab(tab);
  else if (drawer.isLent) drawer.tab = 'events';
  drawer.isLent = tab !== undefined;
  if (tab === 'console') terminal.clear();
  if (inspect !== undefined) selection.select([inspect]);
}

/** Where the learner is in the course, and what they have done. */
class Course {
  progress: Progress = $state.raw(restoreProgress(host.stored.progress));
  /** The page of the course that covers the open lesson. */
  page: Page | undefined = $state();
  /** The belief that the learner has opened the step for. */
  soughtBelief: string | undefined = $state();
  /** The learner is being asked whether to reset their progress. */
  isResetting = $state(false);
  #listed = false;
  readonly #listing = Promise.withResolvers<undefined>();
  /** Settles once the engine has listed the lessons. */
  readonly listing: Promise<undefined> = this.#listing.promise;
  /** The step whose view was last shown. Within a step, the learner may switch. */
  #shownStep: string | undefined;
  /** The id of a lesson to open once the engine has listed it. */
  #awaited: string | undefined;

  readonly view: LessonView | null = $derived(workspace.mode === 'learn' ? run.lesson : null);
  readonly lesson: LessonSummary | undefined = $derived(run.lessons.find(({ id }) => id === this.view?.id));
  readonly isInvestigating: boolean = $derived(this.lesson?.kind === 'incident' && this.view?.kind === 'goal');
  /** Advice would name an incident's cause. */
  readonly withholdsAdvice: boolean = $derived(
    this.isInvestigating && this.view?.hintCount === 0 && this.view.verdict?.outcome !== 'passed',
  );
  readonly upNext: LessonSummary | undefined = $derived(
    this.lesson && lessonAfter(this.progress, run.lessons, this.lesson.id),
  );
  readonly isBrowsing: boolean = $derived(workspace.mode === 'learn' && this.page !== undefined);
  readonly doneCount: number = $derived(run.lessons.filter(({ id }) => recordOf(this.progress, id).done).length);

  constructor() {
    run.onUpdate(({ lessons, lesson, lab }) => {
      if (lessons && (shelf.isEmpty || shelf.reports)) this.#takeList();
      if (lesson ?? lab) this.#note();
    });
    workspace.onLessonEdit = () => this.#note();
  }

  /** Switches to Learn, where the learner left off. Before the engine has listed its lessons, this takes effect when it does. */
  resume(): void {
    const lesson = this.find(this.progress.current) ?? run.lessons[0];
    if (!this.#listed) workspace.mode = 'learn';
    else if (this.lesson && this.view?.kind === 'goal') {
      workspace.startLesson({ id: this.view.id, step: this.view.step, design: workspace.lab });
    } else if (lesson) this.open(lesson);
    else {
      workspace.showLab();
      notices.show(t('learn.none'), 'error');
    }
  }

  open(lesson: LessonSummary, step = stepToResume(this.progress, lesson)): void {
    const { id, steps } = lesson;
    const isWhereLeft = steps[step]?.id === recordOf(this.progress, id).step;
    this.page = undefined;
    this.soughtBelief = undefined;
    this.#shownStep = undefined;
    workspace.startLesson({ id, step, design: isWhereLeft ? designToResume(this.progress, id) : undefined });
  }

  /** Plays the step that settles a belief. A question still waits for its answer. */
  settle(lesson: LessonSummary, step: number, belief: string): void {
    this.open(lesson, step);
    this.soughtBelief = belief;
    this.send({ type: 'watch' });
  }

  /** For a lesson that has just been put on the shelf. */
  openWhenListed(id: string): void {
    this.#awaited = id;
  }

  find(id: string | undefined): LessonSummary | undefined {
    return run.lessons.find((lesson) => lesson.id === id);
  }

  browse(page: Page): void {
    if (workspace.mode === 'lab') this.resume();
    else if (run.playing) run.send({ type: 'pause' });
    selection.clear();
    this.page = page;
  }

  /** Adds to what the learner has done here, and takes nothing away. */
  addProgress(other: Progress): void {
    this.progress = mergeProgress(other, this.progress);
    host.store('progress', this.progress);
  }

  resetProgress(): void {
    this.progress = restoreProgress(undefined);
    tell('forgetProgress', null);
    const [first] = run.lessons;
    if (first && workspace.mode === 'learn') this.open(first);
    this.send({ type: 'forget' });
  }

  send(command: LessonCommand): void {
    run.send({ type: 'lesson', command });
  }

  #takeList(): void {
    const { page } = this;
    const awaited = this.find(this.#awaited);
    const isAdrift = !this.#listed || (this.view !== null && !this.lesson);
    this.#listed = true;
    this.#listing.resolve(undefined);
    if (awaited) {
      this.#awaited = undefined;
      this.open(awaited, 0);
    } else if (isAdrift && workspace.mode === 'learn') {
      this.resume();
      this.page = page;
    }
  }

  #note(): void {
    const { view } = this;
    if (!view || !this.lesson) return;
    workspace.spotlight = view.spotlight;
    const step = `${view.id} ${view.step}`;
    if (step !== this.#shownStep) setScene(view);
    if (view.solutionShown) workspace.covered = false;
    this.#shownStep = step;
    this.progress = noteProgress(this.progress, this.lesson, view, workspace.lab);
    host.store('progress', this.progress);
  }
}

export const course = new Course();
