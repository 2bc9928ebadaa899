import {
  type ItemKey,
  type Lab,
  type LessonCommand,
  type LessonView,
  type Recording,
  busiestVhost,
  isAdoptable,
  vhostsOf,
} from '../../core';
import { LabDocument } from './document.svelte';
import { excursion } from './excursion.svelte';
import { run } from './run.svelte';
import { selection } from './selection.svelte';

type Mode = 'learn' | 'lab';
export const VIEWS = ['topology', 'cluster'] as const;

const sendEdit = (lab: Lab, where: 'shown' | 'present'): void => {
  run.input({ type: 'edit', lab }, { live: where === 'present' });
};

/** The broker may have more than the lab has: a client or the console can make one. */
const vhostsInUse = (): string[] => [
  ...run.topology.vhosts
    .filter(({ exchanges, queues }) => queues.length > 0 || exchanges.some(isAdoptable))
    .map(({ name }) => name),
  ...run.realCast.drawn.flatMap(({ vhost }) => vhost ?? []),
];

/** Which lab is on the canvas. The user's own waits, unchanged, while a lesson's or an excursion's is showing. */
class Workspace {
  mode: Mode = $state('lab');
  view: LessonView['view'] = $state('topology');
  /** A lesson has hidden the canvas, and the learner has not asked for it yet. */
  covered = $state(false);
  readonly userDocument = new LabDocument((lab, where) => {
    if (this.document === this.userDocument) sendEdit(lab, where);
  });
  readonly #excursionDocument = new LabDocument(sendEdit);
  readonly #lessonDocument = new LabDocument((lab, where) => {
    sendEdit(lab, where);
    this.onLessonEdit?.();
  });
  onLessonEdit: (() => void) | undefined;
  /** The run that was saved with the user's lab, until that is first shown. */
  #recording: Recording | undefined;
  #chosenVhost = $state('/');
  /** What a lesson points at. The canvas dims the rest. */
  spotlight: readonly ItemKey[] = $state.raw([]);

  /** The one that the user works on, and comes back to after an excursion. */
  readonly ownDocument: LabDocument = $derived(this.mode === 'lab' ? this.userDocument : this.#lessonDocument);
  readonly document: LabDocument = $derived(
    this.mode === 'lab' && excursion.title !== undefined ? this.#excursionDocument : this.ownDocument,
  );
  readonly lab: Lab = $derived(this.document.shown);
  readonly vhosts: string[] = $derived([...new Set([...vhostsOf(this.lab), ...vhostsInUse()])]);
  readonly vhost: string = $derived(
    this.vhosts.includes(this.#chosenVhost) ? this.#chosenVhost : busiestVhost(this.lab),
  );

  constructor() {
    run.onUpdate(({ lab, amended, pastLab, branches, editDropped }) => {
      if (editDropped) this.document.retract();
      const before = this.document.lab;
      const crossing = branches && excursion.follow(branches);
      // The window may have placed an item since the engine last heard from it.
      if (lab && amended) this.document.adopt({ ...lab, positions: before.positions });
      else if (lab && this.mode === 'learn') this.#lessonDocument.load(lab);
      else if (crossing === 'out') this.#excursionDocument.load(lab ?? before);
      // The user's lab may have been fixed meanwhile, and has no use for the excursion's places.
      else if (crossing === 'home' && this.mode === 'lab') sendEdit(this.userDocument.lab, 'present');
      // A lesson that has just been left can still send its lab, but only another branch's is the user's.
      else if (lab && branches && !run.lesson) this.document.adopt(lab);
      if (crossing) this.userDocument.earlier = undefined;
      if (pastLab !== undefined) this.document.earlier = this.#lessonDocument.earlier = pastLab ?? undefined;
    });
  }

  /** Replaces the user's lab, without asking and without showing it. */
  loadLab(lab: Lab, options?: { dirty?: boolean; recording?: Recording }): void {
    this.#recording = options?.recording;
    this.userDocument.load(lab, options);
    this.#chosenVhost = busiestVhost(lab);
  }

  showLab(): void {
    this.mode = 'lab';
    this.spotlight = [];
    excursion.forget();
    selection.clear();
    run.send({ type: 'open', lab: this.userDocument.lab, recording: this.#recording });
    this.#recording = undefined;
  }

  endExcursion(): void {
    if (!excursion.leave()) this.showLab();
  }

  startLesson(start: Omit<Extract<LessonCommand, { type: 'start' }>, 'type'>): void {
    this.mode = 'learn';
    excursion.forget();
    selection.clear();
    run.send({ type: 'lesson', command: { type: 'start', ...start } });
  }

  showVhost(vhost: string): void {
    this.#chosenVhost = vhost;
    selection.clear();
  }
}

export const workspace = new Workspace();
