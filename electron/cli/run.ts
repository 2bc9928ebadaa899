import { MAX_BACKLOG, type RunReport, bringToLife, runLab } from '../../core';
import { formatDuration } from '../../core/present/units';
import { Failure } from './failure';
import { type SharedOptions, loadLab } from './input';

export interface RunOptions extends SharedOptions {
  for: number;
  seed?: number;
  json?: true;
}

function tabulate(report: RunReport): string {
  const rows = [
    [report.published, 'published'],
    [report.copies, 'copies, of which'],
    [report.processed, '  processed'],
    [report.waiting, '  waiting'],
    [report.deadLettered, '  dead-lettered'],
    [report.refused, '  refused'],
    [report.lost, '  lost'],
    [report.duplicated, 'duplicated'],
  ] as const;
  const width = Math.max(...rows.map(([count]) => String(count).length));
  return [...rows.map(([count, word]) => `${String(count).padStart(width)}  ${word}`), `hash ${report.hash}`].join(
    '\n',
  );
}

export async function runFile(path: string, options: RunOptions): Promise<void> {
  const given = await loadLab(path, options);
  const seeded = { ...given, seed: options.seed ?? given.seed };
  const lab = seeded.clients.length > 0 ? seeded : bringToLife(seeded);
  if (lab.clients.length === 0) console.error(`${path} has no clients, and no queue to make up traffic for.`);
  else if (lab !== seeded && !options.json) console.error(`${path} has no clients, so the traffic is made up.`);

  const report = runLab(lab, options.for);
  if (report.overfullAtMs !== undefined) {
    const backlog = `more than ${MAX_BACKLOG} messages were waiting`;
    throw new Failure(`After ${formatDuration(report.overfullAtMs)}, ${backlog}. Publish less, or run for less time.`);
  }
  const heading = `${formatDuration(options.for)} on the virtual clock, seed ${lab.seed}, profile ${lab.profile}`;
  console.log(options.json ? JSON.stringify(report) : `${heading}\n${tabulate(report)}`);
}
