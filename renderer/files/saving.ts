import { type Lab, adoptAll, writeLab } from '../../core';
import type { LabFile, Writing } from '../../core/present/bridge';
import { wordFileFailure } from '../../core/present/file-failures';
import { fileNameFor } from '../../core/present/file-names';
import { wholeLab } from '../canvas/adopting';
import { host } from '../host';
import { call } from '../host/calls';
import { notices } from '../state/notices.svelte';
import { ask } from '../state/questions.svelte';
import { run } from '../state/run.svelte';
import { t } from '../state/settings.svelte';
import { time } from '../state/time.svelte';
import { workspace } from '../state/workspace.svelte';
import { downloadAndKeep } from './browser';
import { current } from './current.svelte';
import { type OverwriteChoice, dialogs } from './dialogs.svelte';
import { fileSystem } from './file-system';
import { writeWithRun } from './saved-run';

function announce(writing: Writing): void {
  if (writing.ok) {
    notices.show(t(writing.file.isCopy ? 'files.downloaded' : 'files.saved', { name: writing.file.name }));
  } else {
    const title = t('files.cannotSave', { name: writing.name });
    dialogs.show({ type: 'report', title, lines: [wordFileFailure(t, writing)], footnote: t('files.notWritten') });
  }
}

/** A field hands its text to the lab when it loses the focus. */
export function commitTyping(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  field.blur();
  field.focus();
}

/** The user's lab, with what others have declared in its broker by now. */
async function presentLab(): Promise<Lab> {
  const { lab } = workspace.userDocument;
  if (!time.isPast && time.rerunToMs === undefined) return wholeLab();
  return time.isPast && run.death === undefined ? adoptAll(lab, await ask('presentVhosts', null)) : lab;
}

async function saveWith(
  write: (text: string) => Promise<Writing | undefined>,
  withRun = current.keepsRun,
): Promise<boolean> {
  commitTyping();
  const { userDocument } = workspace;
  const { lab, generation } = userDocument;
  const isShown = workspace.document === userDocument;
  const saved = isShown ? await presentLab() : lab;
  // The engine may be playing a lesson or an excursion, or be gone.
  const hasRun = withRun && isShown && run.death === undefined && time.rerunToMs === undefined;
  const whole = hasRun ? await writeWithRun(saved) : undefined;
  const writing = await write(whole?.text ?? writeLab(saved));
  if (!writing) return false;
  announce(writing);
  if (writing.ok && withRun && whole === undefined) notices.show(t('history.saved.labOnly'), 'error');
  if (writing.ok && whole?.isSensitive) notices.show(t('history.saved.passwords'), 'error');
  if (writing.ok && generation === userDocument.generation) {
    current.file = { ...writing.file, format: 'lab' };
    current.keepsRun = whole !== undefined;
    userDocument.markSaved(lab);
  }
  return writing.ok;
}

/** Says whether the user's lab was saved. */
export const saveAs = (withRun = current.keepsRun): Promise<boolean> =>
  saveWith((text) => fileSystem.saveAs(fileNameFor(current.name, 'lab'), text), withRun);

/** Another program may have written the file since it was opened. One that has gone is simply written again. */
async function howToSave({ name, path, stamp }: LabFile): Promise<OverwriteChoice> {
  const reading = await call('readFile', { path }).catch(() => undefined);
  if (!reading || 'code' in reading) return 'overwrite';
  const found = reading.ok ? reading.file : undefined;
  if (found?.format === 'definitions') return 'saveAs';
  if (found && (stamp === undefined || found.stamp === stamp)) return 'overwrite';
  return new Promise((answer) => dialogs.show({ type: 'changed', name, answer }));
}

/** A definitions file is never saved over: RabbitMQ could not import the lab that took its place. */
export async function save(): Promise<boolean> {
  const { file } = current;
  if (file?.format !== 'lab' || (file.isCopy && host.hasNativeMenus)) return saveAs();
  if (file.isCopy) return saveWith((text) => downloadAndKeep(file.name, text));
  const choice = await howToSave(file);
  if (choice !== 'overwrite') return choice === 'saveAs' && saveAs();
  return saveWith((text) => call('writeFile', { path: file.path, text }).catch(() => downloadAndKeep(file.name, text)));
}

export async function exportFile(name: string, content: string | Blob): Promise<void> {
  const writing = await fileSystem.export(name, content);
  if (!writing) return;
  announce(writing);
  if (!writing.ok || writing.file.path !== current.file?.path) return;
  // The export has taken the place of the open file, which may no longer hold the user's lab.
  current.file = { ...current.file, stamp: writing.file.stamp };
  if (content !== writeLab(workspace.userDocument.lab)) workspace.userDocument.markSaved(undefined);
}

/** Asks about unsaved work, and says whether the user's lab may now be replaced or closed. */
export async function mayLeaveLab(): Promise<boolean> {
  commitTyping();
  if (!workspace.userDocument.dirty) return true;
  const choice = await fileSystem.askToSave(current.name);
  return choice === 'save' ? save() : choice === 'discard';
}
