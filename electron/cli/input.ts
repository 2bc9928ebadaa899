import type { Lab, ProfileName } from '../../core';
import { wordFileFailure } from '../../core/present/file-failures';
import { translator } from '../../core/present/language';
import { wordProblem } from '../../core/present/problems';
import { readLabFile, withProfile } from '../host/files';
import { Failure } from './failure';

/** Like its flags and its help, the command line's messages are English. */
export const t = translator('en');

/** What every command takes. */
export interface SharedOptions {
  profile?: ProfileName;
}

/** The lab in a lab file or a definitions file. */
export async function loadLab(path: string, { profile }: SharedOptions): Promise<Lab> {
  const reading = withProfile(await readLabFile(path), profile);
  if (!reading.ok) throw new Failure(`cannot open ${path}. ${wordFileFailure(t, reading)}`);
  for (const warning of reading.warnings) console.error(`warning: ${path}. ${wordProblem(t, warning)}`);
  return reading.lab;
}
