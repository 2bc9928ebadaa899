// What Advice and Problems share: each judges the user's lab as it is edited, and points at its items.

import { type ItemKey, type Lab, isRearranged } from '../../core';
import { revealItem } from '../canvas/revealing';
import { run } from '../state/run.svelte';
import { selection } from '../state/selection.svelte';
import { workspace } from '../state/workspace.svelte';

/** Edits that follow each other this closely are judged once. */
const SETTLE_MS = 250;

export class Judgement<Verdict> {
  /** None until the first of this lab has come. */
  verdict: Verdict | undefined = $state.raw();
  #judged: { about: string; lab: Lab } | undefined;

  /**
   * Keeps the verdict up to date for as long as the calling component lives. `judge` gets the lab without its places.
   * When `source` changes, the verdict is of something else, and is dropped.
   */
  follow(judge: (lab: Lab) => Promise<Verdict>, source = (): string => ''): void {
    $effect(() => {
      const { lab, generation } = workspace.ownDocument;
      const about = `${workspace.mode} ${generation} ${source()}`;
      if (about !== this.#judged?.about) [this.verdict, this.#judged] = [undefined, undefined];
      else if (isRearranged(lab, this.#judged.lab)) return;
      if (run.death !== undefined) return;

      let isWanted = true;
      const refresh = async (): Promise<void> => {
        const verdict = await judge({ ...lab, positions: {} });
        if (isWanted) [this.verdict, this.#judged] = [verdict, { about, lab }];
      };
      const timer = setTimeout(() => void refresh(), SETTLE_MS);
      return () => {
        isWanted = false;
        clearTimeout(timer);
      };
    });
  }
}

export function pointAt(key: ItemKey, vhost = workspace.vhost): void {
  if (vhost !== workspace.vhost) workspace.showVhost(vhost);
  selection.select([key]);
  revealItem(key);
}
