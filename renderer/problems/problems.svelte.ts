import type { CheckReport, Lab } from '../../core';
import { Judgement } from '../drawer/judging.svelte';
import { ask } from '../state/questions.svelte';
import { workspace } from '../state/workspace.svelte';

type Source = 'file' | 'lab';

interface OpenedFile {
  text: string;
  lab: Lab;
  generation: number;
}

/** What RabbitMQ would do with the lab, or with the very text that it was opened from, which Warren may have mended. */
class Problems {
  chosen: Source | undefined = $state();
  #opened: OpenedFile | undefined = $state.raw();
  readonly #judgement = new Judgement<CheckReport>();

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

  get report(): CheckReport | undefined {
    return this.#judgement.verdict;
  }

  follow(): void {
    const check = (lab: Lab): Promise<CheckReport> =>
      ask('problems', this.source === 'file' && this.file ? { text: this.file.text, profile: lab.profile } : { lab });
    this.#judgement.follow(check, () => this.source);
  }
}

export const problems = new Problems();
