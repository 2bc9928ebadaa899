import { type CheckReport, type ImportProblem, type Lab, isRearranged } from '../../core';
import { revealItem } from '../canvas/revealing';
import { ask } from '../state/questions.svelte';
import { run } from '../state/run.svelte';
import { selection } from '../state/selection.svelte';
import { workspace } from '../state/workspace.svelte';

/** Edits that follow each other this closely get one check. */
const SETTLE_MS = 250;

type Source = 'file' | 'lab';

interface OpenedFile {
  text: string;
  lab: Lab;
  generation: number;
}

/** What RabbitMQ would do with the lab, or with the very text that it was opened from, which Warren may have mended. */
class Problems {
  /** None until the first check of this source has come. */
  report: CheckReport | undefined = $state.raw();
  chosen: Source | undefined = $state();
  #opened: OpenedFile | undefined = $state.raw();
  #checked: { about: string; lab: Lab } | undefined;

  readonly file: OpenedFile | undefined = $derived(
    workspace.mode === 'lab' && this.#opened?.generation === workspace.userDocument.generation
      ? this.#opened
      : undefined,
  );

  /** The file, until its definitions are edited. */
  readonly source: Source = $derived.by(() => {
    if (!this.file) return 'lab';
    return this.chosen ?? (this.file.lab.definitions === workspace.userDocument.lab.definitions ? 'file' : 'lab');
  });

  /** Call it with the text of the definitions that the user's lab has just been loaded from. */
  keepFile(text: string | undefined): void {
    const { lab, generation } = workspace.userDocument;
    this.#opened = text === undefined ? undefined : { text, lab, generation };
    this.chosen = undefined;
  }

  /** Keeps the report up to date for as long as the calling component lives. */
  follow(): void {
    $effect(() => {
      const { lab, generation } = workspace.ownDocument;
      const text = this.source === 'file' ? this.file?.text : undefined;
      const about = `${workspace.mode} ${generation} ${this.source}`;
      if (about !== this.#checked?.about) [this.report, this.#checked] = [undefined, undefined];
      else if (isRearranged(lab, this.#checked.lab)) return;
      if (run.death !== undefined) return;
      let isWanted = true;
      const refresh = async (): Promise<void> => {
        const source = text === undefined ? { lab: { ...lab, positions: {} } } : { text, profile: lab.profile };
        const report = await ask('problems', source);
        if (isWanted) [this.report, this.#checked] = [report, { about, lab }];
      };
      const timer = setTimeout(() => void refresh(), SETTLE_MS);
      return () => {
        isWanted = false;
        clearTimeout(timer);
      };
    });
  }

  select({ vhost = workspace.vhost, key }: NonNullable<ImportProblem['subject']>): void {
    if (vhost !== workspace.vhost) workspace.showVhost(vhost);
    selection.select([key]);
    revealItem(key);
  }
}

export const problems = new Problems();
