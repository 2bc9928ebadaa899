import type { ReadFailure, Unkept } from './bridge';
import type { Translate, WordingKey } from './language';
import { wordProblem } from './problems';

const CAUSES: Partial<Record<string, WordingKey>> = {
  ENOENT: 'files.disk.missing',
  ENOTDIR: 'files.disk.missing',
  EISDIR: 'files.disk.folder',
  EACCES: 'files.disk.denied',
  EPERM: 'files.disk.denied',
  EROFS: 'files.disk.readOnly',
  ENOSPC: 'files.disk.full',
  EDQUOT: 'files.disk.full',
  EFBIG: 'files.disk.tooLarge',
  EBUSY: 'files.disk.busy',
  ENAMETOOLONG: 'files.disk.longName',
};

const wordCode = (t: Translate, code: string): string => t(CAUSES[code] ?? 'files.disk.other', { code });

/** Why a file could not be read or written, and where in it the fault lies. */
export function wordFileFailure(t: Translate, failure: ReadFailure): string {
  if ('lesson' in failure) return t('course.pack.noLab');
  if ('problem' in failure) return wordProblem(t, failure.problem);
  return wordCode(t, failure.code);
}

export const wordUnkept = (t: Translate, { folder, code }: Unkept): string =>
  t('files.cannotKeep', { folder, reason: wordCode(t, code) });
