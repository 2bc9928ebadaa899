import { type Lab, createLab, labSchema } from '../../core';
import { problemWith } from '../../core/present/fields/input';
import { notices } from './notices.svelte';
import { t } from './settings.svelte';

export const MAX_UNDO_STEPS = 200;

export type Change = (lab: Lab) => Lab;

/** A lab that is being edited, with its undo history. */
export class LabDocument {
  lab: Lab = $state.raw(createLab());
  /** Counts the labs loaded, so that a view can tell another lab from an edited one. */
  generation = $state(0);
  #saved: Lab | undefined = $state.raw(this.lab);
  #past: Lab[] = $state.raw([]);
  #future: Lab[] = $state.raw([]);
  #gesture: string | undefined;
  readonly #onChange: (lab: Lab) => void;

  readonly dirty: boolean = $derived(this.lab !== this.#saved);
  readonly canUndo: boolean = $derived(this.#past.length > 0);
  readonly canRedo: boolean = $derived(this.#future.length > 0);

  constructor(onChange: (lab: Lab) => void) {
    this.#onChange = onChange;
  }

  /** Starts afresh. It does not count as a change. */
  load(lab: Lab, { dirty = false } = {}): void {
    this.lab = lab;
    this.#saved = dirty ? undefined : lab;
    this.#past = [];
    this.#future = [];
    this.#gesture = undefined;
    this.generation++;
  }

  /** Edits in a row with the same `gesture` are undone together. */
  edit(change: Change, gesture?: string): void {
    const lab = change(this.lab);
    if (lab === this.lab) return;
    // The engine would ignore such a lab, and its file would not open again.
    const problem = problemWith(t, labSchema, lab);
    if (problem !== undefined) return notices.show(t('app.refusedEdit', { problem }), 'error');
    if (gesture === undefined || gesture !== this.#gesture) {
      this.#past = [...this.#past, this.lab].slice(-MAX_UNDO_STEPS);
    }
    this.#future = [];
    this.#become(lab);
    this.#gesture = gesture;
  }

  /** A change that the user did not make, such as placing new items: no undo step, and nothing to save for it. */
  amend(change: Change): void {
    const lab = change(this.lab);
    if (lab === this.lab) return;
    if (!this.dirty) this.#saved = lab;
    this.#become(lab);
  }

  /** What its file now holds, if a lab at all. */
  markSaved(lab: Lab | undefined): void {
    this.#saved = lab;
  }

  undo(): void {
    const lab = this.#past.at(-1);
    if (!lab) return;
    this.#past = this.#past.slice(0, -1);
    this.#future = [...this.#future, this.lab];
    this.#become(lab);
  }

  redo(): void {
    const lab = this.#future.at(-1);
    if (!lab) return;
    this.#future = this.#future.slice(0, -1);
    this.#past = [...this.#past, this.lab];
    this.#become(lab);
  }

  #become(lab: Lab): void {
    this.lab = lab;
    this.#gesture = undefined;
    this.#onChange(lab);
  }
}
