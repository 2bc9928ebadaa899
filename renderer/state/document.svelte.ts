import { type Lab, arrangedAs, createLab, isRearranged, isSame, labSchema } from '../../core';
import { problemWith } from '../../core/present/fields/input';
import { notices } from './notices.svelte';
import { t } from './settings.svelte';

const MAX_UNDO_STEPS = 200;

export type Change = (lab: Lab) => Lab;
/** `where` says which moment the change was made at: the one that is shown, or the present whatever is shown. */
type OnChange = (lab: Lab, where: 'shown' | 'present') => void;

/** A lab that is being edited, with its undo history. */
export class LabDocument {
  lab: Lab = $state.raw(createLab());
  /** As it was before any edit. */
  loaded: Lab = $state.raw(this.lab);
  /** Counts the labs loaded, so that a view can tell another lab from an edited one. */
  generation = $state(0);
  /** The lab as it was at the moment that is shown, while that is not the present one. */
  earlier: Lab | undefined = $state.raw();
  #saved: Lab | undefined = $state.raw(this.lab);
  #past: Lab[] = $state.raw([]);
  #future: Lab[] = $state.raw([]);
  #gesture: string | undefined;
  readonly #onChange: OnChange;

  /** What the window draws, and what an edit starts from. Saving and undo know only `lab`. */
  readonly shown: Lab = $derived(this.earlier ? arrangedAs(this.earlier, this.lab) : this.lab);
  readonly dirty: boolean = $derived(this.lab !== this.#saved);
  readonly canUndo: boolean = $derived(this.#past.length > 0);
  readonly canRedo: boolean = $derived(this.#future.length > 0);
  /** The latest change of the definitions that can be undone. */
  readonly lastEdit: { before: Lab; after: Lab } | undefined = $derived.by(() => {
    const before = this.#past.findLast(({ definitions }) => !isSame(definitions, this.lab.definitions));
    return before && { before, after: this.lab };
  });

  constructor(onChange: OnChange) {
    this.#onChange = onChange;
  }

  /** Starts afresh. It does not count as a change. */
  load(lab: Lab, { dirty = false } = {}): void {
    this.lab = lab;
    this.loaded = lab;
    this.earlier = undefined;
    this.#saved = dirty ? undefined : lab;
    this.#past = [];
    this.#future = [];
    this.#gesture = undefined;
    this.generation++;
  }

  /** Edits in a row with the same `gesture` are undone together. */
  edit(change: Change, gesture?: string): void {
    const { shown } = this;
    const lab = change(shown);
    if (lab === shown) return;
    // The engine would ignore such a lab, and its file would not open again.
    const problem = problemWith(t, labSchema, lab);
    if (problem !== undefined) return notices.show(t('app.refusedEdit', { problem }), 'error');
    if (gesture === undefined || gesture !== this.#gesture) this.#remember();
    if (isRearranged(shown, lab)) this.#become(this.#rearranged(lab), 'present');
    else this.#become(lab, 'shown');
    this.#gesture = gesture;
  }

  /** Takes a lab that the engine has already: another branch's, or one that a management call has changed. Undo brings this one back. */
  adopt(lab: Lab): void {
    this.#remember();
    this.lab = this.#saved && isSame(lab, this.#saved) ? this.#saved : lab;
    this.#gesture = undefined;
  }

  /** A change that the user did not make, such as placing new items: no undo step, and nothing to save for it. */
  amend(change: Change): void {
    const changed = change(this.shown);
    if (changed === this.shown) return;
    const lab = this.#rearranged(changed);
    if (!this.dirty) this.#saved = lab;
    this.#become(lab, 'present');
  }

  /** Forgets the last edit, which the engine did not take. */
  retract(): void {
    this.lab = this.#past.at(-1) ?? this.lab;
    this.#past = this.#past.slice(0, -1);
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
    this.#become(lab, 'present');
  }

  redo(): void {
    const lab = this.#future.at(-1);
    if (!lab) return;
    this.#future = this.#future.slice(0, -1);
    this.#past = [...this.#past, this.lab];
    this.#become(lab, 'present');
  }

  #remember(): void {
    this.#past = [...this.#past, this.lab].slice(-MAX_UNDO_STEPS);
    this.#future = [];
  }

  /** The present lab, with the places and notes of one that is shown. */
  #rearranged(shown: Lab): Lab {
    return this.shown === this.lab ? shown : { ...this.lab, notes: shown.notes, positions: shown.positions };
  }

  #become(lab: Lab, where: 'shown' | 'present'): void {
    this.lab = lab;
    if (where === 'shown') this.earlier = undefined;
    this.#gesture = undefined;
    this.#onChange(lab, where);
  }
}
