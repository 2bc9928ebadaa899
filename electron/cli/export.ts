import { type Command, Option } from 'commander';
import { narrowLab } from '../../core';
import {
  EXPORT_FORMATS,
  EXPORT_FORMAT_NAMES,
  type ExportFormatName,
  PICTURE_THEMES,
  type PictureTheme,
} from '../../core/present/exports';
import type { Elk } from '../../core/present/layout/layered';
import { FILE_HELP, NO_SECRETS_OPTION, OUTPUT_OPTION, VHOST_OPTION } from './help';
import { type ExtentOptions, requireOtherFile, requireVhost, warnOfProblems, writeResult } from './output';
import { type SharedOptions, loadLab, t } from './input';

interface ExportOptions extends SharedOptions, ExtentOptions {
  format: ExportFormatName;
  theme: PictureTheme;
  output?: string;
}

/** It takes a while to load, and only a picture needs it. */
const elk: Elk = async (graph) => {
  const { default: ELK } = await import('elkjs/lib/elk.bundled.js');
  return new ELK().layout(graph);
};

async function exportFile(path: string, options: ExportOptions): Promise<void> {
  const { format, vhost, secrets, theme, output = '-' } = options;
  const lab = narrowLab(requireVhost(await loadLab(path, options), path, vhost), { secrets });
  requireOtherFile(path, output);
  if (format === 'definitions') warnOfProblems(narrowLab(lab, { vhost }), 'files.export.refused');
  writeResult(await EXPORT_FORMATS[format].write(lab, { vhost, theme, t, elk }), output);
}

export function addExportCommand(program: Command): void {
  const command = program
    .command('export')
    .description('write a file as RabbitMQ definitions, a lab, a program or a picture')
    .argument('<FILE>', FILE_HELP)
    .addOption(new Option('--format <F>', 'what to write').choices(EXPORT_FORMAT_NAMES).makeOptionMandatory())
    .option(...VHOST_OPTION)
    .option(...NO_SECRETS_OPTION)
    .addOption(new Option('--theme <theme>', 'a picture’s colours').choices(PICTURE_THEMES).default('light'))
    .option(...OUTPUT_OPTION);
  command.action((file: string) => exportFile(file, command.optsWithGlobals()));
}
