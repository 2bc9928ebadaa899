import { existsSync, realpathSync } from 'node:fs';
import { type Lab, onlyVhost, removeVhost, vhostsOf, writeDefinitions, writeLab } from '../../core';
import { wordFileFailure } from '../../core/present/file-failures';
import type { FileFormat } from '../../core/present/file-names';
import { writeWholeFile } from '../host/files';
import { Failure } from './failure';
import { type SharedOptions, loadLab, t } from './input';

export interface ExportOptions extends SharedOptions {
  format: FileFormat;
  vhost?: string;
  output?: string;
}

function labOfVhost(lab: Lab, vhost: string): Lab {
  const others = vhostsOf(lab).filter((other) => other !== vhost);
  return { ...others.reduce(removeVhost, lab), definitions: onlyVhost(lab.definitions, vhost) };
}

const WRITERS: Record<FileFormat, (lab: Lab, vhost?: string) => string> = {
  definitions: (lab, vhost) => writeDefinitions(lab, { vhost }),
  lab: (lab, vhost) => writeLab(vhost === undefined ? lab : labOfVhost(lab, vhost)),
};

export async function exportFile(path: string, options: ExportOptions): Promise<void> {
  const { format, vhost, output = '-' } = options;
  const lab = await loadLab(path, options);
  const vhosts = vhostsOf(lab);
  if (vhost !== undefined && !vhosts.includes(vhost)) {
    const names = vhosts.map((name) => JSON.stringify(name)).join(', ');
    throw new Failure(`${path} has no vhost ${JSON.stringify(vhost)}. It has ${names}.`);
  }
  const text = WRITERS[format](lab, vhost);
  if (output === '-') {
    process.stdout.write(text);
    return;
  }
  if (existsSync(output) && realpathSync(output) === realpathSync(path)) {
    throw new Failure(`${output} is the file to read, and an export may hold less. Give -o another name.`);
  }
  const writing = writeWholeFile(output, text);
  if (!writing.ok) throw new Failure(`cannot write ${output}. ${wordFileFailure(t, writing)}`);
}
