import { writeLab } from '../../core';
import { tell } from '../host/calls';
import { workspace } from '../state/workspace.svelte';
import { current } from './current.svelte';

/** The most work that a crash can cost. */
const KEEP_AFTER_MS = 300;

/** Keeps the host's copy of unsaved work up to date. The result brings it up to date at once. */
export function keepDraft(): () => void {
  const { userDocument } = workspace;
  const draft = $derived(userDocument.dirty ? { lab: userDocument.lab, file: current.file } : null);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function send(): void {
    clearTimeout(timer);
    timer = undefined;
    tell('keepDraft', draft && { text: writeLab(draft.lab), file: draft.file });
  }

  $effect(() => {
    if (draft) timer ??= setTimeout(send, KEEP_AFTER_MS);
    else send();
  });
  return send;
}
