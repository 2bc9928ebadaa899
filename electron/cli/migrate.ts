import type { Command } from 'commander';
import { type Migration, type MigrationNote, migrate, vhostsOf, writeDefinitions, writeLab } from '../../core';
import { wordMigrationNote, wordSubjects } from '../../core/present/migration';
import { plainText } from '../../core/present/phrase';
import { FILE_HELP, OUTPUT_OPTION } from './help';
import { requireOtherFile, writeResult } from './output';
import { loadFile, t } from './input';
import { printable } from './printable';

function reportOf({ lab, changes, losses }: Migration): string[] {
  const namesVhosts = vhostsOf(lab).length > 1;
  const part = (title: string, notes: readonly MigrationNote[]): string[] =>
    notes.flatMap((note, index) => [
      ...(index === 0 ? [`${title}:`] : []),
      `  ${plainText(wordMigrationNote(t, note))}`,
      ...wordSubjects(note, namesVhosts).map((subject) => `    ${subject}`),
    ]);
  const changed = changes.length > 0 ? part(t('migration.changes'), changes) : [t('migration.nothing')];
  return [...changed, ...part(t('migration.losses'), losses)];
}

async function migrateFile(path: string, { output }: { output?: string }): Promise<void> {
  const { lab, file } = await loadFile(path, {});
  requireOtherFile(path, output);
  const migration = migrate(lab);
  writeResult((file?.format === 'lab' ? writeLab : writeDefinitions)(migration.lab), output);
  console.error(reportOf(migration).map(printable).join('\n'));
}

export function addMigrateCommand(program: Command): void {
  const command = program
    .command('migrate')
    .description('rewrite a file for 4.2, with quorum queues for mirrored ones, and say what does not carry over')
    .argument('<FILE>', FILE_HELP)
    .option(...OUTPUT_OPTION);
  command.action((file: string) => migrateFile(file, command.opts()));
}
